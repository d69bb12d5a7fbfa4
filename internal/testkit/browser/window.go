//go:build slow

package browser

import (
	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"deceivers/internal/testkit"
)

// SetWindow hides the tab, or shows it again.
func (p Tab) SetWindow(state browser.WindowState) {
	window := testkit.Must(chromedp.Call(p.Context, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}))
	params := browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}}
	testkit.Must(chromedp.Call(p.Context, browser.SetWindowBounds, params))
}

// OnLoad runs a script before each later page's own.
func (p Tab) OnLoad(script string) {
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	testkit.Must(chromedp.Call(p.Context, page.AddScriptToEvaluateOnNewDocument, params))
}

// Lock stops the page's scripts, as a locked phone does, while the work is done.
func (p Tab) Lock(work func()) {
	p.SetWindow(browser.WindowStateMinimized)
	testkit.Must(chromedp.Call(p.Context, debugger.Enable, debugger.EnableParams{}))
	stop := chromedp.Evaluate[int]("setTimeout(() => { debugger })")
	testkit.Must(chromedp.Run(p.Context, chromedp.WaitEvent(debugger.Paused, nil, stop)))
	work()
	testkit.Must(chromedp.Call(p.Context, debugger.Resume, debugger.ResumeParams{}))
	p.SetWindow(browser.WindowStateNormal)
}

// Freeze stops the page and its sound, which Chromium does by itself only to a page that is silent.
func (p Tab) Freeze(work func()) {
	p.SetWindow(browser.WindowStateMinimized)
	testkit.Must(chromedp.Call(p.Context, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "frozen"}))
	work()
	testkit.Must(chromedp.Call(p.Context, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "active"}))
	p.SetWindow(browser.WindowStateNormal)
}

// SetTextSize is the browser's own setting, which is usually 16 pixels.
func (p Tab) SetTextSize(pixels int64) {
	params := page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels, Fixed: pixels}}
	testkit.Must(chromedp.Call(p.Context, page.SetFontSizes, params))
}

// Downloads has the browser save files in a new folder, and returns that.
func (p Tab) Downloads() (dir string) {
	dir = p.t.TempDir()
	allow := browser.SetDownloadBehaviorParams{
		Behavior:         "allow",
		DownloadPath:     dir,
		BrowserContextID: chromedp.FromContext(p.Context).BrowserContextID,
	}
	testkit.Must(chromedp.Call(p.Context, browser.SetDownloadBehavior, allow))
	return dir
}

// Permit grants the page a permission.
func (p Tab) Permit(name string) {
	grant := browser.SetPermissionParams{
		Permission:       &browser.PermissionDescriptor{Name: name},
		Setting:          "granted",
		BrowserContextID: chromedp.FromContext(p.Context).BrowserContextID,
	}
	testkit.Must(chromedp.Call(p.Context, browser.SetPermission, grant))
}
