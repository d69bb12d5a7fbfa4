package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"deceivers/internal/testkit"
)

// A tab is a page in a real headless Chromium.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// browse starts a browser. It can reach only loopback.
func browse(t *testing.T, flags ...chromedp.ExecAllocatorOption) context.Context {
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

func visit(t *testing.T, chromium context.Context, url string, width, height int64) tab {
	t.Helper()
	ctx, stop := chromedp.NewContext(chromium)
	t.Cleanup(stop)
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	return p
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	testkit.Check(p.t, chromedp.Do(p.ctx, steps...))
}

func eval[T any](p tab, script string, args ...any) T {
	for i, arg := range args {
		args[i] = string(testkit.Must(json.Marshal(arg)))
	}
	return testkit.Must(chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, args...))))
}

func (p tab) until(condition string) {
	p.t.Helper()
	testkit.Eventually(p.t, condition, func() bool { return testkit.Must(chromedp.Run(p.ctx, chromedp.Evaluate[bool]("!!("+condition+")"))) })
}

func (p tab) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.until(fmt.Sprintf("document.body.innerText.toLowerCase().includes(%q)", strings.ToLower(text)))
	}
}

// tap clicks where each button is, as a finger would, so a covered or hidden one fails.
func (p tab) tap(labels ...string) {
	p.t.Helper()
	const find = `(() => {
		const b = [...document.querySelectorAll("button")].find((b) => b.checkVisibility() && !b.disabled && b.innerText.startsWith(%s));
		b?.scrollIntoView({block: "center"});
		const box = b?.getBoundingClientRect();
		return box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
	})()`
	for _, label := range labels {
		testkit.Eventually(p.t, "the button "+label, func() bool { return len(eval[[]float64](p, find, label)) > 0 })
		time.Sleep(450 * time.Millisecond) // the page takes anything quicker for a double tap
		at := eval[[]float64](p, find, label)
		if len(at) == 0 {
			p.t.Fatalf("the button %s has gone from: %s", label, eval[string](p, "document.body.innerText"))
		}
		p.do(chromedp.MouseClickXY(at[0], at[1]))
		time.Sleep(100 * time.Millisecond)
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

// look audits the page. With DECEIVERS_SHOTS set to a folder, it saves a picture there too.
func (p tab) look(name string) {
	p.t.Helper()
	if dir := os.Getenv("DECEIVERS_SHOTS"); dir != "" {
		p.until("scrollTo(0, 0) ?? true")
		time.Sleep(300 * time.Millisecond)
		testkit.Check(p.t, os.WriteFile(filepath.Join(dir, name+".png"), testkit.Must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot())), 0o644))
	}
	if faults := eval[[]string](p, audit); len(faults) > 0 {
		p.t.Errorf("%s: %q", name, faults)
	}
}

func (p tab) setWindow(state browser.WindowState) {
	window := testkit.Must(chromedp.Call(p.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}))
	testkit.Must(chromedp.Call(p.ctx, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}}))
}
