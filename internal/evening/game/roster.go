package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// Names reads a list of names as people type it. Blanks part them too, so a name with one needs quotes.
func Names(typed string) ([]string, error) {
	all, err := Words(typed)
	var names []string
	for _, w := range all {
		switch {
		case w.Sign != 0:
			return nil, problem.BadInput.Errorf("put quotes around a name that has %c in it", w.Sign)
		case w.Quoted:
			names = append(names, words.CommaList(w.Text)...)
		default:
			names = append(names, words.People(w.Text)...)
		}
	}
	return names, err
}

// QuoteNames writes names so that [Names] reads them as they are.
func QuoteNames(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		if !slices.Equal(words.CommaList(name), []string{name}) {
			name = `"` + name + `"`
		}
		quoted[i] = Quote(name)
		if !slices.Equal(words.People(name), []string{name}) {
			quoted[i] = quote(name)
		}
	}
	return strings.Join(quoted, " ")
}

// roster reads a rematch's names. Someone who is at the table already keeps their spelling.
func (r *reading) roster(typed string, stored bool) (names []string) {
	var err error
	if stored {
		for _, w := range r.rest {
			names = append(names, w.Text)
		}
	} else if names, err = Names(typed); err == nil {
		names, err = rules.TidyNames(names)
	}
	r.rest = nil
	if names == nil {
		r.fail(cmp.Or(err, errUsage))
	}
	for i, name := range names {
		if seat := slices.IndexFunc(
			r.table.Names(),
			func(old string) bool { return words.Fold(old) == words.Fold(name) },
		); seat >= 0 &&
			!stored {
			names[i] = r.table.Names()[seat]
		}
		r.spell(names[i])
	}
	return names
}

// NextDeck returns the cards for a rematch of so many players. A printed deck
// follows their number, with new cards named as in roles; any other gains or loses Hotel Guests.
func (s State) NextDeck(players int, roles rules.Roles) (rules.Deck, error) {
	deck := s.Public().Deck
	if players == deck.Players() {
		return deck, nil
	}
	var known rules.Roles
	for _, role := range slices.Concat(roles, deck.Roles()) {
		if _, listed := known.Get(role.ID); !listed {
			if deck.Copies(role.ID) > 0 {
				role = deck.Role(role.ID)
			}
			known = append(known, role)
		}
	}
	if printed, _ := known.PrintedDeck(deck.Players()); SameCards(printed, deck) {
		return known.PrintedDeck(players)
	}
	guests := deck.Copies(rules.Guest) + players - deck.Players()
	if guests < 0 {
		return nil, problem.BadInput.Errorf(
			"this deck is for at least %d players, even without its Hotel Guests: choose another in the lobby",
			players-guests,
		)
	}
	list := fmt.Sprintf("%s=%d", rules.Guest, guests)
	for _, stack := range deck {
		if stack.ID != rules.Guest {
			list += fmt.Sprintf(",%s=%d", stack.ID, stack.Copies)
		}
	}
	return known.ParseDeck(list)
}

// SameCards reports whether two decks have the same copies of each role.
func SameCards(a, b rules.Deck) bool { return more(a, b) == nil && more(b, a) == nil }

// more returns the cards that a has beyond b.
func more(a, b rules.Deck) (extra rules.Deck) {
	for _, stack := range a {
		stack.Copies -= b.Copies(stack.ID)
		if stack.Copies > 0 {
			extra = append(extra, stack)
		}
	}
	return extra
}

// Cards lists a deck.
func Cards(deck rules.Deck) phrase.List {
	var cards []phrase.Phrase
	for _, stack := range deck {
		if stack.Copies > 1 {
			cards = append(cards, say("%s\u00a0×%d", stack.Name, stack.Copies))
		} else {
			cards = append(cards, phrase.Verbatim(stack.Name))
		}
	}
	return phrase.Commas(cards)
}

// CardChanges says what to add to one deck, and take out of it, to make the next.
func CardChanges(from, to rules.Deck) (changes []phrase.Phrase) {
	if added := more(to, from); added != nil {
		changes = append(changes, say("Add to the cards: %s.", Cards(added)))
	}
	if removed := more(from, to); removed != nil {
		changes = append(changes, say("Take out: %s.", Cards(removed)))
	}
	return changes
}

// Staying parts the players into those who are still here and those who went home.
func (s State) Staying() (here, home []string) {
	for _, p := range s.Table().Players() {
		if s.now.wentHome(p.Name) {
			home = append(home, p.Name)
		} else {
			here = append(here, p.Name)
		}
	}
	return here, home
}

// wentHome counts a player who was out already, and so has another fate.
func (s *step) wentHome(name string) bool {
	return slices.ContainsFunc(s.deal(), func(at *step) bool {
		left, ok := at.entry.move.(rules.Leave)
		return ok && s.table.Player(left.Seat).Name == name
	})
}

// Everyone lists all who have sat at this table, under their latest names, those who sat there last first.
func (s State) Everyone() (names []string) {
	corrected := map[string]bool{}
	for at := s.now; at != nil; at = at.before {
		for _, name := range at.table.Names() {
			if !corrected[name] && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if rename, ok := at.entry.move.(rules.Rename); ok {
			corrected[at.before.table.Player(rename.Seat).Name] = true
		}
	}
	return names
}

// Unplayed reports a rematch whose first night never began.
func (s State) Unplayed() bool { return s.now.match > 0 && s.AtStart() }
