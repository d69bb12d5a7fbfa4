package scripting

import (
	"slices"
	"strconv"

	"deceivers/rules"
)

// Sheet returns the turns that the night plays with these options. Only a [HouseTurn] has its time.
func (s *Script) Sheet(options map[string]string) Sheet {
	first := s.nightTurns(s.fullTable(1, options))
	later := s.nightTurns(s.fullTable(2, options))
	var sheet Sheet
	for _, t := range slices.Concat(first, later) {
		t.FirstNight = later.Index(t.Role) < 0
		t.Time = s.houseTurn(t.Role).Time
		if sheet.Index(t.Role) < 0 {
			sheet = append(sheet, t)
		}
	}
	return sheet
}

// fullTable returns the facts of a night with every role in play.
func (s *Script) fullTable(round int, options map[string]string) Facts {
	table := rules.Public{Round: round, Phase: rules.Night}
	for _, role := range s.roles {
		table.Deck = append(table.Deck, rules.Stack{Role: role, Copies: 1})
	}
	f := s.tableFacts(Moment{Table: table}, Choices{Wording: Full, Options: options})
	f[factPlayers] = strconv.Itoa(rules.MostPrinted)
	return f
}

// Effect returns what a turn may do. One that a script spells out is taken to do
// what the built-in turn of that role does.
func (s *Script) Effect(t Turn) Effect {
	a, _ := s.ability(s.abilityOf(t))
	if t.Role == rules.Killer && a.Effect == Anything {
		return PlacesSkull
	}
	return a.Effect
}

// abilityOf is empty for a turn that a script spells out, of a role that has no built-in one.
func (s *Script) abilityOf(t Turn) string {
	if t.Ability == Own {
		return s.usual[t.Role]
	}
	return t.Ability
}

// nightTurns lists the turns that the night plays, given some facts.
func (s *Script) nightTurns(f Facts) Sheet { return s.turnsIn(s.scenes[nightScene].steps, f) }

func (s *Script) turnsIn(steps []Step, f Facts) Sheet {
	var turns Sheet
	for _, st := range steps {
		switch {
		case !st.Applies(f):
		case st.Verb != VerbRole:
			turns = append(turns, s.turnsIn(s.Inside(st), f)...)
		case f.InPlay(st.Role()) && len(st.Steps) > 0:
			turns = append(turns, Turn{Role: st.Role(), Ability: s.declared(st.Steps, f, Own)})
		}
	}
	return turns
}

// declared returns the ability that the last "does" among a turn's steps names, or else the one given.
func (s *Script) declared(steps []Step, f Facts, ability string) string {
	for _, st := range steps {
		switch {
		case !st.Applies(f):
		case st.Verb == VerbDoes:
			ability = st.Name
		default:
			ability = s.declared(s.Inside(st), f, ability)
		}
	}
	return ability
}
