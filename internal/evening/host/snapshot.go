package host

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/internal/store"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Snapshot is the evening at one moment, secrets included. It never changes.
type Snapshot struct {
	Activity Activity
	FirstRun bool
	Game     *game.State // nil in the lobby
	Stage    *stage.Stage
	Outlet   settings.Outlet
	Finale   Finale
	// IsPastStory says that the finale has had its story, or passed it over.
	IsPastStory bool
	show.Status
	// Sampling says that there is a Show, and that it is no part of the game.
	Sampling bool

	Told    phrase.Phrase  // what the last command undid
	Binned  []store.Binned // what it put in the bin
	Notices []Notice
	Turn    int // grows with everything that could make a choice stale

	env                    Environment
	latest                 func() Latest
	past                   func() Past
	numbers                numberings
	plays                  plays
	flags, config, unsaved settings.Choices
	heard                  scripting.Heard
	layouts                *layouts
	probed                 <-chan struct{}
	lastNotice             int
}

func (e *evening) snapshot() Snapshot {
	s := Snapshot{
		Activity:    e.activity,
		FirstRun:    e.firstRun,
		Stage:       e.stage,
		Outlet:      e.outputs.outlet,
		Status:      e.outputs.current().Status(),
		Told:        e.told,
		Binned:      e.binned,
		numbers:     e.numbers,
		Notices:     slices.Clone(e.notices.list),
		Turn:        e.turn,
		env:         e.env,
		Finale:      e.ending.finale,
		IsPastStory: e.ending.isPastStory,
		latest:      e.latest,
		past:        e.past,
		plays:       e.plays,
		flags:       e.flags,
		config:      e.config,
		unsaved:     e.unsaved,
		heard:       e.heard().all,
		layouts:     e.layouts,
		probed:      e.outputs.probed,
		lastNotice:  e.notices.last,
	}
	s.Sampling = e.outputs.sampling && s.Show != nil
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

// VotesHidden reports whether the table has chosen to do without earlier votes until the end.
func (s Snapshot) VotesHidden() bool {
	return s.Stage.Settings.HideVotes && s.Public().Phase != rules.Over
}

// HasNotice reports whether the moderator is being told of such a thing.
func (s Snapshot) HasNotice(code NoticeCode) bool {
	return slices.ContainsFunc(s.Notices, func(n Notice) bool { return n.Code == code })
}

// Outlets lists the places that the sound can go to.
func (s Snapshot) Outlets() []settings.Outlet { return slices.Clone(s.env.Outlets) }

// Audible reports whether the narration makes any sound.
func (s Snapshot) Audible() bool { return s.Outlet == settings.Speaker || s.Outlet == settings.Browser }

// File returns the path of the game being played, or "".
func (s Snapshot) File() string {
	if s.Game == nil {
		return ""
	}
	return s.env.Store.Abs(s.Game.Path)
}

// Deck returns what a new game would be dealt from: the table's own deck if it
// is for so many players, and otherwise the usual one. A deck that a flag
// names has to fit.
func (s Snapshot) Deck(players int) (rules.Deck, error) {
	own, _ := s.Stage.OwnDeck() // one that this narrator cannot deal has had its notice
	if own != nil && (own.Players() == players || s.flags.Has(settings.Deck)) {
		return own, own.Seats(players)
	}
	return game.UsualDeck(s.Stage.Roles, players, s.Stage.Settings.HouseDeck)
}

// NextDeck returns what a rematch would be dealt from.
func (s Snapshot) NextDeck(players int) (rules.Deck, error) {
	return s.Game.NextDeck(players, s.Stage.Roles, s.Stage.Settings.HouseDeck)
}

// LostTurns warns of the roles in play that have lost their turn.
func (s Snapshot) LostTurns() []phrase.Phrase {
	if s.Game == nil {
		return nil
	}
	return s.Stage.LostTurns(s.Public().Unseen(), s.Game.Setup.Wakes)
}

// nextNight returns the moment of the night that can begin now, as it is begun unless it is asked for afresh.
func (s Snapshot) nextNight() (m narrator.Moment, possible bool) {
	if s.Game == nil {
		return m, false
	}
	m, possible = s.Game.NightMoment()
	m.Heard = s.heard
	return m, possible
}

// moment is a scene at the table as it is now.
func (s Snapshot) moment(id scene.ID) narrator.Moment {
	if s.Game == nil {
		return stage.At(id, rules.Public{})
	}
	m := s.Game.Moment(id)
	m.Heard = s.heard
	return m
}

// ComingNight is the track that a bare [Dusk] would play, or nil. It is as
// public as the room that will hear it.
func (s Snapshot) ComingNight() *show.Track {
	moment, possible := s.nextNight()
	if !possible || s.Activity == EyesShut {
		return nil
	}
	night := s.layOut(settings.Browser, moment)
	if night.err != nil {
		return nil // playing it says why
	}
	return new(night.track())
}

// Sound finds the part of a track with this key, if it is playing or coming.
func (s Snapshot) Sound(key string) (show.Part, error) {
	if s.Music != nil && s.Music.Part.Key == key {
		return s.Music.Part, nil
	}
	if part, found := partOf(s.Track, key); found {
		return part, nil
	}
	if part, found := partOf(s.ComingNight(), key); found {
		return part, nil
	}
	return show.Part{}, problem.NotFound.Errorf("there is no such sound now")
}

// Picture finds the JPEG file of one of the narrator's roles, by its key.
func (s Snapshot) Picture(key string) ([]byte, error) {
	for _, role := range s.Stage.Roles {
		if picture := s.Stage.Pack.Picture(role.ID); key != "" && picture.Key == key {
			return picture.JPEG, nil
		}
	}
	return nil, problem.NotFound.Errorf("there is no such picture now")
}

func partOf(t *show.Track, key string) (show.Part, bool) {
	if t == nil {
		return show.Part{}, false
	}
	i := slices.IndexFunc(t.Parts, func(part show.Part) bool { return part.Key == key })
	if i < 0 {
		return show.Part{}, false
	}
	return t.Parts[i], true
}
