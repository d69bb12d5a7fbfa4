// Package sounds holds the built-in narration packs.
package sounds

import "embed"

// Packs has one folder a pack: NAME/pack.yaml and NAME/clips. The default
// pack has the music too, which the others inherit.
//
//go:embed butler widow mayordomo
var Packs embed.FS
