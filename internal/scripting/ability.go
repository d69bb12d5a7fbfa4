package scripting

import (
	"regexp"

	"deceivers/internal/phrase"
	"deceivers/internal/yamlfile"
)

// An Effect is what an ability may do to the table. One that only looks has none.
type Effect string

// The effects.
const (
	PlacesSkull Effect = "places-skull"
	MovesSkull  Effect = "moves-skull"
	LiftsSkull  Effect = "lifts-skull" // to look under it
	SwapsOwn    Effect = "swaps-own"
	SwapsOthers Effect = "swaps-others"
	Anything    Effect = "anything"
)

var effects = []Effect{PlacesSkull, MovesSkull, LiftsSkull, SwapsOwn, SwapsOthers, Anything}

// Swaps reports whether cards may change hands.
func (e Effect) Swaps() bool { return e == SwapsOwn || e == SwapsOthers || e == Anything }

func (e Effect) touchesSkull() bool {
	return e == PlacesSkull || e == MovesSkull || e == LiftsSkull || e == Anything
}

// An Ability is something that any role can be given to do at night.
type Ability struct {
	ID     string
	About  string
	Effect Effect
}

// The abilities that the compiler itself knows.
const (
	// Call only wakes the role, so it fits whatever a sheet says.
	Call = "call"
	// Own is a turn that a script spells out, without saying what it does.
	Own = "own"
)

type ability struct {
	Ability
	at    yamlfile.Place
	steps []Step
}

// Abilities lists them in the order that they were written.
func (s *Script) Abilities() []Ability {
	all := make([]Ability, len(s.abilities))
	for i, a := range s.abilities {
		all[i] = a.Ability
	}
	return all
}

func (s *Script) ability(id string) (ability, bool) {
	if i, found := s.abilityAt[id]; found {
		return s.abilities[i], true
	}
	return ability{}, false
}

var abilityID = regexp.MustCompile(`^[a-z][a-z0-9-]{0,31}$`)

const mostAbilities = 100

func (p *parser) ability(f yamlfile.Field) {
	// A narrator that is never given a sheet has no use for the built-in abilities' lines.
	p.optional = p.builtIn
	defer func() { p.optional = false }()

	a := ability{Ability: Ability{ID: f.Name, About: f.Name}, at: f.Key.Place}
	for _, part := range f.Value.Fields("about", "effect", "steps") {
		switch part.Name {
		case "about":
			a.About = part.Value.Text()
		case "effect":
			a.Effect = yamlfile.Choose(part.Value, phrase.New("effect"), effects)
		default:
			a.steps = p.steps(part.Value)
		}
	}
	s := p.script
	i, found := s.abilityAt[a.ID]
	switch {
	case !abilityID.MatchString(a.ID) || a.ID == Own:
		f.Key.Fail("an ability's id is up to 32 small letters, digits and dashes, and is not %q", Own)
	case a.steps == nil:
		f.Key.Fail(`the ability %s does nothing: add "steps:" under it`, a.ID)
	case found:
		s.abilities[i] = a
	case len(s.abilities) == mostAbilities:
		f.Key.Fail("there are more than %d abilities: that is the limit", mostAbilities)
	default:
		s.abilityAt[a.ID] = len(s.abilities)
		s.abilities = append(s.abilities, a)
	}
}

func (p *parser) abilityNamed(v yamlfile.Value) string {
	return yamlfile.Choose(v, phrase.New("ability"), p.script.abilityIDs())
}

// abilityIDs lists what a turn can be said to do.
func (s *Script) abilityIDs() []string {
	var ids []string
	for _, a := range s.abilities {
		ids = append(ids, a.ID)
	}
	return append(ids, Own)
}
