//go:build unix && slow

package updates

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit/browser"
)

func TestAReleasedPhonesNamesNarratorsAndDraftOpenWhole(t *testing.T) {
	chromium := browser.Start(t)
	h := sitetest.Publish(t, sitetest.Built(t))
	phone := browser.Visit(t, chromium, h.Address+sitetest.ManifestName, 360, 740)
	restore(phone, os.DirFS("../../../cmd/deceivers/testdata/released/1617bd0/phone"))

	phone.Do(chromedp.Navigate(h.Address))
	phone.Sees("The discussion", "Hal")
	phone.Until(sitetest.Offline)
	phone.Do(chromedp.Reload()) // the first start may have moved what it found
	phone.Sees("The discussion", "Hal")
	phone.Tap("Vote", "Gus", "Killer")
	sitetest.PassOverTheWinners(phone)
	phone.Sees("The guests win", "Fay was murdered")
	checkGranNarrates(phone)
	sitetest.GoToDawn(phone)

	phone.Tap("More", "Back to the lobby", "More", "Files")
	phone.Sees("Remove Gran", "Remove Uncle")
	phone.Tap("Close", "More", "Make a narrator", "Uncle", "Bed, now.")
	phone.Sees("This line: recorded", "Bring back the take before")
	phone.Tap("All lines", "Leave the studio", "More", "Past games")
	phone.Sees("Ann's birthday")

	phone.Tap("Back", "Back")
	phone.Until("!history.state?.depth")
	phone.Do(chromedp.Reload())  // or the browser may still be scrolling back
	phone.Tap("Play with names") // which offers the last table
	phone.Tap("5. Xiomara", "How it is said")
	phone.Sees("How is Xiomara said?", "said from a recording")
}
