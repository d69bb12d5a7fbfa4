//go:build slow

package iphone_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/pack"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit/browser"
	app "deceivers/internal/ui/phone"
)

func TestNamesAreTaughtAndSaidWithNoSignal(t *testing.T) {
	t.Parallel()
	h, _, phone := sitetest.Install(t, browser.OneWord(t)...)
	// The whole book has come before anybody is named, so nothing later can tell the host who is playing.
	bundles := sitetest.ManifestOf(sitetest.Built(t)).Catalogue.Bundles[pack.Default]
	if !h.WasAskedFor(bundles[app.NamesBundle]) {
		t.Error("the book has not been fetched")
	}
	h.ForgetRequests()
	phone.Tap("Play with names")
	phone.Type("Ann, Xiomara, Jhon, Dan\r")
	phone.Sees("cannot say Xiomara or Jhon")
	phone.Look("names-roster")
	sawCaption := sitetest.NoteCaptions(phone)
	phone.Tap("1. Ann", "How it is said", "Hear Ann")
	sawCaption("Ann")
	if asked := slices.DeleteFunc(
		h.Requests(),
		func(name string) bool { return !strings.HasPrefix(name, "narrators/") },
	); len(
		asked,
	) > 0 {
		t.Errorf("a name has fetched %q", asked)
	}
	h.Stop()

	phone.Tap("Back", "3. Jhon", "How it is said")
	phone.Fill("#field", "Jon")
	phone.Tap("Find", "Jon")
	phone.Sees("said as “Jon”")
	phone.Look("names-one")
	phone.Tap("Back", "2. Xiomara", "How it is said", "Record the name")
	phone.Sees("said from a recording") // it stops by itself
	phone.Tap("Back", "Begin with 4", "More", "How the names are said")
	phone.Look("names-all")
	phone.Tap("Back", "Back", "Play night 1")
	sitetest.GoToDawn(phone)

	phone.Do(chromedp.Reload())
	sawCaption = sitetest.NoteCaptions(phone)
	phone.Tap("Xiomara")
	sawCaption("the death of… Xiomara.")
	phone.Tap("We have voted", "Jhon")
	sawCaption("banish… Jhon.")
	phone.Tap("Killer")
	sitetest.PassOverTheWinners(phone)
	sawCaption("The first to die was… Xiomara")
	phone.Look("ending-story")
	phone.Tap("The score", "End the evening")
	phone.Sees("For a career in murder, cut short: Jhon.")
	sawCaption("honours")
	phone.Look("good-night")
}
