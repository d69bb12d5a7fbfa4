package game

import (
	"slices"
	"strings"

	"deceivers/internal/guestlist"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// Names reads a list of names as people type it. Blanks part them too, so a name with one needs quotes.
// The table's language may have its own words for the "and" before the last.
func Names(typed string, and ...string) ([]string, error) {
	all, err := Words(typed)
	if err != nil {
		return nil, err
	}
	var names []string
	for i, w := range all {
		switch {
		case w.Sign != 0:
			return nil, problem.BadInput.Errorf("put quotes around a name that has %c in it", w.Sign)
		case w.Quoted:
			names = append(names, words.CommaList(w.Text)...)
		case i > 0 && i == len(all)-2 && slices.Contains(and, w.Text):
		default:
			list, err := guestlist.Reader{}.Read(w.Text)
			if err != nil {
				return nil, err
			}
			names = append(names, list.Names...)
		}
	}
	return names, nil
}

// QuoteNames writes names so that [Names] reads them as they are.
func QuoteNames(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = quoteName(name)
	}
	return strings.Join(quoted, " ")
}

func quoteName(name string) string {
	const longestAnd = 3
	if !slices.Equal(words.CommaList(name), []string{name}) {
		name = `"` + name + `"`
	}
	couldJoin := len(name) <= longestAnd && name == strings.ToLower(name)
	asList, _ := guestlist.Reader{}.Read(name) // one that is refused needs the quotes too
	if couldJoin || !slices.Equal(asList.Names, []string{name}) {
		return InQuotes(name)
	}
	return Quote(name)
}

// roster reads a rematch's names, which are one a word if the journal spelled them.
func (r *reading) roster(spelled bool) (names []string) {
	if spelled {
		for _, w := range r.rest {
			names = append(names, w.Text)
		}
	} else {
		var err error
		names, err = Names(r.typed, r.and...)
		r.fail(err)
	}
	r.rest = nil
	if names == nil {
		r.fail(errUsage)
	}
	return names
}

// asSeated tidies a rematch's names. Someone who is at the table already keeps their spelling.
func (s *step) asSeated(names []string) ([]string, error) {
	names, err := rules.TidyNames(names)
	for i, name := range names {
		for _, seated := range s.table.Names() {
			if sameName(seated, name) {
				names[i] = seated
			}
		}
	}
	return names, err
}
