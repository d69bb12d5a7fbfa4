//go:build slow

package testkit

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"deceivers/internal/sound/audio"
)

// A Room is a private PulseAudio server whose one sink is being recorded.
//
// When a busy machine keeps a player waiting, the sink fills the gap with digital silence.
// So tests listen with [Room.HeardExactly] and [Room.Sound], which pass over gaps of any length.
type Room struct {
	Server *os.Process

	mu    sync.Mutex
	heard []byte
	onset time.Time
}

// LongBuffer is for Chromium's audio-buffer-size. With less, it drops sound whenever it is kept waiting.
const LongBuffer = "8192"

// NewRoom starts the server, and points PULSE_SERVER at it.
func NewRoom(t testing.TB) *Room {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("players pass PulseAudio by on this system, and would be heard aloud")
	}
	parec := Need(t, "parec")
	r := &Room{Server: startPulseAudio(t)}
	recorder := exec.CommandContext(t.Context(), parec,
		"-d", "room.monitor", "--latency-msec=10", "--rate=48000", "--channels=2", "--format=s16le")
	recorder.Stdout = r
	Start(t, recorder)
	Eventually(t, "the recording to start", func() bool { return len(r.Heard()) > 0 })
	return r
}

func startPulseAudio(t testing.TB) *os.Process {
	t.Helper()
	server := Need(t, "pulseaudio")
	dir := Must(os.MkdirTemp("", "room")) //nolint:usetesting // a socket's path has to be short
	t.Cleanup(func() { os.RemoveAll(dir) })
	socket := filepath.Join(dir, "socket")
	t.Setenv("PULSE_SERVER", "unix:"+socket)
	WriteFiles(t, dir, map[string]string{"daemon.conf": "default-sample-rate = 48000\n"}) // a browser resamples to this

	cmd := exec.CommandContext(t.Context(), server, "-n", "--daemonize=no", "--exit-idle-time=-1",
		"-L", "module-null-sink sink_name=room rate=48000 channels=2 format=s16le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	cmd.Env = append(os.Environ(), "XDG_RUNTIME_DIR="+dir, "HOME="+dir, "PULSE_CONFIG="+dir+"/daemon.conf")
	Start(t, cmd)
	Eventually(t, "PulseAudio to start", func() bool { return Exists(socket) })
	return cmd.Process
}

// Write takes the recorder's output.
func (r *Room) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.onset.IsZero() && len(bytes.Trim(p, "\x00")) > 0 {
		r.onset = time.Now()
	}
	r.heard = append(r.heard, p...)
	return len(p), nil
}

// Heard returns the recording so far, as 16-bit stereo.
func (r *Room) Heard() []byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.heard
}

// Onset returns when the first sound was heard, or the zero time.
func (r *Room) Onset() time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.onset
}

// Forget starts the recording afresh.
func (r *Room) Forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.heard = nil
	r.onset = time.Time{}
}

// Sound returns the recording so far in mono, without its digital silence.
func (r *Room) Sound() audio.Clip {
	var sound audio.Clip
	quiet := 0 // frames
	for frame := range slices.Chunk(r.Heard(), audio.FrameBytes) {
		if len(frame) < audio.FrameBytes {
			break
		}
		if isSilent(frame) {
			quiet++
			continue
		}
		if quiet < shortestGap {
			sound = append(sound, make(audio.Clip, quiet)...)
		}
		quiet = 0
		left := float32(int16(binary.LittleEndian.Uint16(frame)))
		right := float32(int16(binary.LittleEndian.Uint16(frame[2:])))
		sound = append(sound, (left+right)/(2*32767))
	}
	return sound
}

// shortestGap tells a gap from a wave that passes through zero. In frames.
const shortestGap = 48

func isSilent(pcm []byte) bool { return len(bytes.TrimLeft(pcm, "\x00")) == 0 }

// Silent reports whether the recording so far ends in so much digital silence.
func (r *Room) Silent(length time.Duration) bool {
	heard := r.Heard()
	size := int(length.Seconds()*audio.Rate) * audio.FrameBytes
	return len(heard) >= size && isSilent(heard[len(heard)-size:])
}

// HeardOneOf reports whether the recording has more than a share of any take of a line.
func (r *Room) HeardOneOf(takes []audio.Clip, share float64) bool {
	speech := audio.LowPass(3000) // which every format keeps
	sound := r.Sound().Filtered(speech)
	return slices.ContainsFunc(takes, func(take audio.Clip) bool {
		return Share(take.Filtered(speech), sound, 0.9) > share
	})
}

// HeardExactly reports whether the recording has every frame of some 16-bit
// stereo, in order and unchanged, with nothing but silence put in between.
func (r *Room) HeardExactly(pcm []byte) bool {
	for isSilent(pcm[:audio.FrameBytes]) {
		pcm = pcm[audio.FrameBytes:]
	}
	for heard := r.Heard(); len(heard) >= len(pcm); heard = heard[audio.FrameBytes:] {
		if !isSilent(heard[:audio.FrameBytes]) && startsWith(heard, pcm) {
			return true
		}
	}
	return false
}

func startsWith(heard, want []byte) bool {
	for frame := range slices.Chunk(heard, audio.FrameBytes) {
		if len(want) == 0 {
			break
		}
		if bytes.Equal(frame, want[:audio.FrameBytes]) {
			want = want[audio.FrameBytes:]
		} else if !isSilent(frame) {
			return false
		}
	}
	return len(want) == 0
}
