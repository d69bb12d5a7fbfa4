package scripting

import (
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
	Time       time.Duration // to act, unless zero; it wins over the table's setting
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

// Turn returns a role's, or the zero Turn if it sleeps.
func (sh Sheet) Turn(role rules.RoleID) Turn {
	if i := sh.Index(role); i >= 0 {
		return sh[i]
	}
	return Turn{}
}

// Index returns the place of a role's turn, or -1 if it sleeps.
func (sh Sheet) Index(role rules.RoleID) int {
	return slices.IndexFunc(sh, func(t Turn) bool { return t.Role == role })
}

var (
	betweenTurns = regexp.MustCompile(`[,;\n，]`)
	turnParts    = regexp.MustCompile(`^([^=:]+)[=:]([^:]+)(.*)$`) // role, ability, details
	turnDetail   = regexp.MustCompile(`\d+:\d\d|[^:]+`)            // a time may have a colon of its own
)

// ParseSheet reads turns such as "killer=skull,lawyer=see-killer:first,thief=swap:12s".
func (s *Script) ParseSheet(typed string) (Sheet, error) {
	var sheet Sheet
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

func (s *Script) parseTurn(item string) (Turn, error) {
	m := turnParts.FindStringSubmatch(item)
	if m == nil {
		return Turn{}, problem.BadInput.Errorf("%q is not a turn: write ROLE=ABILITY, such as killer=skull", item)
	}
	role, err := s.roles.Find(strings.TrimSpace(m[1]))
	if err != nil {
		return Turn{}, err
	}
	british := strings.Replace(words.Fold(m[2]), "center", "centre", 1)
	ability, err := words.Choose(phrase.New("ability"), british, s.abilityIDs())
	if err != nil {
		return Turn{}, err
	}
	t := Turn{Role: role.ID, Ability: ability}
	for _, detail := range turnDetail.FindAllString(m[3], -1) {
		detail = words.Fold(detail)
		switch {
		case detail == "first":
			t.FirstNight = true
		case detail == "every":
			t.FirstNight = false
		case strings.ContainsAny(detail, "0123456789"):
			t.Time, err = words.Duration(detail, ShortestAct, LongestAct)
		default:
			err = problem.BadInput.Errorf("in %q, what follows the ability is first, or a time such as 12s", item)
		}
		if err != nil {
			return Turn{}, err
		}
	}
	return t, nil
}
