//go:build linux && slow

package bench

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

const (
	bytesASecond = 1.6e6 / 8
	roundTrip    = 150 * time.Millisecond
	packet       = 1400
)

// A slowSignal is a web host that all requests reach by one narrow link. It gzips text and WebAssembly.
type slowSignal struct {
	bodies map[string][]byte

	mu     sync.Mutex
	freeAt time.Time // when the link has sent all that it was given
}

func isGzipped(name string) bool {
	return slices.Contains([]string{".html", ".css", ".js", ".json", ".svg", ".wasm"}, path.Ext(name))
}

func overASlowSignal(files fstest.MapFS) *slowSignal {
	s := &slowSignal{bodies: map[string][]byte{}}
	for name, file := range files {
		s.bodies[name] = file.Data
		if isGzipped(name) {
			var packed bytes.Buffer
			w := gzip.NewWriter(&packed)
			testkit.Must(w.Write(file.Data))
			w.Close()
			s.bodies[name] = packed.Bytes()
		}
	}
	return s
}

func (s *slowSignal) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	time.Sleep(roundTrip)
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
		time.Sleep(2 * roundTrip) // for TCP and TLS. A host with HTTP/2 needs no second connection
	}
	body, found := s.bodies[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	if isGzipped(name) {
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	w.Header().Set("Content-Length", fmt.Sprint(len(body)))
	w.Header().Set("Cache-Control", "max-age=600")
	for part := range slices.Chunk(body, packet) {
		time.Sleep(s.turnOf(len(part)))
		if _, err := w.Write(part); err != nil {
			return
		}
		w.(http.Flusher).Flush()
	}
}

// turnOf queues some bytes, and says how long they take to be through.
func (s *slowSignal) turnOf(size int) time.Duration {
	const oversleeping = 5 * time.Millisecond // which must not slow the link
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.freeAt) > oversleeping {
		s.freeAt = time.Now()
	}
	s.freeAt = s.freeAt.Add(time.Duration(float64(size) / bytesASecond * float64(time.Second)))
	return time.Until(s.freeAt)
}

const arrivals = `
const shown = () => new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
window.deal = async (seconds) => {
	await tap("6 players");
	await until(() => live("Play night 1"));
	await until(() => [...document.images].every((image) => image.complete));
	times.deal = await shown();
	await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
	await timeToSound("sound", "Play night 1");
	times.night = performance.now();
};
window.recording = async () => {
	(await until(() => live("Play"))).onclick = () => voice().play();
	await timeToSound("sound", "Play");
};`

// arrive plays a first visit, in a new browser.
func arrive(b *testing.B, s *slowSignal, game string) map[string]float64 {
	server := httptest.NewServer(s)
	defer server.Close()
	defer server.CloseClientConnections()
	chromium := browser.Start(b, browser.Aloud, browser.OnDisk(b), browser.NeedsNoTap)
	page := browser.Visit(b, chromium, "about:blank", 360, 740)
	page.OnLoad(
		stopwatch + arrivals + fmt.Sprintf(
			"\nuntil(() => document.body).then(() => %s).then(() => (window.played = true));",
			game,
		),
	)
	time.Sleep(2 * time.Second) // the browser is still starting
	page.Do(chromedp.Navigate(server.URL))
	time.Sleep(5 * time.Second)
	page.Until("window.played")
	defer page.Do(chromedp.Navigate("about:blank"))
	return browser.Eval[map[string]float64](page, "times")
}

// BenchmarkFirstVisit takes turns with a page that has one MP3 on it. Times are in seconds.
func BenchmarkFirstVisit(b *testing.B) {
	testkit.NewRoom(b)
	dir := b.TempDir()
	testkit.Must(site.Build(b.Context(), dir, site.Options{}))
	ours := overASlowSignal(sitetest.InMemory(os.DirFS(dir)))
	peer := overASlowSignal(fstest.MapFS{
		"index.html": {
			Data: []byte(
				`<!doctype html><audio id="voice" src="night.mp3"></audio><p id="answers"><button>Play</button>`,
			),
		},
		"night.mp3": {Data: nightAsMP3(b)},
	})
	times := map[string][]float64{}
	note := func(prefix string, ms map[string]float64) {
		for name, taken := range ms {
			times[prefix+name] = append(times[prefix+name], taken/1000)
		}
	}
	for b.Loop() {
		note("", arrive(b, ours, "deal(25)"))
		note("hasty-", arrive(b, ours, "deal(0)"))
		note("mp3-", arrive(b, peer, "recording()"))
	}
	b.ReportMetric(0, "ns/op")
	for _, name := range []string{"open", "deal", "sound", "hasty-night", "mp3-open", "mp3-sound"} {
		b.Logf("%s: %.2f", name, times[name])
		b.ReportMetric(median(times[name]), name)
	}
	b.ReportMetric(median(times["open"])/median(times["mp3-open"]), "open-ratio")
	b.ReportMetric(median(times["sound"])/median(times["mp3-sound"]), "sound-ratio")
}

func nightAsMP3(b *testing.B) []byte {
	file := filepath.Join(b.TempDir(), "night.mp3")
	testkit.Check(b, exec.CommandContext(b.Context(), testkit.Need(b, "ffmpeg"),
		"-f", "lavfi", "-i", "anoisesrc=duration=90:amplitude=0.1", "-b:a", "128k", file).Run())
	return testkit.Must(os.ReadFile(file))
}
