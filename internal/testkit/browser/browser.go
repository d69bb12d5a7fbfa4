// Package browser drives a real headless Chromium, as a person would.
package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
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
	flags = append(append(chromedp.DefaultExecAllocatorOptions[:], flags...),
		chromedp.ExecPath(testkit.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute))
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
	return testkit.Must(chromedp.Run(p.Context, chromedp.Evaluate[T](fmt.Sprintf(script, args...), chromedp.EvalAwaitPromise)))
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
	const find = `(() => {
		const b = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")].find((b) => b.checkVisibility() && !b.disabled && !b.ariaDisabled && !b.closest("[aria-busy]") && b.textContent.startsWith(%s));
		b?.scrollIntoView({block: "center"});
		const box = b?.getBoundingClientRect();
		return box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
	})()`
	for _, label := range labels {
		var at []float64
		for len(at) == 0 {
			p.Until(fmt.Sprintf(find, strconv.Quote(label)) + ".length")
			at = Eval[[]float64](p, find, label)
		}
		p.Do(chromedp.MouseClickXY(at[0], at[1]))
		p.Until(`!document.body.ariaBusy`)
	}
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
		testkit.Check(p.t, os.WriteFile(filepath.Join(dir, name+".png"), testkit.Must(chromedp.Run(p.Context, chromedp.CaptureScreenshot())), 0o644))
	}
	if faults := Eval[[]string](p, audit); len(faults) > 0 {
		p.t.Errorf("%s: %q", name, faults)
	}
}

// SetWindow hides the tab, or shows it again.
func (p Tab) SetWindow(state browser.WindowState) {
	window := testkit.Must(chromedp.Call(p.Context, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}))
	testkit.Must(chromedp.Call(p.Context, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}}))
}

// Type enters text in the page's field. A carriage return submits it.
func (p Tab) Type(text string) {
	p.t.Helper()
	p.Do(chromedp.SendKeys("#answers input", text))
}

// OnLoad runs a script before each later page's own.
func (p Tab) OnLoad(script string) {
	testkit.Must(chromedp.Call(p.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

// Freeze stops the page's scripts, as a locked phone does, while the work is done.
func (p Tab) Freeze(work func()) {
	p.SetWindow(browser.WindowStateMinimized)
	testkit.Must(chromedp.Call(p.Context, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "frozen"}))
	work()
	testkit.Must(chromedp.Call(p.Context, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "active"}))
	p.SetWindow(browser.WindowStateNormal)
}
