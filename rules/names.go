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
	names := t.Names()
	names[m.Seat] = m.Name
	renamed, err := t.Renamed(names)
	*t = renamed
	return err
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

// TidyNames drops stray blanks, and refuses names that could be mistaken for
// each other, for a seat or for a word of the game.
func TidyNames(typed []string) ([]string, error) {
	var names, keys []string
	for _, name := range typed {
		name = words.Tidy(name)
		key := words.Fold(name)
		_, notNumber := strconv.Atoi(key)
		switch {
		case key == "":
			return nil, refuse(BadName, "player %d has an empty name", len(names)+1)
		case utf8.RuneCountInString(name) > longestName:
			return nil, refuse(
				BadName,
				"the name starting %.20q is too long: the limit is %d characters",
				name,
				longestName,
			)
		case !utf8.ValidString(name) || strings.ContainsFunc(name, words.IsControl):
			return nil, refuse(BadName, "the name %+q has a control character or broken text in it", name)
		case key == "skip" || key == "none" || key == "split":
			return nil, refuse(
				BadName,
				"%q already means something in a vote or at dawn: add an initial, or use a nickname",
				name,
			)
		case notNumber == nil:
			return nil, refuse(BadName, "%q would be taken for a seat number: add a letter", name)
		case slices.Contains(keys, key):
			return nil, refuse(BadName, "two players are called %q: add an initial to one", name)
		}
		names = append(names, name)
		keys = append(keys, key)
	}
	return names, nil
}

// Names returns everyone's name, by seat.
func (t Table) Names() []string {
	names := make([]string, len(t.players))
	for i, p := range t.players {
		names[i] = p.Name
	}
	return names
}

// Find returns the seat that typed means: a name in any case or Unicode
// form, a seat number from 1, or the start of just one name.
func (t Table) Find(typed string) (Seat, error) {
	if i := slices.Index(t.Names(), typed); i >= 0 {
		return Seat(i), nil
	}
	key := words.Fold(typed)
	bare := words.Bare(typed)
	if n, err := strconv.Atoi(key); err == nil {
		return Seat(n - 1), t.seated(Seat(n - 1))
	}
	for _, matches := range []func(Player) bool{
		func(p Player) bool { return words.Fold(p.Name) == key },
		func(p Player) bool { return words.Bare(p.Name) == bare },
		func(p Player) bool { return bare != "" && strings.HasPrefix(words.Bare(p.Name), bare) },
	} {
		found := t.seats(matches)
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			var names []string
			for _, s := range found {
				names = append(names, t.players[s].Name)
			}
			return Nobody, refuse(BadName, "%q could be %s", typed, phrase.Or(names))
		}
	}
	return Nobody, refuse(BadName, "nobody here is called %q: %s", typed, words.Suggest(typed, t.Names()))
}
