//go:build slow

// Package browser drives a real headless Chromium, as a person would.
package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/testkit"
)

// Voice is the element that narrates, in a script.
const Voice = `document.getElementById("voice")`

// A Tab is a page in a real headless Chromium.
type Tab struct {
	t       testing.TB
	Context context.Context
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
	p.Do(chromedp.SendKeys("#field", text))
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
