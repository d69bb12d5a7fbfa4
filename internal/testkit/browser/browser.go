//go:build slow

// Package browser drives a real headless Chromium, as a person would.
package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

// Voice is the element that narrates, in a script.
const Voice = `document.getElementById("voice")`

// NeedsATap has the browser block sound as a phone does.
var NeedsATap = chromedp.Flag("autoplay-policy", "document-user-activation-required")

// Aloud has it play to PULSE_SERVER.
var Aloud = chromedp.Flag("mute-audio", false)

// A Tab is a page in a real headless Chromium.
type Tab struct {
	t       testing.TB
	Context context.Context
}

// unusedFeatures has chromedp's own two. The rest make pages that no test looks at, which took most of a start.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,SpareRendererForSitePerProcess,PreloadTopChromeWebUI," +
	"InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"

// Start starts a browser. It can reach only loopback.
func Start(t testing.TB, flags ...chromedp.ExecAllocatorOption) context.Context {
	t.Helper()
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(testkit.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-features", unusedFeatures),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(time.Minute),
	}
	options = slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags, options)
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	testkit.Check(t, chromedp.Do(ctx))
	return ctx
}

// Visit opens a tab that stands in for an iPhone's home screen, by the rules in the folder iphone.
// A benchmark's does not, since the rules would be measured too.
func Visit(t testing.TB, chromium context.Context, url string, width, height int64) Tab {
	t.Helper()
	p := newTab(t, chromium)
	if _, isBenchmark := t.(*testing.B); !isBenchmark {
		p.ActAsIPhone()
	}
	p.Do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	return p
}

// VisitAsChromium is Visit without an iPhone's rules: for an earlier release's pages, and for what only other browsers do.
func VisitAsChromium(t testing.TB, chromium context.Context, url string, width, height int64) Tab {
	t.Helper()
	p := newTab(t, chromium)
	p.Do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	return p
}

func newTab(t testing.TB, chromium context.Context) Tab {
	ctx, stop := chromedp.NewContext(chromium)
	t.Cleanup(stop)
	return Tab{t: t, Context: ctx}
}

// Do fails the test at an error.
func (p Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	testkit.Check(p.t, chromedp.Do(p.Context, steps...))
}

// Eval runs a script, with its arguments written in as JSON, and waits for a promise.
func Eval[T any](p Tab, script string, args ...any) T {
	for i, arg := range args {
		args[i] = string(testkit.Must(json.Marshal(arg)))
	}
	evaluate := chromedp.Evaluate[T](fmt.Sprintf(script, args...), chromedp.EvalAwaitPromise)
	return testkit.Must(chromedp.Run(p.Context, evaluate))
}

// Until waits for a condition, across reloads too.
func (p Tab) Until(condition string) {
	p.t.Helper()
	met := false
	defer func() {
		if !met {
			p.t.Log(Eval[string](p, "document.body.innerText"))
		}
	}()
	testkit.Eventually(p.t, condition, func() bool {
		met, _ = chromedp.Run(p.Context, chromedp.Evaluate[bool]("!!("+condition+")")) // it fails while a page loads
		return met
	})
}

// Sees waits for each text, in any case.
func (p Tab) Sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.Until(fmt.Sprintf("document.body.innerText.toLowerCase().includes(%q)", strings.ToLower(text)))
	}
}

// Type enters text in the page's field. A carriage return submits it.
func (p Tab) Type(text string) {
	p.t.Helper()
	p.Do(chromedp.SendKeys("#answers form input", text))
}

// Microphone is one that beeps.
var Microphone = []chromedp.ExecAllocatorOption{
	chromedp.Flag("use-fake-device-for-media-stream", true),
	chromedp.Flag("use-fake-ui-for-media-stream", true),
}

// OneWord is a microphone that hears one sound in any five seconds, however late it is opened.
func OneWord(t testing.TB) []chromedp.ExecAllocatorOption {
	word := slices.Concat(make(audio.Clip, 2*audio.Rate), testkit.Tone(300, 1.5, 0.2), make(audio.Clip, 3*audio.Rate))
	return hearing(t, word)
}

// Chatter is a microphone that hears a sound in any second.
func Chatter(t testing.TB) []chromedp.ExecAllocatorOption {
	return hearing(t, slices.Concat(testkit.Tone(200, 0.5, 0.2), make(audio.Clip, audio.Rate/2)))
}

func hearing(t testing.TB, loop audio.Clip) []chromedp.ExecAllocatorOption {
	file := filepath.Join(t.TempDir(), "microphone.wav")
	testkit.Check(t, os.WriteFile(file, loop.WAV(), 0o600))
	return append(slices.Clone(Microphone), chromedp.Flag("use-file-for-fake-audio-capture", file))
}

// Pick gives a file to the page's input that a selector finds.
func (p Tab) Pick(selector, path string) {
	p.t.Helper()
	p.Do(chromedp.SetUploadFiles(selector, []string{testkit.Must(filepath.Abs(path))}, chromedp.NodeReady))
}

// Fill replaces what is in a field.
func (p Tab) Fill(selector, text string) {
	p.t.Helper()
	p.Until(fmt.Sprintf("document.querySelector(%q) && !document.body.ariaBusy", selector))
	const fill = `(() => {
		const field = document.querySelector(%s);
		field.value = %s;
		field.dispatchEvent(new Event("input", {bubbles: true}));
		return field.dispatchEvent(new Event("change", {bubbles: true}));
	})()`
	Eval[bool](p, fill, selector, text)
}
