//go:build js && wasm

// Command phone is the host inside a browser's worker. It hands in the
// browser's storage and the site's files, and answers the page's calls.
// cmd/site builds it, and internal/ui/pages/phone/worker.js runs it.
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"deceivers/internal/author/onphone"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/ui/phone"
)

// browser is what worker.js offers.
var browser = js.Global().Get("browser")

func main() {
	// Collecting garbage is slow on one thread. The heap is small, so it can be let grow: freely, until the first screen.
	debug.SetGCPercent(-1)
	app, err := start()
	debug.SetGCPercent(200)
	if err != nil {
		browser.Call("failed", refusal(err, languages.English)) // the table's language is not known yet
		return
	}
	go app.DecodeAhead()
	go app.ExpireBin()
	changes, _ := app.Host.Watch(host.Moderator)
	browser.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return promise(app.Menus, func() (any, error) { return answer(app, args[0].String(), args[1]) })
	}))
	for {
		browser.Call("show", asJSON(app.Frame()))
		<-changes
	}
}

func start() (*onphone.App, error) {
	var catalogue phone.Catalogue
	if err := json.Unmarshal([]byte(browser.Get("catalogue").String()), &catalogue); err != nil {
		return nil, err
	}
	return onphone.Start(storage{}, site{}, catalogue)
}
