package menu

import (
	"slices"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/people"
	"deceivers/internal/guestlist"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/screen"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A roster is the players of a game that has not begun: a rematch in a named game, and otherwise a new one.
type roster struct {
	Names []string
	At    int // the seat that the next name gets

	Chosen string // whose row is open, or ""

	Unnamed []string // those of the Names that only keep a seat
}

func rosterOf(names []string) roster { return roster{Names: names, At: len(names)} }

func isRematch(s host.Snapshot) bool {
	_, err := tableWith(s)
	return err == nil
}

// startingRoster is whoever is still at the table, or was at the last one with names.
func startingRoster(s host.Snapshot) roster {
	if isRematch(s) {
		here, _ := s.Game.Staying()
		return rosterOf(here)
	}
	for _, g := range recentGames(s) {
		if here, _ := g.Staying(); g.Named() {
			return asCalledNow(here, s.People())
		}
	}
	return roster{}
}

// asCalledNow seats the regulars under the names that they have been given since.
func asCalledNow(names []string, decided people.List) (r roster) {
	for _, played := range names {
		name, hidden := decided.Called(played)
		if rosterOf(names).has(name) { // as a newcomer's would be, who has a name that another has given up
			name = played
		}
		if !hidden && !r.has(name) {
			r = r.adding(name)
		}
	}
	return r
}

// recentGames looks further back only where the latest have no names.
func recentGames(s host.Snapshot) []game.State {
	latest := s.Latest()
	if latest.Older == 0 || slices.ContainsFunc(latest.Games, game.State.Named) {
		return latest.Games
	}
	for _, listed := range s.Past().Evenings {
		if !listed.Named {
			continue
		}
		if g, err := s.Evening(listed.ID); err == nil {
			return []game.State{g}
		}
	}
	return nil
}

// freshRoster is the starting one. It is worked out once it is opened, since that may read many games.
type freshRoster struct{}

func (freshRoster) ask(s host.Snapshot) (Question, error) { return startingRoster(s).ask(s) }

// with is the roster with other names, and no row open.
func (r roster) with(names []string) roster {
	return roster{Names: names, At: len(names), Unnamed: r.Unnamed}
}

func (r roster) adding(names ...string) roster {
	longer := r.with(slices.Insert(slices.Clone(r.Names), r.At, names...))
	longer.At = r.At + len(names)
	return longer
}

func (r roster) without(seat int) roster {
	return r.with(slices.Delete(slices.Clone(r.Names), seat, seat+1))
}

// unnamedSeat is the first that waits for its name, or -1.
func (r roster) unnamedSeat() int {
	return slices.IndexFunc(r.Names, func(name string) bool { return slices.Contains(r.Unnamed, name) })
}

// taking adds a list, in place of a seat that waits for its name.
func (r roster) taking(list guestlist.List) roster {
	if seat := r.unnamedSeat(); seat >= 0 && len(list.Names) > 0 {
		r = r.with(slices.Replace(slices.Clone(r.Names), seat, seat+1, list.Names...))
	} else {
		r = r.adding(list.Names...)
	}
	r.Unnamed = slices.Concat(r.Unnamed, list.Unnamed)
	return r
}

// moving goes round the table, so the first seat follows the last.
func (r roster) moving(seat, by int) roster {
	to := (seat + by + len(r.Names)) % len(r.Names)
	moved := r.with(slices.Insert(r.without(seat).Names, to, r.Names[seat]))
	moved.Chosen = r.Chosen
	return moved
}

func (r roster) has(name string) bool {
	return slices.ContainsFunc(r.Names, func(other string) bool { return words.Fold(other) == words.Fold(name) })
}

// checked returns the roster with its names tidied, or why they cannot sit together.
func (r roster) checked() (roster, error) {
	if len(r.Names) > rules.MostPlayers {
		return r, problem.TooLarge.Errorf(
			"that makes %d players, and no deck is for more than %d", len(r.Names), rules.MostPlayers,
		)
	}
	names, err := rules.TidyNames(r.Names)
	r.Names = names
	r.At = min(max(r.At, 0), len(names))
	return r, err
}

// nextDeck returns the cards that so many would play with.
func nextDeck(s host.Snapshot, players int) (rules.Deck, error) {
	if isRematch(s) {
		return s.NextDeck(players)
	}
	return s.Deck(players)
}

func (r roster) ask(s host.Snapshot) (Question, error) {
	r, err := r.checked()
	if err != nil {
		return Question{}, err
	}
	players := len(r.Names)
	possible := sizes(func(n int) (rules.Deck, error) { return nextDeck(s, n) })
	most := slices.Max(possible)
	mayGrow := most >= rules.MostPrinted && !s.Stage.Settings.HouseDeck
	next, fits := slices.BinarySearch(possible, players)

	q := Question{ID: Roster, Text: say("Who is playing?"), Selected: NoChoice}
	for seat := range r.Names {
		q.Rows = append(q.Rows, r.row(seat))
		if r.Names[seat] == r.Chosen {
			q.Rows = append(q.Rows, r.waysToChange(s, seat)...)
		}
	}
	switch {
	case players == 0:
		q.explain(say("Go round the table: one name at a time, or a whole list."))
	case players > most && mayGrow:
		offerHouseDeck(&q, s, players)
	case players > most:
		q.explain(say("This deck is for at most %d players.", most))
	case !fits:
		q.explain(say("At least %d more.", possible[next]-players))
	default:
		q.explain(r.cards(s)...)
		q.Selected = 0
		q.offer(r.begin(s).named("begin").primary())
	}
	if players < most || mayGrow && players < rules.MostPlayers || r.unnamedSeat() >= 0 {
		q.Forms = r.input(s)
		q.offer(r.regulars(s)...)
	}
	q.offer(r.splits()...)
	if players > 0 && saysNames(s) {
		q.explain(whoIsUnsaid(s.Stage.Names(r.Names), r.Unnamed)...)
	}
	if players > 1 {
		empty := edit("clear", say("Clear the table"), roster{})
		if q.Input() == nil {
			empty.Key = "x" // a number would look like a seat's
		}
		q.offer(empty)
	}
	if players > 0 && !slices.Equal(r.Names, startingRoster(s).Names) {
		q.Parts.OnBack = keepRoster{}
	}
	return q, nil
}

// begin asks first wherever something would be dropped.
func (r roster) begin(s host.Snapshot) Choice {
	label := say("Begin with %d players", len(r.Names))
	if !isRematch(s) {
		if tonight, found := s.Tonight(); found && slices.ContainsFunc(tonight.Everyone(), r.has) {
			return open("", label, keepScore{r.Names})
		}
		return do(label, host.StartGame(r.Names))
	}
	g := s.Game
	_, home := g.Staying()
	switch {
	case g.AtStart() && home == nil && slices.Equal(r.Names, g.Table().Names()):
		return button("", label) // that game is dealt already
	case g.UnderWay(), g.AtStart() && g.HasSecrets():
		return open("", label, sureToDeal{r.Names})
	default:
		return enter(label, game.OfRematch(r.Names...))
	}
}

func (r roster) input(s host.Snapshot) []Form {
	label := say("Player %d", r.At+1)
	if seat := r.unnamedSeat(); seat >= 0 {
		label = say("Who is “%s”?", r.Names[seat])
	}
	forms := textForm(label, "", say("Add"), func(typed string) Choice {
		list, err := s.Stage.GuestList().Read(typed)
		if err != nil {
			return Choice{Way: Edit, Step: refusal{err}}
		}
		return Choice{Way: Edit, Step: r.taking(list)}
	})
	forms[0].Fields[0].Kind = screen.ListField
	return forms
}

func (r roster) cards(s host.Snapshot) []phrase.Phrase {
	deck, _ := nextDeck(s, len(r.Names)) // the roster fits one
	if isRematch(s) {
		if changes := game.CardChanges(s.Public().Deck, deck); changes != nil {
			return changes
		}
		return []phrase.Phrase{say("The cards stay the same.")}
	}
	if own, _ := s.Stage.OwnDeck(); own != nil && own.Players() != deck.Players() {
		return []phrase.Phrase{say("Your own deck is for %d, so these would get the printed one.", own.Players())}
	}
	return append([]phrase.Phrase{say("In the order that they sit.")}, aboutHouseDeck(deck)...)
}

// row is a player's one button, which opens and closes the ways to change them.
func (r roster) row(seat int) Row {
	name := r.Names[seat]
	toggled := r.with(r.Names)
	if r.Chosen != name {
		toggled.Chosen = name
	}
	return buttons(edit("player "+name, say("%d. %s", seat+1, name), toggled).current(r.Chosen == name))
}

func (r roster) waysToChange(s host.Snapshot, seat int) []Row {
	name := r.Names[seat]
	several := len(r.Names) > 1
	ways := []Choice{
		edit("up "+name, say("Move up"), r.moving(seat, -1)).onlyIf(several),
		edit("down "+name, say("Move down"), r.moving(seat, 1)).onlyIf(several),
		edit("remove "+name, say("Remove"), r.without(seat)),
		edit("before "+name, say("Seat someone before"), roster{Names: r.Names, At: seat, Unnamed: r.Unnamed}),
	}
	if saysNames(s) {
		ways = append(ways, open("teach "+name, say("How it is said"), oneName{Player: name, Everyone: r.Names}))
	}
	for i := range ways {
		ways[i].Kind = Aside
	}
	return []Row{buttons(ways[:3]...), buttons(ways[3:]...)}
}

// regulars starts with whoever sat here last, such as those who went home.
func (r roster) regulars(s host.Snapshot) (choices []Choice) {
	const most = 12
	games := recentGames(s)
	if s.Game != nil {
		others := slices.DeleteFunc(slices.Clone(games), func(g game.State) bool { return g.Path == s.Game.Path })
		games = append([]game.State{*s.Game}, others...)
	}
	listed := r
	decided := s.People()
	for _, g := range games {
		for _, played := range g.Everyone() {
			name, hidden := decided.Called(played)
			if len(choices) == most || hidden || listed.has(name) || listed.has(played) {
				continue
			}
			listed = listed.adding(name)
			regular := edit("add "+name, say("+ %s", name), r.taking(guestlist.List{Names: []string{name}}))
			regular.Small = true
			choices = append(choices, regular)
		}
	}
	return choices
}

// splits asks about each name that may be a list typed with only spaces.
func (r roster) splits() (choices []Choice) {
	for seat, name := range r.Names {
		if parts := strings.Fields(name); len(parts) > 2 && !slices.Contains(r.Unnamed, name) {
			parted := r.with(slices.Replace(slices.Clone(r.Names), seat, seat+1, parts...))
			choices = append(choices, edit("split "+name, say("Is “%s” %d players?", name, len(parts)), parted))
		}
	}
	return choices
}

// keepRoster is asked on the way back from a roster that has been changed.
type keepRoster struct{}

func (keepRoster) ask(host.Snapshot) (Question, error) { return askToKeep(), nil }

// keepScore comes before a new game for people who have played tonight.
type keepScore struct{ Names []string }

func (k keepScore) ask(s host.Snapshot) (Question, error) {
	tonight, found := s.Tonight()
	if !found {
		return Question{}, host.ErrStale
	}
	q := Question{ID: KeepScore, Text: say("Carry on with tonight's score?"), Parts: Parts{Standings: tonight.Score()}}
	if tonight.UnderWay() {
		q.explain(say("Its last game is then left unfinished, and is not scored."))
	}
	q.offer(
		do(say("Yes, carry on"), host.CarryOnWith(k.Names)).key("y").primary(),
		do(say("No, start a new score"), host.StartGame(k.Names)).key("n"),
	)
	return q, nil
}
