//go:build slow

package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func TestAClosedPagesWorkComesBackInAnother(t *testing.T) {
	h := serve(t, settings.Mute, host.Options{})
	chromium := browser.Start(t)
	visit := func(key string) browser.Tab { return browser.Visit(t, chromium, h.url+"#key="+key, 360, 740) }
	reopen := func(closing browser.Tab) browser.Tab {
		testkit.Check(t, chromedp.Cancel(closing.Context))
		return visit(h.links.Moderator)
	}

	phone := visit(h.links.Moderator)
	phone.Tap("Play with names")
	phone.Type("Ann, Bob, Cat\r")
	phone.Until(`document.getElementById("field").value === "" && !document.body.ariaBusy`)
	phone.Type("Dan")
	testkit.Eventually(t, "the text to be kept", func() bool {
		return strings.Contains(string(h.host.Snapshot().KeptMenus()), `"Dan"`)
	})
	phone = reopen(phone)
	phone.Until(`document.getElementById("field")?.value === "Dan" && !document.body.ariaBusy`)
	phone.Type("\r")
	phone.Tap("Begin with 4", "I am not playing", "Killer", "Thief")

	phone = reopen(phone)
	phone.Sees("What was Cat dealt?")
	tv := visit(h.links.Table)
	tv.Sees("Ann")
	const readable = `JSON.stringify([{...localStorage}, {...sessionStorage}]) + document.body.innerText`
	if got := browser.Eval[string](tv, readable); strings.Contains(got, "thief") || strings.Contains(got, "dealt?") {
		t.Errorf("the table's page can read %s", got)
	}

	testkit.Check(t, chromedp.Cancel(tv.Context))
	h.do("dawn;murder Bob")
	phone.Tap("We have voted", "Count fingers", "Cat", "Ann")
	testkit.Check(t, chromedp.Cancel(phone.Context))
	h.stop()
	h.start()
	phone = visit(h.links.Moderator)
	phone.Sees("Who points at Cat?", "→ Cat")
	phone.Tap("All the rest", "That is the vote")
	phone.Sees("Cat's card")
}
