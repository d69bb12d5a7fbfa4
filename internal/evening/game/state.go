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
	Names    []string         `json:"names"` // none at a table that wants just its nights
	Seed     uint64           `json:"seed,string"`
	Settings settings.Choices `json:"settings"` // what is absent has its default, whatever the config says
	Deck     rules.Deck       `json:"deck"`
	Wakes    []rules.RoleID   `json:"wakes,omitempty"` // who had a turn, so that a lost one is noticed
}

// A State is a game at one moment. A copy of it never changes.
type State struct {
	Path  string
	Setup Setup  // with the settings as they are now
	Timer Timer  // of the discussion, while there is one
	Title string // of the evening, if it has been given one

	GuideStep GuideStep

	NightBegun bool // this round's night was started
	NightActed bool // it got as far as a turn, so cards may have moved
	VoteCalled bool // this discussion's count has been spoken

	talkBegun bool   // the table has done something with this discussion: begun it, timed it or ended it
	backAtDay bool   // without names: the next night was started, and the table has gone back to before it
	sheet     string // see [circumstances]
	history

	original *Game // the replay that it comes from, which others may share while this lasts
}

// Table returns the seats.
func (s State) Table() rules.Table { return s.now.table }

// Public returns all that the narrator may know.
func (s State) Public() rules.Public {
	if night, possible := s.NextNight(); possible && s.NightBegun && !s.backAtDay {
		return night
	}
	return s.now.public
}

// NextNight returns the table as the night that can begin now would find it.
func (s State) NextNight() (table rules.Public, possible bool) { return s.now.nextNight() }

// shownLastNight lists the cards that were face up already when the last night fell.
func (s *step) shownLastNight() []rules.RoleID {
	steps := s.deal()
	for i, at := range slices.Backward(steps) {
		if at.entry.Verb != Wake {
			continue
		}
		for i > 0 && steps[i-1].public.Phase == rules.Night { // whoever left in the night may have acted first
			i--
		}
		return steps[i].public.Shown
	}
	return nil
}

// Secrets returns the moderator's record.
func (s State) Secrets() rules.Secrets { return s.now.secrets }

// HasSecrets reports whether the moderator has entered a deal or a note.
func (s State) HasSecrets() bool {
	for _, text := range s.now.notes {
		if text != "" {
			return true
		}
	}
	return s.Secrets().Dealt()
}

// Trusted returns the record, or none if a real card has shown it to be wrong.
func (s State) Trusted() rules.Secrets { return s.now.trusted(knowing) }

// Seed is different for each rematch.
func (s State) Seed() uint64 { return s.Setup.Seed + uint64(s.now.match)*0x9e3779b97f4a7c15 }

// Seq counts the changes that the whole table could see.
func (s State) Seq() int { return s.seq }

// LastPlayed is the time of the last public entry.
func (s State) LastPlayed() time.Time { return s.now.at }

// AtStart reports whether the first night is still to begin.
func (s State) AtStart() bool {
	table := s.Public()
	return table.Round == 1 && table.Phase == rules.Night && !s.NightBegun
}

// NightUnderWay reports whether a night has been started, and has yet to end.
func (s State) NightUnderWay() bool { return s.NightBegun && s.Public().Phase == rules.Night }

// UnderWay reports whether this deal has begun, and has yet to end.
func (s State) UnderWay() bool { return !s.AtStart() && s.Public().Phase != rules.Over }

// PastTheEnd reports whether anything has been entered about a game since it ended.
func (s State) PastTheEnd() bool {
	return s.now.public.Phase == rules.Over && s.now.before.public.Phase == rules.Over
}

// Unplayed reports a rematch whose first night never began.
func (s State) Unplayed() bool { return s.now.match > 0 && s.AtStart() }

// Discussing reports whether the table is talking over the night.
func (s State) Discussing() bool { return s.Public().Phase == rules.Day }

// Voting reports whether the discussion has come to its vote, by a call or by the clock.
func (s State) Voting() bool {
	return s.Discussing() && (s.VoteCalled || s.Timer.On() && s.Timer.Left() == 0)
}

// DiscussionBegan is when the latest one did.
func (s State) DiscussionBegan() time.Time {
	return s.now.since(func(at *step) bool { return at.day == s.now.day })[0].at
}

// DeckBefore returns the cards of the last deal that got past its first night before this one, or nil.
func (s State) DeckBefore() rules.Deck {
	for d := s.now.earlier; d != nil; d = d.before {
		if table := d.last.public; table.Round > 1 || table.Phase != rules.Night {
			return s.asCalledNow(d.last).public.Deck
		}
	}
	return nil
}

// A Match is one deal of a saved game, as it stood last.
type Match struct {
	File  string    `json:"file"`
	Title string    `json:"title,omitempty"` // of its evening
	At    time.Time `json:"at"`              // of its last public entry
	View

	Size  int             `json:"-"` // how many played, with names or without
	Story []phrase.Phrase `json:"-"` // its recap, once it is over
}

// Matches lists the game's finished deals and its current one, oldest first, under the players' latest names.
// Only a finished deal's secrets are used, to name its winners.
func (s State) Matches() []Match { return slices.Collect(s.EachMatch) }

// EachMatch is [State.Matches], one at a time.
func (s State) EachMatch(yield func(Match) bool) {
	endings := s.now.endings()
	for i, last := range endings {
		seq := s.seq
		if last != s.now {
			if last.public.Phase != rules.Over {
				continue
			}
			seq = endings[i+1].deal()[0].seqBefore
		}
		if !yield(s.match(s.asCalledNow(last).underNames(s.now.people), seq)) {
			return
		}
	}
}

func (s State) match(last *step, seq int) Match {
	m := Match{
		File:  s.Path,
		Title: s.Title,
		At:    last.at.Truncate(time.Second),
		Size:  last.public.Deck.Players(),
	}
	if last.public.Phase == rules.Over {
		m.View = last.view(knowing)
		m.Story = recap(last, knowing)
	} else {
		m.View = s.View() // only the current deal can be unfinished
	}
	m.Seq = seq
	return m
}
