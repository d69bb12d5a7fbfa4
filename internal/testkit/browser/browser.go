// Package browser drives a real headless Chromium, as a person would.
package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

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

// Start starts a browser. It can reach only loopback.
func Start(t testing.TB, flags ...chromedp.ExecAllocatorOption) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser takes seconds to start")
	}
	flags = append(
		append(chromedp.DefaultExecAllocatorOptions[:], flags...),
		chromedp.ExecPath(testkit.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag(
			"host-resolver-rules",
			"MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag(
			"disable-quic",
			true,
		),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(time.Minute),
	)
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), flags...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	testkit.Check(t, chromedp.Do(ctx))
	return ctx
}

// Visit opens a tab.
func Visit(t testing.TB, chromium context.Context, url string, width, height int64) Tab {
	t.Helper()
	ctx, stop := chromedp.NewContext(chromium)
	t.Cleanup(stop)
	p := Tab{t, ctx}
	p.Do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	return p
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
	return testkit.Must(
		chromedp.Run(p.Context, chromedp.Evaluate[T](fmt.Sprintf(script, args...), chromedp.EvalAwaitPromise)),
	)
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

// Tap clicks where each button is, as a finger would, so a covered or hidden one fails.
func (p Tab) Tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.TapAt(p.Find(label))
	}
}

// TapAt clicks on a point, and waits for the answer.
func (p Tab) TapAt(at []float64) {
	p.t.Helper()
	p.Do(chromedp.MouseClickXY(at[0], at[1]))
	p.Until(`!document.body.ariaBusy`)
}

// Find waits for a button whose label starts so, and returns its middle.
func (p Tab) Find(label string) (at []float64) {
	p.t.Helper()
	const find = `(() => {
		const b = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")].find((b) => b.checkVisibility() && !b.disabled && !b.ariaDisabled && !b.closest("[aria-busy]") && (b.matches(".sign") ? b.ariaLabel : b.textContent).startsWith(%s));
		b?.scrollIntoView({block: "center"});
		const box = b?.getBoundingClientRect();
		return box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
	})()`
	for len(at) == 0 {
		p.Until(fmt.Sprintf(find, strconv.Quote(label)) + ".length")
		at = Eval[[]float64](p, find, label)
	}
	return at
}

// audit lists what is too wide, too small to tap, overlapping, or short of AA contrast on the page's lightest surface.
const audit = `(() => {
	const faults = [], seen = (s) => [...document.querySelectorAll(s)].filter((e) => e.checkVisibility());
	if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
	for (const b of seen("button")) if (b.offsetHeight < 44 || b.offsetWidth < 36) faults.push("small: " + b.innerText);
	const seats = seen(".seat").map((s) => s.getBoundingClientRect());
	seats.forEach((a, i) => seats.slice(0, i).forEach((b, j) => {
		if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) faults.push("seats overlap: " + [j, i]);
	}));
	for (const e of seen("#title, .seat, .seat bdi")) if (e.scrollWidth > e.clientWidth + 9 || e.offsetHeight > e.parentElement.offsetHeight) faults.push("cut: " + e.innerText);
	const light = (rgb) => rgb.map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4).reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
	const dark = document.body.classList.contains("dark");
	for (const e of seen("h1, h2, h3, p, bdi, small, li, a, button:enabled")) {
		const ink = light(getComputedStyle(e).color.match(/\d+/g).slice(0, 3).map(Number));
		const paper = dark ? 0.05 : light(e.matches(".primary") ? [211, 159, 69] : [61, 35, 21]);
		if (Math.max(ink / paper, paper / ink) < 4.5) faults.push("faint: " + e.innerText);
	}
	return faults;
})()`

// Look audits the page. With DECEIVERS_SHOTS set to a folder, it saves a picture there too.
func (p Tab) Look(name string) {
	p.t.Helper()
	if dir := os.Getenv("DECEIVERS_SHOTS"); dir != "" {
		p.Until("scrollTo(0, 0) ?? true")
		time.Sleep(300 * time.Millisecond)
		testkit.Check(
			p.t,
			os.WriteFile(
				filepath.Join(dir, name+".png"),
				testkit.Must(chromedp.Run(p.Context, chromedp.CaptureScreenshot())),
				0o644,
			),
		)
	}
	if faults := Eval[[]string](p, audit); len(faults) > 0 {
		p.t.Errorf("%s: %q", name, faults)
	}
	if faults := p.axe(); len(faults) > 0 {
		p.t.Errorf("%s, by axe-core: %q", name, faults)
	}
}

// SetWindow hides the tab, or shows it again.
func (p Tab) SetWindow(state browser.WindowState) {
	window := testkit.Must(chromedp.Call(p.Context, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}))
	testkit.Must(
		chromedp.Call(
			p.Context,
			browser.SetWindowBounds,
			browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}},
		),
	)
}

// Type enters text in the page's field. A carriage return submits it.
func (p Tab) Type(text string) {
	p.t.Helper()
	p.Do(chromedp.SendKeys("#answers form input", text))
}

// OnLoad runs a script before each later page's own.
func (p Tab) OnLoad(script string) {
	testkit.Must(
		chromedp.Call(
			p.Context,
			page.AddScriptToEvaluateOnNewDocument,
			page.AddScriptToEvaluateOnNewDocumentParams{Source: script},
		),
	)
}

// Lock stops the page's scripts, as a locked phone does, while the work is done.
func (p Tab) Lock(work func()) {
	p.SetWindow(browser.WindowStateMinimized)
	testkit.Must(chromedp.Call(p.Context, debugger.Enable, debugger.EnableParams{}))
	testkit.Must(
		chromedp.Run(
			p.Context,
			chromedp.WaitEvent(debugger.Paused, nil, chromedp.Evaluate[int]("setTimeout(() => { debugger })")),
		),
	)
	work()
	testkit.Must(chromedp.Call(p.Context, debugger.Resume, debugger.ResumeParams{}))
	p.SetWindow(browser.WindowStateNormal)
}

// Freeze stops the page and its sound, which Chromium does by itself only to a page that is silent.
func (p Tab) Freeze(work func()) {
	p.SetWindow(browser.WindowStateMinimized)
	testkit.Must(chromedp.Call(p.Context, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "frozen"}))
	work()
	testkit.Must(chromedp.Call(p.Context, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "active"}))
	p.SetWindow(browser.WindowStateNormal)
}

// axe lists what axe-core finds, if "npm ci" has fetched that.
func (p Tab) axe() []string {
	_, here, _, _ := runtime.Caller(0)
	script, err := os.ReadFile(filepath.Join(here, "../../../ui/pages/node_modules/axe-core/axe.min.js"))
	if err != nil && os.Getenv("CI") == "true" {
		p.t.Fatal("axe-core is missing, and CI must run it")
	} else if err != nil {
		p.t.Log("axe-core is missing, so only our own audit was made")
		return nil
	}
	testkit.Must(chromedp.Run(p.Context, chromedp.Evaluate[bool](string(script)+";true")))
	return Eval[[]string](
		p,
		`axe.run().then((r) => r.violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html).join(" ")))`,
	)
}

// Microphone is one that beeps.
var Microphone = []chromedp.ExecAllocatorOption{
	chromedp.Flag("use-fake-device-for-media-stream", true),
	chromedp.Flag("use-fake-ui-for-media-stream", true),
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
	Eval[string](p, "document.querySelector(%s).value = %s", selector, text)
}
