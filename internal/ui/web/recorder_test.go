//go:build slow

package web_test

import (
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit/browser"
)

func TestANameIsRecordedInTheServedPage(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{Names: four})
	page := browser.Visit(t, browser.Start(t, browser.OneWord(t)...), h.url+"#key="+h.links.Moderator, 320, 568)
	page.Tap("More", "How the names are said", "Bob", "Record the name")
	page.Sees("said from a recording") // it stops by itself
	page.Look("name-recorded")
}
