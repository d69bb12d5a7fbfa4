//go:build slow

package browser

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"deceivers/internal/testkit"
)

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
	for (const i of seen("img")) if (i.complete && i.src && !i.naturalWidth) faults.push("no picture: " + i.src);
	const light = (rgb) => rgb.map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4).reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
	const dark = !!document.querySelector(".dark");
	for (const e of seen("h1, h2, h3, p, bdi, small, li, a, button:enabled")) {
		const ink = light(getComputedStyle(e).color.match(/\d+/g).slice(0, 3).map(Number));
		const paper = dark ? 0.05 : light(e.matches(".primary") ? [211, 159, 69] : [61, 35, 21]);
		if (Math.max(ink / paper, paper / ink) < 4.5) faults.push("faint: " + e.innerText);
	}
	return faults;
})()`

// Audit is the quick part of Look.
func (p Tab) Audit(name string) {
	p.t.Helper()
	if faults := Eval[[]string](p, audit); len(faults) > 0 {
		p.t.Errorf("%s: %q", name, faults)
	}
}

// Look audits the page, with axe-core too. With DECEIVERS_SHOTS set to a folder, it saves a picture there too.
func (p Tab) Look(name string) {
	p.t.Helper()
	p.Photograph(name)
	p.Audit(name)
	if faults := p.axe(); len(faults) > 0 {
		p.t.Errorf("%s, by axe-core: %q", name, faults)
	}
}

const shotsVariable = "DECEIVERS_SHOTS"

// StopPainting hides the tab unless pictures are wanted. It is still laid out, which costs far less.
func (p Tab) StopPainting() {
	if os.Getenv(shotsVariable) == "" {
		p.SetWindow(browser.WindowStateMinimized)
	}
}

// Photograph saves a picture of the page, if DECEIVERS_SHOTS names a folder.
func (p Tab) Photograph(name string) {
	dir := os.Getenv(shotsVariable)
	if dir == "" {
		return
	}
	path := filepath.Join(dir, name+".png")
	const painted = `new Promise((done) => {
		scrollTo(0, 0);
		document.getAnimations().filter((a) => a.effect.getTiming().iterations === 1).forEach((a) => a.finish());
		Promise.allSettled([...document.images].map((i) => i.decode())).then(() => setTimeout(done, 100, true));
	})`
	Eval[bool](p, painted)
	picture := testkit.Must(chromedp.Run(p.Context, chromedp.CaptureScreenshot()))
	testkit.Check(p.t, os.WriteFile(path, picture, 0o644))
}

// axe lists what axe-core finds, if "npm ci" has fetched that.
func (p Tab) axe() []string {
	_, here, _, _ := runtime.Caller(0)
	script, err := os.ReadFile(filepath.Join(here, "../../../ui/pages/node_modules/axe-core/axe.min.js"))
	if err != nil && os.Getenv("CI") == "true" {
		p.t.Fatal("axe-core is missing, and CI must run it")
	}
	if err != nil {
		p.t.Log("axe-core is missing, so only our own audit was made")
		return nil
	}
	if !Eval[bool](p, `"axe" in window`) {
		testkit.Must(chromedp.Run(p.Context, chromedp.Evaluate[bool](string(script)+";true")))
	}
	// Preloading makes <style> elements, which the content policy refuses.
	return Eval[[]string](p, `axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) =>
		violations.map(({id, nodes}) => id + ": " + nodes.map((node) => node.html).join(" ")))`)
}
