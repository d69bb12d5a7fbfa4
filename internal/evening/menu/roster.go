package menu

import (
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A roster is the players of a game that has not begun. As an unfinished
// command it reads "seats VERB AT NAMES...".
type roster struct {
	verb  game.Verb // that will begin the game
	at    int       // the seat that the next name gets
	names []string
}

const seating game.Verb = "seats"

func (r roster) partial() string { return command(seating, r.verb, r.at, game.QuoteNames(r.names)) }

func (r roster) with(names []string, at int) string { return roster{r.verb, at, names}.partial() }

func (r roster) adding(names ...string) string {
	return r.with(slices.Insert(slices.Clone(r.names), r.at, names...), r.at+len(names))
}

func readRoster(rest string) (r roster, err error) {
	r.verb, rest = game.Cut(rest)
	at, list := words.Cut(rest)
	r.names, err = game.Names(list)
	if err == nil {
		r.names, err = rules.TidyNames(r.names)
	}
	r.at, _ = strconv.Atoi(at) // partial wrote it
	r.at = min(max(r.at, 0), len(r.names))
	return r, err
}

// lastTable is whoever was still there at the last game with names.
func lastTable(s host.Snapshot) []string {
	for _, g := range s.Past {
		if here, _ := g.Staying(); g.Named() {
			return here
		}
	}
	return nil
}

// openRoster starts from the table as it is, or was last.
func openRoster(s host.Snapshot) string {
	r := roster{verb: host.NewGame, names: lastTable(s)}
	if s.Game != nil && s.Game.Named() {
		r.verb = game.Rematch
		r.names, _ = s.Game.Staying()
	}
	return r.with(r.names, len(r.names))
}

func (r roster) deck(s host.Snapshot, players int) (rules.Deck, error) {
	if r.verb == game.Rematch && s.Game != nil {
		return s.Game.NextDeck(players, s.Stage.Roles)
	}
	return s.Deck(players)
}

func askRoster(s host.Snapshot, rest string) (Question, error) {
	r, err := readRoster(rest)
	if err != nil {
		return Question{}, err
	}
	sizes := sizes(func(n int) (rules.Deck, error) { return r.deck(s, n) })
	next, fits := slices.BinarySearch(sizes, len(r.names))
	most := sizes[len(sizes)-1]
	if len(r.names) > rules.MostPlayers {
		return Question{}, problem.BadInput.Errorf(
			"that makes %d players, and no deck is for more than %d",
			len(r.names),
			rules.MostPlayers,
		)
	}
	q := Question{ID: Roster, Text: say("Who is playing?"), Selected: NoChoice}
	for seat := range r.names {
		q.Rows = append(q.Rows, r.row(seat))
	}
	switch deck, _ := r.deck(s, len(r.names)); {
	case len(r.names) == 0:
		q.explain(say("Go round the table: one name at a time, or a whole list."))
	case len(r.names) > most:
		q.explain(say("This deck is for at most %d players.", most))
	case !fits:
		q.explain(say("At least %d more.", sizes[next]-len(r.names)))
	default:
		q.explain(r.cards(s, deck)...)
		q.Selected = 0
		q.offer(
			Choice{
				Label:   say("Begin with %d players", len(r.names)),
				Command: command(r.verb, game.QuoteNames(r.names)),
				Name:    "begin",
				Primary: true,
			},
		)
	}
	if len(r.names) < most {
		q.Input = &Input{
			Label:  say("Player %d", r.at+1),
			Action: say("Add"),
			More:   true,
			Stay:   true,
			finish: func(text string) string { return r.adding(words.People(asCommas(text, s.Stage.Menus()))...) },
		}
		r.offerRegulars(&q, s)
	}
	r.offerSplits(&q)
	if len(r.names) > 1 {
		empty := edit("clear", "", say("Clear the table"), true, func() string { return r.with(nil, 0) })
		if q.Input == nil {
			empty.Key = "x" // a number would look like a seat's
		}
		q.offer(empty)
	}
	return q, nil
}

// asCommas reads the word that ends a list in the table's language, as in "Ana, Luis y Marta".
func asCommas(list string, menus languages.Menus) string {
	items := strings.Fields(list)
	for i := 1; i < len(items)-1 && !strings.ContainsAny(list, `"“`); i++ {
		if joined := strings.Join(items[i-1:i+2], " "); menus.Say("%s and %s", items[i-1], items[i+1]) == joined {
			list = strings.Replace(list, joined, items[i-1]+", "+items[i+1], 1)
		}
	}
	return list
}

func (r roster) cards(s host.Snapshot, deck rules.Deck) []phrase.Phrase {
	if r.verb == game.Rematch && s.Game != nil {
		if changes := game.CardChanges(s.Public().Deck, deck); changes != nil {
			return changes
		}
		return []phrase.Phrase{say("The cards stay the same.")}
	}
	if own, _ := s.Stage.OwnDeck(); own != nil && own.Players() != deck.Players() {
		return []phrase.Phrase{say("Your own deck is for %d, so these would get the printed one.", own.Players())}
	}
	return []phrase.Phrase{say("In the order that they sit.")}
}

func (r roster) row(seat int) Row {
	name := r.names[seat]
	n := len(r.names)
	moved := func(by int) func() string {
		return func() string { // the table is round
			rest := slices.Delete(slices.Clone(r.names), seat, seat+1)
			return r.with(slices.Insert(rest, (seat+by+n)%n, name), n)
		}
	}
	before := edit(
		"before "+name,
		"+",
		say("Seat someone before %s", name),
		true,
		func() string { return r.with(r.names, seat) },
	)
	before.Current = r.at == seat
	if before.Current {
		before.Command = r.with(r.names, n)
	}
	return Row{Kind: Buttons, Label: say("%d. %s", seat+1, name), Actions: []Choice{
		edit("up "+name, "↑", say("Move %s up", name), n > 1, moved(-1)),
		edit("down "+name, "↓", say("Move %s down", name), n > 1, moved(1)),
		before,
		edit(
			"remove "+name,
			"×",
			say("Remove %s", name),
			true,
			func() string { return r.with(slices.Delete(slices.Clone(r.names), seat, seat+1), n-1) },
		),
	}}
}

// offerRegulars starts with whoever sat here last, such as those who went home.
func (r roster) offerRegulars(q *Question, s host.Snapshot) {
	const most = 12
	games := s.Past
	if s.Game != nil {
		games = append([]game.State{*s.Game}, games...)
	}
	seen := slices.Clone(r.names)
	for _, g := range games {
		for _, name := range g.Everyone() {
			if len(seen) < len(r.names)+most &&
				!slices.ContainsFunc(seen, func(other string) bool { return words.Fold(other) == words.Fold(name) }) {
				seen = append(seen, name)
				regular := edit("add "+name, "", say("+ %s", name), true, func() string { return r.adding(name) })
				regular.Small = true
				q.offer(regular)
			}
		}
	}
}

// offerSplits asks about a name that may be a list typed with only spaces.
func (r roster) offerSplits(q *Question) {
	for seat, name := range r.names {
		if parts := strings.Fields(name); len(parts) > 2 {
			names := slices.Replace(slices.Clone(r.names), seat, seat+1, parts...)
			q.offer(
				edit(
					"split "+name,
					"",
					say("Is “%s” %d players?", name, len(parts)),
					true,
					func() string { return r.with(names, len(names)) },
				),
			)
		}
	}
}
