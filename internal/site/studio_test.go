//go:build unix && slow

package site_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func TestAPhonesUnfinishedNarratorGoesOutAndInAsAZip(t *testing.T) {
	_, _, phone := sitetest.Install(t)
	phone.Tap("More", "Make a narrator")
	phone.Fill("[name=name]", "Gran")
	phone.Tap("Start a narrator", "Killer, go to sleep")
	phone.Fill("textarea", "Bed, now.")
	phone.Tap("Save the words", "All lines", "Save the zip")
	phone.Look("alone-unfinished")
	phone.Tap("Save it unfinished")
	zip := phone.Saved()
	phone.Tap("Delete this narrator")
	phone.Sees("The bin keeps the draft “Gran”")
	phone.Tap("Bring it back")
	phone.Find("Bed, now.")
	phone.Tap("Delete this narrator")
	phone.Find("Start from a zip")
	phone.Look("alone-drafts")
	phone.Pick("#studio input[type=file]", zip)
	phone.Tap("Bed, now.")
	phone.Sees("these words need recording")
}

func TestClosingTheAppInTheStudioLosesNothing(t *testing.T) {
	h, chromium, phone := sitetest.Install(t)
	phone.Tap("More", "Make a narrator")
	phone.Find("Start from a zip")
	phone.Pick("#studio input[type=file]", sitetest.NarratorZip(t, "name: Gran\nlines: {dusk.check: Mind the carpet.}"))
	phone.Tap("Play with it", "Mind the carpet.")
	phone.Fill("textarea", "Mind the cat.")
	wav := map[string]string{"take.wav": string(testkit.Tone(300, 1.5, 0.2).WAV())}
	phone.Pick("#studio input[type=file]", filepath.Join(testkit.WriteFiles(t, t.TempDir(), wav), "take.wav"))
	phone.Sees("This line: recorded", "Games get your changes when")
	phone.Fill("textarea", "Half a thou")
	phone.Do(chromedp.Navigate("about:blank"))

	again := browser.Visit(t, chromium, h.Address, 360, 740)
	again.Tap("5 players")
	sawCaption := sitetest.NoteCaptions(again)
	again.Tap("Play night 1")
	sawCaption("Mind the cat.")
	sitetest.GoToDawn(again)
	again.Tap("More", "Back to the lobby", "More", "Make a narrator", "Gran", "Half a thou")
	again.Until(`document.querySelector("textarea").value === "Half a thou"`)
}

func TestAPictureThatIsBroughtIsOnTheTablesCardAndRunsNothing(t *testing.T) {
	t.Parallel()
	_, _, phone := sitetest.Install(t)
	phone.Tap("More", "Make a narrator")
	phone.Fill("[name=name]", "Gran")
	phone.Tap("Start a narrator", "The roles", "Thief")
	phone.Find("Hear its turn")
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"notes.png": "no picture",
		"card.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="2000" onload="top.ran = true">` +
			`<circle cx="1500" cy="1000" r="600" fill="teal"/></svg>`,
	})
	phone.Pick("#studio input[type=file]", filepath.Join(folder, "notes.png"))
	phone.Sees("is not a picture")
	phone.Pick("#studio input[type=file]", filepath.Join(folder, "card.svg"))
	phone.Until(`document.querySelector("#role-card > img").src.startsWith("data:image/jpeg")`)
	phone.Look("alone-role-picture")
	phone.Tap("The roles", "All lines", "Play with it", "Leave the studio", "6 players")
	phone.Until(
		`!window.ran && [...document.images].some((each) => each.src.startsWith("blob:") && each.naturalWidth === 400)`,
	)
	phone.Look("alone-own-card")
}
