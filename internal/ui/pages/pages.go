// Package pages holds what a browser is sent: markup, styles, pictures, and
// scripts that draw frames and send taps. They know no rule of the game.
package pages

import (
	"embed"
	"io/fs"
)

//go:embed static/*.html static/*.css static/*.js static/*.svg
var static embed.FS

// Files are the pages and all that they load.
var Files, _ = fs.Sub(static, "static") // the name is valid
