// Command pagetypes writes the TypeScript types of the JSON that passes between Go and the pages: pagetypes FILE.
// Each Go package becomes a namespace, so a script says session.Frame as Go does.
package main

import (
	"log"
	"os"
)

// roots are the types that a page is sent, or sends. Whatever they refer to is written too.
var roots = []string{
	"deceivers/internal/screen.Choice",
	"deceivers/internal/screen.Question",
	"deceivers/internal/screen.Tap",

	"deceivers/internal/site.Manifest",
	"deceivers/internal/site.FirstFrames",
	"deceivers/internal/ui/phone.Frame",
	"deceivers/internal/ui/phone.News",
	"deceivers/internal/ui/phone.Narrators",
	"deceivers/internal/ui/session.Frame",
	"deceivers/internal/ui/session.Report",
	"deceivers/internal/ui/session.Tap",
	"deceivers/internal/ui/web.Failure",
	"deceivers/internal/ui/web.Frame",

	"deceivers/internal/ui/checkup.Frame",
	"deceivers/internal/ui/checkup.Tap",
	"deceivers/internal/author/studio.Frame",
}

// spelled has the types whose JSON cannot be told from their declarations.
var spelled = map[string]string{
	"deceivers/internal/evening/menu.Trail": "unknown[]", // a page only keeps it
	"deceivers/narrator.Samples":            "number",
	"deceivers/rules.RoleID":                "string", // a pack may add roles
	"encoding/json.RawMessage":              "unknown",
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: pagetypes FILE")
	}
	text, err := generate(roots)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], []byte(text), 0o644); err != nil {
		log.Fatal(err)
	}
}
