//go:build unix && slow

package site_test

import (
	"testing"

	window "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func TestASheetAcceptedInASecondTabReachesTheFirst(t *testing.T) {
	t.Parallel()
	h, chromium, first := sitetest.Install(t)
	first.Tap("Narrator and", "Character sheet")
	first.Sees("Gang Leader: Sleeps")
	first.SetWindow(window.WindowStateMinimized)
	first.Until("document.hidden")

	second := browser.Visit(t, chromium, h.Address+"?sheet=killer=skull,gang-leader=centre-card", 360, 740)
	second.SetWindow(window.WindowStateNormal)
	second.Tap("Yes")
	second.Sees("Gang Leader: Looks at one card")

	first.SetWindow(window.WindowStateNormal)
	testkit.Must(chromedp.Call(first.Context, page.BringToFront, cdp.Empty{}))
	first.Sees("Gang Leader: Looks at one card")
}
