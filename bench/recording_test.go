//go:build linux

package bench

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

// largestPeak is the most memory that a process, or any one that it started, has had at once, in MB.
func largestPeak(pid int) (megabytes float64) {
	status, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/status")) // it may have ended
	if _, peak, found := strings.Cut(string(status), "VmHWM:"); found {
		megabytes = testkit.Must(strconv.ParseFloat(strings.Fields(peak)[0], 64)) * 1024 / 1e6
	}
	for _, list := range testkit.Must(filepath.Glob(fmt.Sprint("/proc/", pid, "/task/*/children"))) {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			megabytes = max(megabytes, largestPeak(testkit.Must(strconv.Atoi(child))))
		}
	}
	return megabytes
}

// longReading is the night's lines in stereo, and then quiet up to a length.
func longReading(b *testing.B, name string, length time.Duration) (path string) {
	pad := fmt.Sprintf("apad=whole_dur=%.0f", length.Seconds())
	return fixture.FFmpeg(b, name, "-i", fixture.Memo(b, "", ".wav"), "-af", pad, "-ac", "2")
}

func BenchmarkLongRecordingOnAPhone(b *testing.B) {
	dir := b.TempDir()
	testkit.Must(site.Build(b.Context(), dir, nil))
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	b.Cleanup(server.Close)
	bring := func(b *testing.B, path string, then func(phone browser.Tab)) {
		for b.Loop() {
			phone := browser.Visit(b, browser.Start(b), server.URL, 360, 740)
			phone.Until(`document.documentElement.dataset.offline === "ready"`)
			phone.Tap("Make a narrator")
			phone.Fill("[name=name]", "Gran")
			phone.Tap("Start a narrator", "Read them all")
			pid := chromedp.FromContext(phone.Context).Browser.Process().Pid
			b.ReportMetric(largestPeak(pid), "before-MB")
			phone.Pick("#studio input[type=file]", path)
			then(phone)
			b.ReportMetric(largestPeak(pid), "peak-MB")
		}
		b.ReportMetric(0, "ns/op")
	}
	for _, name := range []string{"memo.m4a", "memo.wav"} {
		b.Run("8min/"+name, func(b *testing.B) {
			bring(b, longReading(b, name, 8*time.Minute), func(phone browser.Tab) {
				phone.Tap("Keep the matched")
				phone.Sees("clips saved")
			})
		})
	}
	b.Run("60min/memo.m4a", func(b *testing.B) {
		hour := fixture.Looped(b, fixture.Memo(b, "", ".m4a"), time.Hour, "")
		bring(b, hour, func(phone browser.Tab) { phone.Sees("longer than 8min") })
	})
}
