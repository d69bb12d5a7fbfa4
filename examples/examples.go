// Package examples embeds the example pack that has only words, so that the studio can start from it.
package examples

import _ "embed"

// SnowDay is the pack.yaml of a gentle narrator for children.
//
//go:embed snow-day/pack.yaml
var SnowDay string
