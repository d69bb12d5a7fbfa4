//go:build linux && slow

package bench

import (
	"context"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

// longReading is the night's lines in stereo, and then quiet up to a length.
func longReading(b *testing.B, name string, length time.Duration) (path string) {
	pad := fmt.Sprintf("apad=whole_dur=%.0f", length.Seconds())
	return fixture.FFmpeg(b, name, "-i", fixture.Memo(b, "", ".wav"), "-af", pad, "-ac", "2")
}

// slowReading is the night's lines at half the pace, with pauses twice as long, in stereo at 48 kHz.
func slowReading(b *testing.B) (path string) {
	return fixture.FFmpeg(b, "memo.m4a", "-i", fixture.Memo(b, "", ".wav"), "-af", "atempo=0.5", "-ac", "2")
}

func anHour(b *testing.B) (path string) {
	return fixture.Looped(b, fixture.Memo(b, "", ".m4a"), time.Hour, "")
}

// watchPeak keeps looking at the renderer's peak, since the kernel's note of it does not last in Chromium.
func watchPeak(b *testing.B, studio app) (stop func() (megabytes float64)) {
	ctx, cancel := context.WithCancel(b.Context())
	result := make(chan float64, 1)
	go func() {
		peak := 0.0
		for ctx.Err() == nil {
			time.Sleep(250 * time.Millisecond)
			peak = max(peak, rendererPeak(studio.pid()))
		}
		result <- peak
	}()
	return func() float64 {
		cancel()
		return <-result
	}
}

// bringReading gives a studio a long recording, and keeps its cuts unless it is to be refused.
func bringReading(b *testing.B, studio app, path, refusal string) {
	studio.Tap("Read them all")
	b.ReportMetric(rendererPeak(studio.pid()), "renderer-before-MB")
	stopWatching := watchPeak(b, studio)
	studio.Pick("#studio input[type=file]", path)
	if refusal != "" {
		studio.Sees(refusal)
	} else {
		studio.Tap("Keep the matched")
		studio.Sees("clips saved")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(stopWatching(), "renderer-MB")
}

func BenchmarkLongRecordingOnAPhone(b *testing.B) {
	dir := b.TempDir()
	testkit.Must(site.Build(b.Context(), dir, site.Options{}))
	bring := func(b *testing.B, path, refusal string) {
		for b.Loop() {
			phone := install(b, dir)
			phone.awaitDecoding()
			phone.Do(chromedp.Navigate(phone.url))
			phone.Tap("More", "Make a narrator")
			phone.Fill("[name=name]", "Gran")
			phone.Tap("Start a narrator")
			bringReading(b, phone, path, refusal)
		}
	}
	b.Run("slow.m4a", func(b *testing.B) { bring(b, slowReading(b), "") })
	b.Run("8min.m4a", func(b *testing.B) { bring(b, longReading(b, "memo.m4a", 8*time.Minute), "") })
	b.Run("8min.wav", func(b *testing.B) { bring(b, longReading(b, "memo.wav", 8*time.Minute), "") })
	b.Run("60min.m4a", func(b *testing.B) { bring(b, anHour(b), "longer than 8min") })
}

func BenchmarkLongRecordingOnAComputer(b *testing.B) {
	r := newRig(b)
	longest := longReading(b, "memo.m4a", 20*time.Minute)
	newPack := func(b *testing.B) string {
		dir := b.TempDir() + "/mine"
		r.run("./deceivers pack new " + dir)
		return dir
	}
	split := func(b *testing.B, path, want string) (usage *syscall.Rusage) {
		for b.Loop() {
			cmd := r.command(fmt.Sprint("prlimit --data=500000000 ./deceivers pack split ", newPack(b), " ", path))
			began := time.Now()
			printed, _ := cmd.CombinedOutput() // what it prints is checked
			if !strings.Contains(string(printed), want) {
				b.Fatalf("%.500s", printed)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(began).Seconds(), "s")
			usage = cmd.ProcessState.SysUsage().(*syscall.Rusage)
		}
		return usage
	}
	b.Run("split-20min.m4a", func(b *testing.B) {
		b.ReportMetric(float64(split(b, longest, "clips saved").Maxrss)/1000, "MB")
	})
	b.Run("split-60min.m4a", func(b *testing.B) { split(b, anHour(b), "longer than 20min") })
	b.Run("studio-20min.m4a", func(b *testing.B) {
		for b.Loop() {
			server := r.command("./deceivers pack record " + newPack(b))
			stdout := testkit.Must(server.StdoutPipe())
			testkit.Start(b, server)
			var url string
			testkit.Must(fmt.Fscanf(stdout, "studio: %s\n", &url))
			bringReading(b, app{Tab: browser.Visit(b, browser.Start(b), url, 360, 740)}, longest, "")
			b.ReportMetric(megabytes(server.Process.Pid, "status", "VmHWM:"), "program-MB")
		}
	})
}
