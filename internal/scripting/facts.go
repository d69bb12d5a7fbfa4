package scripting

import (
	"maps"
	"slices"
	"strconv"

	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/rules"
)

// Facts has the value of everything that a condition can ask about.
type Facts map[string]string

// What a condition can ask about, besides the script's options.
const (
	factNight     = "night"
	factPlayers   = "players"
	factWording   = "wording"
	factAgain     = "again"
	factInPlay    = "in-play"
	factInDeck    = "in-deck"
	factPhase     = "phase"
	factCard      = "card"
	factWinner    = "winner"
	factTonight   = "tonight"
	factLastNight = "last-night"
	factWonBy     = "won-by"
	factDoes      = "does"
	factSide      = "side"
	factTaught    = "taught"
)

// No option may have the name of a reserved fact.
var reservedFacts = []string{
	factNight, factPlayers, factWording, factAgain, factInPlay, factInDeck, factPhase, factCard, factWinner,
}

// An unreserved fact gives way to an option of its name, so adding one breaks no script.
var unreservedFacts = append(
	[]string{factTonight, factDoes, factSide, factLastNight, factWonBy, factTaught},
	notedFacts...,
)

// Flags are the values of a fact that can have several at once, or none.
const (
	turnAfterSkull = "turn-after-skull"
	skullTouched   = "skull-touched"
	anySwap        = "swap"
	turnAfterSwap  = "turn-after-swap"
	houseCard      = "house-card"
)

var flags = map[string][]string{
	factTonight:   {turnAfterSkull, skullTouched, anySwap, turnAfterSwap},
	factLastNight: {anySwap},
	factWonBy:     {houseCard},
	factVote:      asStrings(voteTraits),
	factPlayer:    asStrings(playerTraits),
	factWinners:   {allWinners, oneWinner, openWinners, oneUnsaid},
}

const (
	yes = "yes"
	no  = "no"
)

func yesNo(b bool) string {
	if b {
		return yes
	}
	return no
}

// flagFact is where Facts has a yes or a no for one flag.
func flagFact(fact, flag string) string { return fact + " " + flag }

// roleFact is where Facts has a fact about one role.
func roleFact(fact string, role rules.RoleID) string { return fact + " " + string(role) }

// InPlay reports whether a role has its turn.
func (f Facts) InPlay(role rules.RoleID) bool { return f[roleFact(factInPlay, role)] == yes }

// example follows a mistake that happens with these facts, and spells them as a script does.
func (f Facts) example() phrase.Phrase {
	if len(f) == 0 {
		return phrase.Phrase{}
	}
	var entries []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entries = append(entries, name+": "+f[name])
	}
	return phrase.New(" (with %s)", phrase.Commas(entries))
}

// values lists what a fact can be, where the choices are few.
func (s *Script) values(fact string) []string {
	switch fact {
	case factWording:
		return spokenWordings
	case factPhase:
		return asStrings(rules.Phases())
	case factWinner:
		return asStrings(rules.Sides())
	}
	if i, found := s.optionAt[fact]; found {
		return s.options[i].Values
	}
	if fact == factEvent {
		return asStrings(eventKinds)
	}
	return nil
}

// Choices are what a table has settled. An option that is left out has its default.
type Choices struct {
	Wording Wording
	Options map[string]string
}

// Facts works out everything about a moment.
func (s *Script) Facts(m Moment, choices Choices) Facts {
	f := s.tableFacts(m, choices)
	s.addTonight(f)
	f[flagFact(factLastNight, anySwap)] = yesNo(s.couldSwapLastNight(m, choices))
	return f
}

// OfEvent returns the facts as they are while an event is told.
func (f Facts) OfEvent(e Event) Facts {
	told := maps.Clone(f)
	told.addNotes(e.Notes)
	told[factEvent] = string(e.Kind)
	told[factCard] = string(e.Card)
	told[factNight] = strconv.Itoa(e.Round)
	return told
}

// tableFacts are those that do not depend on which turns a night plays.
func (s *Script) tableFacts(m Moment, choices Choices) Facts {
	f := Facts{
		factNight:   strconv.Itoa(m.Table.Round),
		factPlayers: strconv.Itoa(m.Table.Deck.Players()),
		factWording: string(choices.Wording.at(m)),
		factAgain:   yesNo(m.Again),
		factTaught:  yesNo(m.Taught),
		factPhase:   string(m.Table.Phase),
		factCard:    string(m.Card),
		factWinner:  string(m.Table.Winner),

		flagFact(factWonBy, houseCard): yesNo(wonByHouseCard(m)),
	}
	f.addNotes(m.Notes)
	f.addWinners(m)
	f.addSeen(m.Seen, choices.Wording)
	for _, stack := range m.Table.Deck {
		f[roleFact(factInDeck, stack.ID)] = yes
		f[roleFact(factSide, stack.ID)] = string(stack.Side)
		f[roleFact(factInPlay, stack.ID)] = yesNo(m.Table.InPlay(stack.ID))
	}
	for _, o := range s.options {
		f[o.Name] = s.chosen(o, choices)
	}
	return f
}

// chosen is an option's value. One that the script does not offer counts as left out.
func (s *Script) chosen(o option, choices Choices) string {
	if typed, given := choices.Options[o.Name]; given {
		if _, value, err := s.Choose(o.Name, typed); err == nil {
			return value
		}
	}
	return o.Values[0]
}

// wonByHouseCard reports whether a banished house role has just ended the game by its own effect.
func wonByHouseCard(m Moment) bool {
	_, printed := rules.PrintedRoles().Get(m.Card)
	if printed || m.Scene != string(scene.BanishedCard) {
		return false
	}
	effect := m.Table.Deck.Role(m.Card).Banished
	return effect == rules.GuestsWin || effect == rules.SideWins
}

// addTonight adds the facts that follow from the turns that the night would play now.
func (s *Script) addTonight(f Facts) {
	raise := func(flag string) { f[flagFact(factTonight, flag)] = yes }
	skullPlaced := false
	swapped := false
	for _, t := range s.nightTurns(f) {
		effect := s.Effect(t)
		f[roleFact(factDoes, t.Role)] = t.Ability
		if skullPlaced {
			raise(turnAfterSkull)
		}
		if skullPlaced && effect.touchesSkull() {
			raise(skullTouched)
		}
		if swapped {
			raise(turnAfterSwap)
		}
		if effect == PlacesSkull {
			skullPlaced = true
		}
		if effect.Swaps() {
			swapped = true
			raise(anySwap)
		}
	}
}

// couldSwapLastNight goes by the turns that the previous night played. A turn that
// nothing explains may have done anything: a call, or a house role's that has no "does".
func (s *Script) couldSwapLastNight(m Moment, choices Choices) bool {
	if m.Table.Round < 2 {
		return false
	}
	lastNight := Moment{Evening: Evening{Familiar: m.Familiar, Seen: m.Seen}, Table: rules.Public{
		Deck:  m.Table.Deck,
		Round: m.Table.Round - 1,
		Shown: m.ShownLastNight,
		Phase: rules.Night,
	}}
	for _, t := range s.nightTurns(s.tableFacts(lastNight, choices)) {
		unexplained := choices.Wording == Calls || s.abilityOf(t) == ""
		if unexplained || s.Effect(t).Swaps() {
			return true
		}
	}
	return false
}

func asStrings[S ~string](values []S) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = string(v)
	}
	return out
}
