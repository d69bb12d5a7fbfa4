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

	// Lessons is the source of lessons.yaml.
	//go:embed lessons.yaml
	Lessons string

	// Day is the source of day.yaml.
	//go:embed day.yaml
	Day string

	// Ending is the source of ending.yaml.
	//go:embed ending.yaml
	Ending string

	// Remarks is the source of remarks.yaml.
	//go:embed remarks.yaml
	Remarks string
)
