package show

import (
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Touch is a cue for a player who cannot hear the night. Like the sound, it is given for every turn, whoever holds it.
type Touch struct {
	At narrator.Samples `json:"at"`
	Signal
}

// A Signal is one pattern, which a phone vibrates or a helper taps.
type Signal struct {
	Means   phrase.Phrase `json:"means"`
	Feels   phrase.Phrase `json:"feels"`
	Helper  phrase.Phrase `json:"helper"`  // what to do now
	Pattern []int         `json:"pattern"` // milliseconds on, off, on and so on
}

// Phrase teaches it in a line.
func (s Signal) Phrase() phrase.Phrase { return phrase.New("%s (%s)", s.Means, s.Feels) }

// In milliseconds.
const (
	shortBuzz = 180
	longBuzz  = 900
	buzzGap   = 260
)

func buzzes(count, length int) []int { return slices.Repeat([]int{length, buzzGap}, count)[:2*count-1] }

var (
	turnEnds = Signal{
		Means:   phrase.New("The turn is over: eyes shut"),
		Feels:   phrase.New("one long"),
		Helper:  phrase.New("Press the shoulder once, slowly"),
		Pattern: buzzes(1, longBuzz),
	}
	startsAgain = Signal{
		Means:   phrase.New("The night starts again: eyes shut, and do nothing twice"),
		Feels:   phrase.New("long, short, long"),
		Helper:  phrase.New("Rub the shoulder"),
		Pattern: []int{longBuzz, buzzGap, shortBuzz, buzzGap, longBuzz},
	}
	dawnBreaks = Signal{
		Means:   phrase.New("Dawn: eyes open"),
		Feels:   phrase.New("three long"),
		Helper:  phrase.New("Press the shoulder three times, slowly"),
		Pattern: buzzes(3, longBuzz),
	}
)

// turnOrder lists the roles that have a turn. Each keeps its place whatever the deck, so a pattern is learnt once.
func turnOrder(sheet scripting.Sheet) (roles []rules.RoleID) {
	for _, turn := range sheet {
		roles = append(roles, turn.Role)
	}
	return roles
}

func turnBegins(role rules.Role, place int) Signal {
	return Signal{
		Means:   phrase.New("%s: eyes open", role.Name),
		Feels:   phrase.New("%d short", place),
		Helper:  phrase.Count("Tap the shoulder %d time", "Tap the shoulder %d times", place),
		Pattern: buzzes(place, shortBuzz),
	}
}

// Signals lists those of a game, for learning them.
func Signals(sheet scripting.Sheet, deck rules.Deck) (all []Signal) {
	for i, role := range turnOrder(sheet) {
		if deck.Copies(role) > 0 {
			all = append(all, turnBegins(deck.Role(role), i+1))
		}
	}
	return append(all, turnEnds, dawnBreaks, startsAgain)
}

// Touches lists the show's, in order. Only a night has any, or the practice for one.
func (s Show) Touches() (all []Touch) {
	if !slices.Contains([]scene.ID{scene.Night, scene.Practice, scene.WakeEveryone}, s.Scene()) {
		return nil
	}
	deck := s.Timeline.Moment.Table.Deck
	order := turnOrder(s.stage.Sheet)
	cues := s.Timeline.Cues
	if s.Scene() == scene.Night && s.Timeline.Moment.Again || s.Scene() == scene.Practice {
		all = append(all, Touch{At: narrator.Rate, Signal: startsAgain}) // a second in, when every page has heard of it
	}
	for _, turn := range turnsOf(cues) {
		if !slices.Contains(order, turn.role) { // a script may call a role outside its turns
			order = append(order, turn.role)
		}
		begins := turnBegins(deck.Role(turn.role), slices.Index(order, turn.role)+1)
		all = append(all, Touch{At: turn.start, Signal: begins}, Touch{At: turn.end, Signal: turnEnds})
	}
	// Everyone is woken by the last thing that is said, or if that is in a turn, by the end.
	dawn := Touch{At: s.Timeline.Length - narrator.Rate/2, Signal: dawnBreaks}
	if script := s.Timeline.Script(); len(script) > 0 && script[len(script)-1].Role == "" {
		dawn.At = script[len(script)-1].Start
	}
	return append(all, dawn)
}

// A turn runs from a role's first cue to the end of its time to act, or without one to the end of its last cue.
type turn struct {
	role       rules.RoleID
	start, end narrator.Samples
	acted      bool
}

func turnsOf(cues []narrator.Cue) (turns []turn) {
	var last rules.RoleID
	for _, cue := range cues {
		if cue.Role != "" && cue.Role != last {
			turns = append(turns, turn{role: cue.Role, start: cue.Start})
		}
		last = cue.Role
		if cue.Role == "" {
			continue
		}
		t := &turns[len(turns)-1]
		if cue.Kind == narrator.Act || !t.acted {
			t.end = cue.End()
			t.acted = cue.Kind == narrator.Act
		}
	}
	return turns
}

// Touch returns the one that is being given now, or nil.
func (p Progress) Touch(touches []Touch) *Touch {
	const shownFor = 3 * narrator.Rate
	now := narrator.Samples(p.Position * narrator.Rate)
	for _, t := range slices.Backward(touches) {
		if t.At <= now && now < t.At+shownFor {
			return &t
		}
	}
	return nil
}
