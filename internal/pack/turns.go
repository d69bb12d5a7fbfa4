package pack

import (
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// The nights that a house role may wake on.
const (
	EveryNight     = "every"
	FirstNightOnly = "first"
)

// partsOf is empty for a role that is only given a name.
func partsOf(role yamlfile.Field) []yamlfile.Field {
	if !role.Value.IsMap() {
		return nil
	}
	return role.Value.Fields()
}

// readTurns finds those of the house roles. Whether an ability exists is for the script to say.
func readTurns(roles rules.Roles, fields []yamlfile.Field) (turns []scripting.HouseTurn) {
	for _, f := range fields {
		t := scripting.HouseTurn{Turn: scripting.Turn{Role: roleID(f.Name)}}
		for _, part := range partsOf(f) {
			readTurnsPart(&t, part, roles)
		}
		switch {
		case t.Ability != "":
			turns = append(turns, t)
		case t.Before != "" || t.FirstNight || t.Time != 0:
			f.Key.Fail(`say what %s does at night, such as "does: centre-card" or "does: own"`, t.Role)
		}
	}
	return turns
}

func readTurnsPart(t *scripting.HouseTurn, part yamlfile.Field, roles rules.Roles) {
	switch part.Name {
	case "does":
		t.Ability = string(roleID(part.Value.Text()))
	case "before":
		role, err := roles.Find(part.Value.Text())
		part.Value.Check(err)
		t.Before = role.ID
	case "nights":
		nights := yamlfile.Choose(part.Value, phrase.New("nights"), []string{EveryNight, FirstNightOnly})
		t.FirstNight = nights == FirstNightOnly
	case "time":
		time, err := words.Duration(part.Value.Text(), scripting.ShortestAct, scripting.LongestAct)
		part.Value.Check(err)
		t.Time = time
	}
}

// Turn returns the one that the pack gives a house role, or the zero value.
func (p *Pack) Turn(role rules.RoleID) scripting.HouseTurn {
	if i := slices.IndexFunc(p.Turns, func(t scripting.HouseTurn) bool { return t.Role == role }); i >= 0 {
		return p.Turns[i]
	}
	return scripting.HouseTurn{}
}

// noteWordlessTurns comes after the lines have been found.
func (p *Pack) noteWordlessTurns() {
	for _, t := range p.Turns {
		for _, id := range []string{scripting.WakeLine(t.Role), scripting.SleepLine(t.Role)} {
			if l := p.byKey[words.Key(id)]; t.Ability == scripting.Own && (l == nil || l.own == nil) {
				p.note(Fault{Kind: BadManifest}.Saying("%s has a turn of its own, so add the line %s", t.Role, id))
			}
		}
	}
}
