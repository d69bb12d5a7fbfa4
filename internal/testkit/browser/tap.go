//go:build slow

package browser

import (
	"fmt"

	"github.com/chromedp/chromedp"
)

// liveButton is a script's function that finds a button that takes taps, by its label or else the start of one.
const liveButton = `((label) => {
	const isLive = (b) => !b.disabled && !b.ariaDisabled && !b.closest("[aria-busy]");
	const labelOf = (b) => (b.matches(".sign") ? b.ariaLabel : b.textContent.trim());
	const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
	const all = [...within.querySelectorAll("button")].filter((b) => b.checkVisibility() && labelOf(b).startsWith(label));
	const exact = all.filter((b) => labelOf(b) === label);
	return (exact.length > 0 ? exact : all).find(isLive);
})`

// aim keeps the next click from the page unless it lands on the button. window.aiming lasts until one does.
const aim = `(() => {
	removeEventListener("click", window.aiming, true);
	window.aiming = (click) => {
		if (!click.isTrusted) return;
		if (` + liveButton + `(%s)?.contains(click.target)) {
			removeEventListener("click", aiming, true);
			delete window.aiming;
		} else {
			click.stopImmediatePropagation();
			click.preventDefault();
		}
	};
	addEventListener("click", aiming, true);
	return true;
})()`

// Tap clicks where each button is, as a finger would, so a covered or hidden one fails.
// On a busy machine the page may move on between the look and the click, and then it looks again.
func (p Tab) Tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.tap(label)
	}
}

func (p Tab) tap(label string) {
	p.t.Helper()
	const mostTries = 4
	for range mostTries {
		at := p.Find(label)
		Eval[bool](p, aim, label)
		p.TapAt(at)
		missed, _ := chromedp.Run(p.Context, chromedp.Evaluate[bool]("!!window.aiming")) // it fails while a page loads
		if !missed {
			return
		}
		p.t.Logf("a tap missed %q", label)
	}
	p.t.Fatalf("%q cannot be tapped on\n%s", label, Eval[string](p, "document.body.innerText"))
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
	const middle = `(() => {
		const button = ` + liveButton + `(%s);
		button?.scrollIntoView({block: "center"});
		const box = button?.getBoundingClientRect();
		return box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
	})()`
	for len(at) == 0 {
		p.Until(fmt.Sprintf("%s(%q)", liveButton, label))
		at = Eval[[]float64](p, middle, label)
	}
	return at
}
