//go:build js && wasm

// Command phone is the host inside a browser's worker. It hands in the
// browser's storage and the site's files, and answers the page's calls.
// cmd/site builds it, and internal/ui/pages/phone/worker.js runs it.
package main

import (
	"encoding/json"
	"syscall/js"

	"deceivers/internal/evening/host"
	"deceivers/internal/ui/phone"
)

// browser is what worker.js offers.
var browser = js.Global().Get("browser")

func main() {
	var catalogue phone.Catalogue
	var app *phone.App
	err := json.Unmarshal([]byte(browser.Get("catalogue").String()), &catalogue)
	if err == nil {
		app, err = phone.Start(storage{}, site{}, catalogue)
	}
	if err != nil {
		browser.Call("failed", err.Error())
		return
	}
	changes, _ := app.Host.Watch(host.Moderator)
	browser.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return promise(app.Menus, func() (any, error) { return answer(app, args[0].String(), args[1]) })
	}))
	for ; ; <-changes {
		browser.Call("show", asJSON(app.Frame()))
	}
}
