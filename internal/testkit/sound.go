package testkit

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/audio"
)

// Tone returns a sine wave.
func Tone(hz, seconds, peak float64) audio.Clip {
	c := make(audio.Clip, int(seconds*audio.Rate))
	for i := range c {
		c[i] = float32(peak * math.Sin(2*math.Pi*hz*float64(i)/audio.Rate))
	}
	return c
}

// Decibels converts a factor to decibels.
func Decibels(gain float64) float64 { return 20 * math.Log10(gain) }

// Downmix drains a streamer into the mean of its channels.
func Downmix(s beep.Streamer) audio.Clip {
	var c audio.Clip
	frames := make([][2]float64, 4096)
	for n, ok := s.Stream(frames); ok; n, ok = s.Stream(frames) {
		for _, f := range frames[:n] {
			c = append(c, float32(f[0]+f[1])/2)
		}
	}
	return c
}

// Start runs a program until the test ends.
func Start(t testing.TB, cmd *exec.Cmd) *exec.Cmd {
	t.Helper()
	Check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
	})
	return cmd
}

// A Room is a private PulseAudio server whose one sink is being recorded.
type Room struct {
	Server *os.Process

	mu    sync.Mutex
	heard []byte
	onset time.Time
}

// NewRoom starts the server, and points PULSE_SERVER at it.
func NewRoom(t testing.TB) *Room {
	t.Helper()
	server := Need(t, "pulseaudio")
	parec := Need(t, "parec")
	dir := Must(os.MkdirTemp("", "room")) //nolint:usetesting // a socket's path has to be short
	t.Cleanup(func() { os.RemoveAll(dir) })
	socket := filepath.Join(dir, "socket")
	t.Setenv("PULSE_SERVER", "unix:"+socket)

	cmd := exec.CommandContext(t.Context(), server, "-n", "--daemonize=no", "--exit-idle-time=-1",
		"-L", "module-null-sink sink_name=room rate=48000 channels=2 format=s16le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	WriteFiles(t, dir, map[string]string{"daemon.conf": "default-sample-rate = 48000\n"}) // a browser resamples to this
	cmd.Env = append(
		os.Environ(),
		"XDG_RUNTIME_DIR="+dir,
		"HOME="+dir,
		"PULSE_CONFIG="+filepath.Join(dir, "daemon.conf"),
	)
	r := &Room{Server: Start(t, cmd).Process}
	Eventually(t, "PulseAudio to start", func() bool { _, err := os.Stat(socket); return err == nil })

	cmd = exec.CommandContext(
		t.Context(),
		parec,
		"-d",
		"room.monitor",
		"--latency-msec=10",
		"--rate=48000",
		"--channels=2",
		"--format=s16le",
	)
	cmd.Stdout = r
	Start(t, cmd)
	Eventually(t, "the recording to start", func() bool { return len(r.Heard()) > 0 })
	return r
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

// Mono returns the recording so far.
func (r *Room) Mono() audio.Clip {
	heard := r.Heard()
	c := make(audio.Clip, len(heard)/audio.FrameBytes)
	for i := range c {
		frame := heard[i*audio.FrameBytes:]
		c[i] = (float32(int16(binary.LittleEndian.Uint16(frame))) + float32(int16(binary.LittleEndian.Uint16(frame[2:])))) / (2 * 32767)
	}
	return c
}

// Likeness returns the share of want's half seconds that heard has, in order,
// with a correlation of at least least. A busy machine may put gaps between them.
func Likeness(want, heard audio.Clip, least float64) float64 {
	const window, gap = audio.Rate / 2, audio.Rate
	correlate := func(a audio.Clip, at, step int) float64 {
		if at < 0 || at+len(a) > len(heard) {
			return 0
		}
		var ab, aa, bb float32
		for i := 0; i < len(a); i += step {
			ab = ab + a[i]*heard[at+i]
			aa = aa + a[i]*a[i]
			bb = bb + heard[at+i]*heard[at+i]
		}
		return float64(ab) / math.Sqrt(float64(aa)*float64(bb)+1e-18)
	}
	found := 0
	parts := 0
	at := 0
	reach := len(heard)
	for part := range slices.Chunk(want[:len(want)/window*window], window) {
		parts++
		for from, best := at-window, correlate(part, at, 1); best < least && from < at+reach; from++ {
			if correlate(part, from, 499) > least-0.1 && correlate(part, from, 1) >= least {
				at = from
				best = 1
			}
		}
		if correlate(part, at, 1) >= least {
			found = found + 1
			reach = gap
		}
		at += window
	}
	return float64(found) / float64(parts)
}
