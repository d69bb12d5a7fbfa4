// Package narrator compiles a script, a [Moment] of the game and a pack's lines
// into a [Timeline].
//
// It is pure, and has no way to read a game's secrets. It does trust its caller:
// the cards in a Moment have to be ones that the whole table has seen.
//
// The order of the night and the choice of each line are in the scripts. The code
// knows only that the Killer has to place the skull, which roles are printed, and
// the names of a few scenes.
package narrator

import (
	"deceivers/internal/scripting"
	"deceivers/rules"
)

// A Script is a checked set of scenes. It never changes.
type Script scripting.Script

func (s *Script) parsed() *scripting.Script { return (*scripting.Script)(s) }

// A Source is one script file: its Name, for messages, and its Data.
type Source = scripting.Source

// A Cast is everything that a script may name. Where Lines or Sounds is nil, any will do.
// Lines need not have those that the built-in scripts mark as optional, nor those of their abilities.
type Cast struct {
	Roles  rules.Roles
	Lines  []string
	Sounds []string
}

// Load reads the built-in scripts and then the given ones, each of which replaces
// the scenes, options, abilities and remarks that it names. The error lists every mistake.
func Load(cast Cast, own ...Source) (*Script, error) {
	s, err := scripting.Load(scripting.Cast{Roles: cast.Roles, Lines: cast.Lines, Sounds: cast.Sounds}, own...)
	return (*Script)(s), err
}
