//go:build slow

package browser

import (
	"embed"
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"deceivers/internal/testkit"
)

// iPhoneRules has a script for each thing that an iPhone is known to refuse or get wrong. Together
// they are stricter than any one iPhone: they have the faults of old versions and of new.
//
//go:embed iphone/*.js
var iPhoneRules embed.FS

const (
	commonScript = "iphone/common.js"
	// ruleBinding is the function by which a script tells of a broken rule.
	ruleBinding = "tellBrokenRule"
)

func iPhoneScript() string {
	var script strings.Builder
	script.Write(testkit.Must(iPhoneRules.ReadFile(commonScript)))
	for _, name := range testkit.Must(fs.Glob(iPhoneRules, path.Join("iphone", "*.js"))) {
		if name != commonScript {
			fmt.Fprintf(&script, "{\n%s}\n", testkit.Must(iPhoneRules.ReadFile(name)))
		}
	}
	return fmt.Sprintf("(() => {\n\"use strict\";\n%s})()", &script)
}

// ActAsIPhone holds each later page to the rules. One that is broken fails the test.
func (p Tab) ActAsIPhone() {
	var mu sync.Mutex
	ended := false
	p.t.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		ended = true
	})
	onEvent := func(event any) {
		call, isCall := event.(*runtime.EventBindingCalled)
		if !isCall || call.Name != ruleBinding {
			return
		}
		mu.Lock()
		defer mu.Unlock()
		if !ended {
			p.t.Errorf("an iPhone's rule is broken: %s", call.Payload)
		}
	}
	testkit.Check(p.t, chromedp.Listen(p.Context, onEvent))
	testkit.Must(chromedp.Call(p.Context, runtime.AddBinding, runtime.AddBindingParams{Name: ruleBinding}))
	p.OnLoad(iPhoneScript())
}

// Saved waits for the page to give a file to the share sheet, and returns the path of a copy.
// It gives the tap that the page asks for when the file was not ready inside the last one.
func (p Tab) Saved() (path string) {
	p.t.Helper()
	const button = `document.querySelector("dialog.save .primary")`
	p.Until("iphone.shared.length || " + button)
	if Eval[bool](p, "!iphone.shared.length") {
		p.Tap(Eval[string](p, button+".textContent"))
		p.Until("iphone.shared.length && !" + button)
	}
	const takeFile = `new Promise((resolve) => {
		const file = iphone.shared.shift();
		const reader = new FileReader();
		reader.onload = () => resolve({Name: file.name, Base64: reader.result.split(",").pop()});
		reader.readAsDataURL(file);
	})`
	file := Eval[struct{ Name, Base64 string }](p, takeFile)
	path = filepath.Join(p.t.TempDir(), file.Name)
	testkit.Check(p.t, os.WriteFile(path, testkit.Must(base64.StdEncoding.DecodeString(file.Base64)), 0o600))
	return path
}
