//go:build slow

package browser_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// A witness is a test that notes its failures, and does not fail.
type witness struct {
	testing.TB
	mu       sync.Mutex
	failures []string
}

func (w *witness) Errorf(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.failures = append(w.failures, fmt.Sprintf(format, args...))
}

func (w *witness) seen() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.failures)
}

// An attempt is what a page does when it is tapped.
type attempt struct {
	script         string
	policy, header string // the page's content policy, in the page and in its header
}

const attemptPage = `<!doctype html>%s<button>Go</button><audio></audio><input type="file"><svg><use/></svg>
<script>
const [button, audio, input, use] = document.querySelectorAll("button, audio, input, use");
const afterTheTap = () => new Promise((done) => setTimeout(done));
const event = (target, name) => new Promise((done) => target.addEventListener(name, done));
const urlOf = async (name) => URL.createObjectURL(await (await fetch(name)).blob());
const microphone = () => navigator.mediaDevices.getUserMedia({audio: true});
const attempt = async () => { %s };
button.onclick = () => attempt().then(() => "done", (error) => error.name).then((how) => (window.outcome = how));
</script>`

func serveAttempts(t *testing.T) (addressOf func(attempt) string) {
	files := map[string][]byte{
		"/tone.wav":  testkit.Tone(300, 1, 0.2).WAV(),
		"/tone.flac": testkit.Must(os.ReadFile("../../sound/audio/testdata/tone.flac")),
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			http.ServeContent(w, r, r.URL.Path, time.Time{}, bytes.NewReader(files[r.URL.Path]))
			return
		}
		meta := ""
		if policy := r.FormValue("policy"); policy != "" {
			meta = fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content=%q>`, policy)
		}
		w.Header().Set("Content-Security-Policy", r.FormValue("header"))
		testkit.Must(io.WriteString(w, fmt.Sprintf(attemptPage, meta, r.FormValue("script"))))
	}))
	t.Cleanup(server.Close)
	return func(a attempt) string {
		query := url.Values{"script": {a.script}, "policy": {a.policy}, "header": {a.header}}
		return server.URL + "/?" + query.Encode()
	}
}

const (
	strict       = "default-src 'none'; script-src 'self' 'unsafe-inline'; connect-src 'self'; worker-src 'self'"
	withChild    = strict + "; child-src 'self'"
	newWorker    = `new Worker("worker.js")`
	register     = `await navigator.serviceWorker.register("worker.js")`
	playLater    = `await afterTheTap(); audio.src = "tone.wav"; await audio.play()`
	seek         = `await event(audio, "loadedmetadata"); audio.currentTime = 0.1; await event(audio, "seeking")`
	thereAndBack = `history.pushState(1, ""); history.back(); await event(window, "popstate"); `
	startLater   = `await afterTheTap(); new AudioBufferSourceNode(context).start()`
)

// ways has, for each rule, some that break it and some that keep it.
var ways = map[string]struct{ breaking, keeping []attempt }{
	"element-unlock": {
		breaking: []attempt{
			{script: playLater},
			{script: `new Audio().load(); ` + playLater},
			{script: `await afterTheTap(); audio.autoplay = true; audio.src = "tone.wav"`},
		},
		keeping: []attempt{{script: `audio.load(); ` + playLater}},
	},
	"web-audio-unlock": {
		breaking: []attempt{
			{script: `await afterTheTap(); const context = new AudioContext(); ` + startLater},
			{script: `await afterTheTap(); new AudioContext().resume()`},
		},
		keeping: []attempt{
			{script: `const context = new AudioContext(); ` + startLater},
			{script: `await microphone(); await new AudioContext().resume()`},
		},
	},
	"flac-seek": {
		breaking: []attempt{
			{script: `audio.src = await urlOf("tone.flac"); ` + seek},
			{script: `audio.src = "tone.flac#t=0.1"`},
		},
		keeping: []attempt{
			{script: `audio.src = await urlOf("tone.wav"); ` + seek},
			{script: `audio.src = "tone.flac"; await audio.play()`},
		},
	},
	"audio-session": {
		breaking: []attempt{
			{script: `navigator.audioSession.type = "playback"; await microphone()`},
			{script: `await microphone(); navigator.audioSession.type = "playback"`},
		},
		keeping: []attempt{{script: `navigator.audioSession.type = "play-and-record"; await microphone()`}},
	},
	"download": {
		breaking: []attempt{
			{script: `Object.assign(document.createElement("a"), {href: "tone.wav", download: "x"}).click()`},
		},
		keeping: []attempt{{script: `await navigator.share({files: []})`}},
	},
	"accept": {
		breaking: []attempt{{script: `input.accept = "audio/*, .m4a"`}},
		keeping:  []attempt{{script: `input.accept = ".mp3,.wav"`}},
	},
	"content-policy": {
		breaking: []attempt{
			{script: newWorker, policy: strict},
			{script: newWorker, header: strict},
			{script: register, policy: strict},
			{script: `new Image().src = "picture.png"`, policy: withChild},
		},
		keeping: []attempt{{script: newWorker + ";" + register, policy: withChild}},
	},
	"back-button": {
		breaking: []attempt{{script: thereAndBack + `history.pushState(2, "")`}},
		keeping:  []attempt{{script: thereAndBack + `history.forward(); await event(window, "popstate")`}},
	},
	"long-wav": {
		breaking: []attempt{{script: `URL.createObjectURL(new Blob([new Uint8Array(5e7)], {type: "audio/wav"}))`}},
		keeping:  []attempt{{script: `await urlOf("tone.wav")`}},
	},
	"svg-use": {
		breaking: []attempt{{script: `use.setAttribute("href", "drawings.svg#moon")`}},
		keeping:  []attempt{{script: `use.setAttribute("href", "#moon")`}},
	},
}

func TestEachOfAnIPhonesRulesCanFailATest(t *testing.T) {
	chromium := browser.Start(t)
	addressOf := serveAttempts(t)
	try := func(t *testing.T, a attempt) (w *witness, page browser.Tab, outcome string) {
		w = &witness{TB: t}
		page = browser.Visit(w, chromium, addressOf(a), 360, 740)
		page.Tap("Go")
		page.Until("window.outcome")
		return w, page, browser.Eval[string](page, "outcome")
	}
	awaitFailure := func(t *testing.T, w *witness, rule string) {
		testkit.Eventually(t, "the test to fail", func() bool { return w.seen() != nil })
		if failure := w.seen()[0]; !strings.Contains(failure, "broken: "+rule) {
			t.Errorf("it failed with %q", failure)
		}
	}

	for _, script := range testkit.Must(filepath.Glob("iphone/*.js")) {
		rule := strings.TrimSuffix(filepath.Base(script), ".js")
		if rule != "common" && ways[rule].breaking == nil {
			t.Errorf("nothing here breaks the rule %s", rule)
		}
		for _, a := range ways[rule].breaking {
			t.Run(rule+"/broken", func(t *testing.T) {
				w, _, _ := try(t, a)
				awaitFailure(t, w, rule)
			})
		}
		for _, a := range ways[rule].keeping {
			t.Run(rule+"/kept", func(t *testing.T) {
				w, _, outcome := try(t, a)
				if outcome != "done" || w.seen() != nil {
					t.Errorf("%s: %s, and %q", a.script, outcome, w.seen())
				}
			})
		}
	}

	t.Run("a file that the picker does not name", func(t *testing.T) {
		w, page, _ := try(t, attempt{script: `input.accept = ".mp3"`})
		page.Pick("input", "browser.go")
		awaitFailure(t, w, "accept")
	})
	t.Run("the share sheet after a tap", func(t *testing.T) {
		_, _, outcome := try(t, attempt{script: `await afterTheTap(); await navigator.share({files: []})`})
		if outcome != "NotAllowedError" {
			t.Errorf("got %s", outcome)
		}
	})
}
