// Package pages holds what a browser is sent: markup, styles, pictures, and
// scripts that draw frames and send taps. They know no rule of the game.
package pages

import (
	"embed"
	"io/fs"
)

//go:generate go run deceivers/tools/pagetypes static/generated.d.ts

//go:embed static/*.html static/*.css static/*.js static/*.svg static/lit-html static/fraunces
//go:embed static/art static/common static/device static/parts static/screens static/studio phone/*.js phone/check top
var all embed.FS

func folder(name string) fs.FS {
	sub, _ := fs.Sub(all, name) // the names below are valid
	return sub
}

var (
	// Files are the pages and all that they load.
	Files = folder("static")
	// Phone goes over Files in the static site. Its link.js talks to a worker in place of a server.
	Phone = folder("phone")
	// Top is what stands at the top of the static site, under names that never change.
	Top = folder("top")
)

// Policy lets a page load nothing from elsewhere.
const Policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; " +
	"font-src 'self'; media-src 'self' blob:; connect-src 'self' blob:; base-uri 'none'; form-action 'none'"
