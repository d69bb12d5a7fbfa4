package testkit

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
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
	server, parec := Need(t, "pulseaudio"), Need(t, "parec")
	dir := Must(os.MkdirTemp("", "room")) //nolint:usetesting // a socket's path has to be short
	t.Cleanup(func() { os.RemoveAll(dir) })
	socket := filepath.Join(dir, "socket")
	t.Setenv("PULSE_SERVER", "unix:"+socket)

	cmd := exec.CommandContext(t.Context(), server, "-n", "--daemonize=no", "--exit-idle-time=-1",
		"-L", "module-null-sink sink_name=room rate=48000 channels=2 format=s16le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	cmd.Env = append(os.Environ(), "XDG_RUNTIME_DIR="+dir, "HOME="+dir)
	r := &Room{Server: Start(t, cmd).Process}
	Eventually(t, "PulseAudio to start", func() bool { _, err := os.Stat(socket); return err == nil })

	cmd = exec.CommandContext(t.Context(), parec, "-d", "room.monitor", "--latency-msec=10", "--rate=48000", "--channels=2", "--format=s16le")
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
	r.heard, r.onset = nil, time.Time{}
}
