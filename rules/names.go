package rules

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
)

const longestName = 60

// Rename corrects a player's name.
type Rename struct {
	Seat Seat
	Name string
}

func (m Rename) apply(t *Table) error {
	if err := t.seated(m.Seat); err != nil {
		return err
	}
	names := t.namesAt(t.seats(func(Player) bool { return true }))
	names[m.Seat] = m.Name
	renamed, err := t.Renamed(names)
	if err != nil {
		return err
	}
	*t = renamed
	return nil
}

// Renamed returns the table with these names, one a seat. They change all at once, so two players can trade theirs.
// With a [*Refusal], it is the same table.
func (t Table) Renamed(names []string) (Table, error) {
	if err := t.deck.Seats(len(names)); err != nil {
		return t, err
	}
	names, err := TidyNames(names)
	if err != nil {
		return t, err
	}
	t.players = slices.Clone(t.players)
	for seat, name := range names {
		t.players[seat].Name = name
	}
	return t, nil
}

// TidyNames drops stray blanks and direction marks, and refuses names that could be
// mistaken for each other, for a seat or for a word of the game.
func TidyNames(typed []string) ([]string, error) {
	var names []string
	taken := map[string]bool{}
	for i, asTyped := range typed {
		name := words.Tidy(asTyped)
		key := words.Fold(name)
		if key == "" {
			return nil, refuse(BadName, "player %d has an empty name", i+1)
		}
		if err := checkName(asTyped); err != nil {
			return nil, err
		}
		if taken[key] {
			return nil, refuse(BadName, "two players are called %s: add an initial to one", quoted(name))
		}
		taken[key] = true
		names = append(names, name)
	}
	return names, nil
}

// checkName refuses a name that would be wrong at any table.
func checkName(typed string) error {
	name := words.Tidy(typed)
	key := words.Fold(name)
	_, isNumber := seatNumber(name)
	switch {
	case utf8.RuneCountInString(name) > longestName:
		start := string([]rune(name)[:20])
		return refuse(
			BadName,
			"the name starting %s is too long: the limit is %d characters",
			quoted(start),
			longestName,
		)
	case !utf8.ValidString(typed) || strings.ContainsFunc(name, words.IsControl):
		return refuse(BadName, "the name %s has a control character or broken text in it: type it again", quoted(name))
	case key == "skip" || key == "none" || key == "split":
		return refuse(BadName,
			"%s already means something in a vote or at dawn: add an initial, or use a nickname", quoted(name))
	case isNumber:
		return refuse(BadName, "%s would be taken for a seat number: add a letter", quoted(name))
	}
	return nil
}

// quoted shows a name as people read it. The verb %q would spell the joiners of Persian and of emoji as escapes.
func quoted(name string) string { return `"` + words.Line(words.Tidy(name)) + `"` }

// seatNumber reads a seat as people count them, from 1.
func seatNumber(typed string) (Seat, bool) {
	n, err := strconv.Atoi(words.Fold(typed))
	return Seat(n - 1), err == nil
}

// Names returns everyone's name, by seat, or nil if the seats have none.
func (t Table) Names() (names []string) {
	for _, p := range t.players {
		if p.Name != "" {
			names = append(names, p.Name)
		}
	}
	return names
}

// Find returns the seat that typed means: a name in any case or Unicode
// form, a seat number from 1, or the start of just one name.
func (t Table) Find(typed string) (Seat, error) {
	if i := slices.Index(t.Names(), typed); i >= 0 {
		return Seat(i), nil
	}
	if seat, isNumber := seatNumber(typed); isNumber {
		return seat, t.seated(seat)
	}
	key := words.Fold(typed)
	bare := words.Bare(typed)
	closestFirst := []func(Player) bool{
		func(p Player) bool { return words.Fold(p.Name) == key },
		func(p Player) bool { return words.Bare(p.Name) == bare },
		func(p Player) bool { return bare != "" && strings.HasPrefix(words.Bare(p.Name), bare) },
	}
	for _, matches := range closestFirst {
		found := t.seats(matches)
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return Nobody, refuse(BadName, "%s could be %s", quoted(typed), phrase.Or(t.namesAt(found)))
		}
	}
	return Nobody, refuse(BadName, "nobody here is called %s: %s", quoted(typed), words.Suggest(typed, t.Names()))
}

func (t Table) namesAt(seats []Seat) []string {
	names := make([]string, len(seats))
	for i, s := range seats {
		names[i] = t.players[s].Name
	}
	return names
}
