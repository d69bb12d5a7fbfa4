// Package scripts holds the built-in scripts: the order of the night and what
// is said by day. The words themselves live in packs.
package scripts

import _ "embed"

var (
	// Night is the source of night.yaml.
	//go:embed night.yaml
	Night string

	// Abilities is the source of abilities.yaml.
	//go:embed abilities.yaml
	Abilities string

	// Day is the source of day.yaml.
	//go:embed day.yaml
	Day string
)
