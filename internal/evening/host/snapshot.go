package host

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Snapshot is the evening at one moment, secrets included. It never changes.
type Snapshot struct {
	Activity Activity
	Step     int         // of the guide, from 1
	Game     *game.State // nil in the lobby
	Stage    *stage.Stage
	Show     *show.Progress // nil in silence
	Track    *show.Track    // for a browser to play
	Bed      *show.Bed      // for a browser to play while nothing is said
	Outlet   settings.Outlet
	FirstRun bool
	Past     []game.State    // the saved games as the lobby found them, newest first
	Told     phrase.Phrase   // what the last command undid
	Notices  []phrase.Phrase // for the moderator, until the next command
	Turn     int             // grows with everything that could make a choice stale

	house         Environment
	flags, chosen settings.Settings
	probed        <-chan struct{}
}

func (e *evening) snapshot() Snapshot {
	s := Snapshot{
		Activity: e.activity, Step: e.step, Stage: e.stage, Show: e.performer.Progress(), Track: e.performer.Track(),
		Bed: e.performer.Bed(), Outlet: e.performer.Outlet, FirstRun: e.firstRun,
		Past: e.past, Told: e.told, Notices: slices.Clone(e.notices), Turn: e.turn,
		house: e.house, flags: e.flags, chosen: e.chosen, probed: e.probed,
	}
	if e.game != nil {
		s.Game = new(e.game.State)
	}
	return s
}

// Public returns all that the narrator may know. In the lobby it is empty.
func (s Snapshot) Public() rules.Public {
	if s.Game == nil {
		return rules.Public{}
	}
	return s.Game.Public()
}

// Resumes lists the unfinished games that the lobby offers.
func (s Snapshot) Resumes() (matches []game.Match) {
	const offered = 3
	for _, g := range s.Past {
		if g.Public().Phase != rules.Over && !g.Unplayed() && len(matches) < offered {
			all := g.Matches()
			matches = append(matches, all[len(all)-1])
		}
	}
	return matches
}

// VotesHidden reports whether the table has chosen to do without earlier votes until the end.
func (s Snapshot) VotesHidden() bool {
	return s.Stage.Settings.Get(settings.Votes) == "hidden" && s.Public().Phase != rules.Over
}

// Noticed reports whether the moderator is being told this already.
func (s Snapshot) Noticed(p phrase.Phrase) bool {
	return slices.Contains(phrase.Strings(s.Notices), p.String())
}

// Outlets lists the places that the sound can go to.
func (s Snapshot) Outlets() []settings.Outlet { return slices.Clone(s.house.Outlets) }

// File returns the path of the game being played, or "".
func (s Snapshot) File() string {
	if s.Game == nil {
		return ""
	}
	return s.house.Store.Abs(s.Game.Path)
}

// Deck returns what a new game would be dealt from: the table's own deck if it
// is for so many players, and otherwise the printed one. A deck that a flag
// names has to fit.
func (s Snapshot) Deck(players int) (rules.Deck, error) {
	own, _ := s.Stage.OwnDeck() // one that this narrator cannot deal has had its notice
	if own != nil && (own.Players() == players || s.flags[settings.Deck] != "") {
		return own, own.Seats(players)
	}
	return s.Stage.Roles.PrintedDeck(players)
}

// LostTurns warns of the roles in play that have lost their turn.
func (s Snapshot) LostTurns() []phrase.Phrase {
	if s.Game == nil {
		return nil
	}
	return s.Stage.LostTurns(s.Public().Unseen(), s.Game.Setup.Wakes)
}

// ComingNight is the track that a bare [Dusk] would play, or nil. It is as
// public as the room that will hear it.
func (s Snapshot) ComingNight() *show.Track {
	if s.Public().Phase != rules.Night || s.Activity == EyesShut {
		return nil
	}
	night, err := show.New(
		s.Stage,
		settings.Browser,
		narrator.Moment{Scene: nightScene, Table: s.Public(), Again: s.Game.NightActed},
		s.Game.Seed(),
	)
	if err != nil {
		return nil // playing it says why
	}
	return new(night.Track())
}

// Sound finds the track with this key, if it is playing or coming.
func (s Snapshot) Sound(key string) (*show.Track, error) {
	if s.Bed != nil && s.Bed.Key == key {
		return s.Bed.Track, nil
	}
	for _, t := range []*show.Track{s.Track, s.ComingNight()} {
		if t != nil && t.Key == key {
			return t, nil
		}
	}
	return nil, problem.BadInput.Errorf("there is no such sound now")
}
