package narrator

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A Turn is one role's entry on a character sheet.
type Turn struct {
	Role       rules.RoleID
	Ability    string
	FirstNight bool          // and no other
	Time       time.Duration // to act, unless zero; it wins over a Style
}

// A Sheet is the night's turns, in order. A role that is not on it sleeps.
type Sheet []Turn

// String writes the sheet as [Script.ParseSheet] reads it.
func (sh Sheet) String() string {
	turns := make([]string, len(sh))
	for i, t := range sh {
		turns[i] = string(t.Role) + "=" + t.Ability
		if t.FirstNight {
			turns[i] += ":first"
		}
		if t.Time > 0 {
			turns[i] += ":" + strconv.FormatFloat(t.Time.Seconds(), 'f', -1, 64) + "s"
		}
	}
	return strings.Join(turns, ",")
}

// Index returns the place of a role's turn, or -1 if it sleeps.
func (sh Sheet) Index(role rules.RoleID) int {
	return slices.IndexFunc(sh, func(t Turn) bool { return t.Role == role })
}

var (
	betweenTurns = regexp.MustCompile(`[,;\n，]`)
	turnParts    = regexp.MustCompile(`^([^=:]+)[=:]([^:]+)(.*)$`)
	turnDetail   = regexp.MustCompile(`\d+:\d\d|[^:]+`)
)

// ParseSheet reads turns such as "killer=skull,lawyer=see-killer:first,thief=swap:12s".
func (s *Script) ParseSheet(typed string) (sheet Sheet, err error) {
	for _, item := range betweenTurns.Split(typed, -1) {
		item = strings.Trim(item, " \t\r.")
		if item == "" {
			continue
		}
		turn, err := s.parseTurn(item)
		if err != nil {
			return nil, err
		}
		if sheet.Index(turn.Role) >= 0 {
			return nil, problem.BadInput.Errorf("%s has two turns: a role has at most one", turn.Role)
		}
		sheet = append(sheet, turn)
	}
	return sheet, nil
}

func (s *Script) parseTurn(item string) (t Turn, err error) {
	m := turnParts.FindStringSubmatch(item)
	if m == nil {
		return t, problem.BadInput.Errorf("%q is not a turn: write ROLE=ABILITY, such as killer=skull", item)
	}
	role, err := s.roles.Find(strings.TrimSpace(m[1]))
	if err != nil {
		return t, err
	}
	t.Role = role.ID
	t.Ability, err = words.Choose(
		phrase.New("ability"),
		strings.Replace(words.Fold(m[2]), "center", "centre", 1),
		s.abilityIDs(),
	)
	if err != nil {
		return t, err
	}
	for _, detail := range turnDetail.FindAllString(m[3], -1) {
		detail = words.Fold(detail)
		switch {
		case detail == "first" || detail == "every":
			t.FirstNight = detail == "first"
		case !strings.ContainsAny(detail, "0123456789"):
			return t, problem.BadInput.Errorf("in %q, what follows the ability is first, or a time such as 12s", item)
		default:
			t.Time, err = words.Duration(detail, ShortestAct, LongestAct)
			if err != nil {
				return t, err
			}
		}
	}
	return t, nil
}

// Sheet returns the turns that the night plays with these options, without their times.
func (s *Script) Sheet(options map[string]string) (sheet Sheet) {
	night := func(round int) Sheet {
		var deck rules.Deck
		for _, role := range s.roles {
			deck = append(deck, rules.Stack{Role: role, Copies: 1})
		}
		f := s.tableFacts(
			Moment{Table: rules.Public{Deck: deck, Round: round, Phase: rules.Night}},
			Style{Wording: Full, Options: options},
		)
		f[factPlayers] = strconv.Itoa(rules.MostPrinted)
		return s.turnsIn(s.scenes[nightScene].steps, f)
	}
	later := night(2)
	for _, t := range slices.Concat(night(1), later) {
		t.FirstNight = later.Index(t.Role) < 0
		if sheet.Index(t.Role) < 0 {
			sheet = append(sheet, t)
		}
	}
	return sheet
}

// Effect returns what a turn may do. One that a script spells out is taken to do
// what the built-in turn of that role does.
func (s *Script) Effect(t Turn) Effect {
	if t.Ability == Own {
		t.Ability = s.usual[t.Role]
	}
	a, _ := s.ability(t.Ability)
	if t.Role == rules.Killer && a.Effect == Anything {
		return PlacesSkull
	}
	return a.Effect
}

// turnsIn lists the turns that some steps come to.
func (s *Script) turnsIn(steps []step, f facts) (turns Sheet) {
	for _, st := range steps {
		switch role := rules.RoleID(st.name); {
		case !st.applies(f):
		case st.verb != verbRole:
			turns = append(turns, s.turnsIn(s.inside(st), f)...)
		case f[roleFact(factInPlay, role)] == "yes" && len(st.steps) > 0:
			turns = append(turns, Turn{Role: role, Ability: cmp.Or(s.declared(st.steps, f), Own)})
		}
	}
	return turns
}

// declared returns the ability that a turn's steps say that it has, or "".
func (s *Script) declared(steps []step, f facts) (id string) {
	for _, st := range steps {
		if st.verb == verbDoes && st.applies(f) {
			id = st.name
		} else if st.applies(f) {
			id = cmp.Or(s.declared(s.inside(st), f), id)
		}
	}
	return id
}

// addTonight adds the facts that follow from the turns that the night would play now.
func (s *Script) addTonight(f facts) {
	skull := false
	swap := false
	note := func(what string, holds bool) {
		if holds {
			f[factTonight+" "+what] = "yes"
		}
	}
	for _, t := range s.turnsIn(s.scenes[nightScene].steps, f) {
		e := s.Effect(t)
		note(turnAfterSkull, skull)
		note(turnAfterSwap, swap)
		note(skullTouched, skull && (e == PlacesSkull || e == MovesSkull || e == LiftsSkull || e == Anything))
		skull = skull || e == PlacesSkull
		swap = swap || e.Swaps()
		note(anySwap, swap)
		f[roleFact(factDoes, t.Role)] = t.Ability
	}
}
