//go:build slow

package iphone_test

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func TestAnEveningIsSharedAndBroughtBackToAnotherPhone(t *testing.T) {
	t.Parallel()
	h, _, phone := sitetest.Install(t)
	sitetest.Begin(phone)
	phone.Tap("Play night 1")
	sitetest.GoToDawn(phone)
	phone.Tap("Bob", "Vote", "Cat", "Gang Leader", "The score", "More", "Share the result", "Give the")
	phone.Type("<b>Cat's night</b>\r")
	phone.Until(`document.querySelector("textarea")?.value.includes("<b>Cat's night</b>")`)
	phone.Look("alone-result")
	phone.Tap("Share as a picture")
	file := testkit.Must(os.Open(phone.Saved()))
	defer file.Close()
	picture := testkit.Must(png.Decode(file))
	if red, green, _, _ := picture.At(100, 400).RGBA(); picture.Bounds().Dx() != 1080 || green <= red {
		t.Errorf("the picture is %v, and not the Gang Leader's green", picture.Bounds())
	}
	if shots := os.Getenv("DECEIVERS_SHOTS"); shots != "" {
		testkit.Check(t, os.Rename(file.Name(), filepath.Join(shots, "result.png")))
	}
	phone.Tap("Back", "Files", "Save a backup")
	archive := phone.Saved()

	other := browser.Visit(t, browser.Start(t), h.Address, 360, 740)
	other.Tap("More", "Files")
	other.Pick("input[name=game]", archive)
	other.Sees("Brought back: 1 evening.")
	other.Pick("input[name=game]", archive)
	other.Sees("Here already: 1 evening.")
	other.Tap("Close", "More", "The regulars")
	other.Look("alone-regulars")
	other.Tap("Cat: won 1 of 1 (100%)")
	other.Sees("The Gang Leader's side")
	other.Look("alone-regular")
	other.Tap("Back", "Save as a spreadsheet", "Every game")
	if games := string(testkit.Must(os.ReadFile(other.Saved()))); !strings.HasPrefix(games, "\ufeffdate,") ||
		!strings.Contains(games, "Gang Leader,gang-leader,won\r\n") {
		t.Errorf("the spreadsheet is %q", games)
	}
	other.Tap("Back", "Back", "Past games", "<b>Cat's night</b>", "Log it in BG Stats")
	other.Until(`document.querySelector("#answers a")?.href.startsWith("https://app.bgstatsapp.com/")`)
	other.Look("alone-bg-stats")
	other.Tap("Back", "Delete it")
	other.Sees("The bin keeps the evening “<b>Cat's night</b>")
	other.Look("alone-deleted")
	other.Do(chromedp.Reload())
	other.Tap("Back", "Narrator and", "The bin")
	other.Look("alone-bin")
	other.Tap("Bring back the evening")
	other.Sees("The bin is empty")
	other.Tap("Back", "Back", "More", "Past games", "<b>Cat's night</b>")
}
