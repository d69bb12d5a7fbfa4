package game

import (
	"slices"
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Setup is what a game starts from. With the entries, it is all that a replay needs.
type Setup struct {
	Names    []string          `json:"names"` // none at a table that wants just its nights
	Seed     uint64            `json:"seed,string"`
	Settings settings.Settings `json:"settings"` // what is absent has its default, whatever the config says
	Deck     rules.Deck        `json:"deck"`
	Wakes    []rules.RoleID    `json:"wakes,omitempty"` // who had a turn, so that a lost one is noticed
}

// A State is a game at one moment. A copy of it never changes.
type State struct {
	Path  string
	Setup Setup // with the settings as they are now
	Timer Timer // of the discussion, while there is one

	NightBegun bool // this round's night was started
	NightActed bool // it got as far as a turn, so cards may have moved

	history
}

// Named reports whether the game has players. Without them it has no Table,
// and keeps only the round and the cards shown.
func (s State) Named() bool { return s.now.named() }

// Table returns the seats of a named game.
func (s State) Table() rules.Table { return s.now.table }

// Public returns all that the narrator may know.
func (s State) Public() rules.Public { return s.now.public() }

// Secrets returns the moderator's record.
func (s State) Secrets() rules.Secrets { return s.now.secrets }

// Trusted returns the record, or none if a real card has shown it to be wrong.
func (s State) Trusted() rules.Secrets { return s.now.trusted(knowing) }

// Seed is different for each rematch.
func (s State) Seed() uint64 { return s.Setup.Seed + uint64(s.now.match)*0x9e3779b97f4a7c15 }

// Seq counts the changes that the whole table could see.
func (s State) Seq() int { return s.seq }

// AtStart reports whether the first night is still to begin.
func (s State) AtStart() bool {
	table := s.Public()
	return table.Round == 1 && table.Phase == rules.Night && !s.NightBegun
}

// Untouched reports whether the game is no more than a number of players.
func (s State) Untouched() bool { return !s.Named() && s.AtStart() && s.seq == 0 }

// Discussing reports whether the table is talking over the night. Without
// names there is no vote to enter, so that lasts until the next night begins.
func (s State) Discussing() bool {
	if s.Named() {
		return s.Table().Phase() == rules.Day
	}
	return s.Public().Round > 1 && !s.NightBegun
}

// CouldShow reports whether a table without names could tick this card off.
func (s State) CouldShow(card rules.RoleID) bool {
	_, err := s.now.showing(card)
	return err == nil
}

// A Match is one deal of a saved game, as it stood last.
type Match struct {
	File string    `json:"file"`
	At   time.Time `json:"at"` // of its last public entry
	View

	Size  int             `json:"-"` // how many played, with names or without
	Story []phrase.Phrase `json:"-"` // its recap, once it is over
}

// Matches lists the game's finished deals and its current one, oldest first.
// Only a finished deal's secrets are used, to name its winners.
func (s State) Matches() []Match {
	var matches []Match
	for last, seq := s.now, s.seq; last != nil; {
		if over := last.public().Phase == rules.Over; over || last == s.now {
			m := Match{
				File: s.Path,
				At:   last.at.Truncate(time.Second),
				Size: last.public().Deck.Players(),
				View: last.view(unknowing),
			}
			if over {
				m.View = last.view(knowing)
				m.Story = recap(last, knowing)
			}
			m.Seq = seq
			matches = append(matches, m)
		}
		first := last.deal()[0]
		last = first.before
		seq = first.seqBefore
	}
	slices.Reverse(matches)
	return matches
}
