// Package game is a saved game: commands in, views out, and every entry stored
// before it counts. Playing, resuming and undoing are all one replay.
package game

import (
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"deceivers/internal/evening/journal"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A record is an entry, or else a fact: something to survive a crash that cannot be undone.
type record struct {
	Do        string     `json:"do,omitempty"`
	Deck      rules.Deck `json:"deck,omitempty"`      // of a rematch with another roster
	Corrected bool       `json:"corrected,omitempty"` // a redo brings corrected names back, which it once did not
	Counted   bool       `json:"counted,omitempty"`   // without names, and not as [step.uncountedMovesOf] reads it

	Roles rules.Roles      `json:"roles,omitempty"` // as another narrator calls them
	Guide *GuideStep       `json:"guide,omitempty"` // its step, or 0 once it is closed
	Dusk  int              `json:"dusk,omitempty"`  // this round's night began to play
	Early bool             `json:"early,omitempty"` // and no role has been woken yet
	Timer *Timer           `json:"timer,omitempty"`
	Vote  *bool            `json:"vote,omitempty"` // it has been called, or the talk goes on after all
	Title *string          `json:"title,omitempty"`
	Set   settings.Choices `json:"set,omitzero"`

	At time.Time `json:"at"`
}

// A Game is the one writer of its State. It is not safe for concurrent use.
type Game struct {
	State

	saves   Saves
	journal *journal.Journal // nil when only reading
	begun   map[nightOf]dusk
	timers  map[int]Timer // by day, so that one outlives a vote that is undone
	called  map[int]bool  // likewise, the votes
	kept    string        // where the game was copied to, once its own file could not be trusted

	news   []phrase.Phrase // about the file, until somebody listens
	listen func(phrase.Phrase)
}

type nightOf struct{ match, round int }

// A dusk is the record of a night that began to play.
type dusk struct {
	acted bool  // somebody could have
	at    *step // or nil, once the table has gone back to its day
}

// A Context is what it takes besides the game to read a command as it is typed now.
type Context struct {
	Roles     rules.Roles // name the cards that a rematch adds to the deck
	MostSwaps int         // that may be entered tonight; one always may
	HouseDeck bool        // a rematch may be too large for a printed deck
	And       []string    // the words that join a list in the table's language
}

func now() time.Time { return time.Now().Truncate(time.Millisecond) }

// Enter reads one of [Commands], and applies it.
func (g *Game) Enter(command string, c Context) (Outcome, error) {
	e, err := parse(g.now, record{Do: command}, c.And)
	if err != nil {
		return Outcome{}, err
	}
	return g.Apply(e, c)
}

// Apply carries out an entry. After an error nothing has changed.
func (g *Game) Apply(e Entry, c Context) (_ Outcome, err error) {
	switch {
	case e.names != nil:
		e, err = g.withDeck(e, c)
	case e.Verb == Swap:
		err = g.admitSwap(max(c.MostSwaps, 1))
	case e.Verb == Note && utf8.RuneCountInString(e.note.text) > longestNote:
		err = problem.TooLarge.Errorf("the note is too long: the limit is %d characters", longestNote)
	case e.Verb == Redo:
		e.keepNames = g.CanRedo() && g.undone.corrections != nil
	}
	if err != nil {
		return Outcome{}, err
	}
	return g.enter(entry{Entry: e}, now())
}

const longestNote = 60

func (g *Game) withDeck(rematch Entry, c Context) (_ Entry, err error) {
	if _, err := g.now.resolve(entry{Entry: rematch}); err != nil {
		return rematch, err
	}
	rematch.names, err = g.now.asSeated(rematch.names)
	if err != nil {
		return rematch, err
	}
	rematch.deck, err = g.NextDeck(len(rematch.names), c.Roles, c.HouseDeck)
	return rematch, err
}

func (g *Game) admitSwap(most int) error {
	t := g.now.table
	atNight := t.Phase() == rules.Night || t.Phase() == rules.Dawn // otherwise the rules say why not
	if atNight && g.now.secrets.Swaps(t) >= most {
		return problem.NotNow.Errorf("tonight's swap is already entered: undo it to change it")
	}
	return nil
}

// RematchWith enters a rematch of these players with this deck.
func (g *Game) RematchWith(names []string, deck rules.Deck) error {
	_, err := g.enter(entry{Entry: Entry{Verb: Rematch, names: names, deck: deck}}, now())
	return err
}

func (g *Game) enter(e entry, at time.Time) (Outcome, error) {
	e.during = g.circumstances()
	next, out, err := g.after(e, at)
	if err != nil {
		return Outcome{}, err
	}
	switch {
	case out.Secret:
	case e.Verb == Undo, e.Verb == Redo:
		next.noteOccasion(nil, 0)
	default:
		next.noteOccasion(next.now, g.Seed())
	}
	out.Text = e.inFull(g.now)
	r := record{
		Do:        out.Text,
		Deck:      e.deck,
		Corrected: e.Verb == Redo && e.keepNames,
		Counted:   g.now.maySkipDays(),
		At:        at,
	}
	return out, g.commit(r, next)
}

// commit saves a record, unless this is a replay, and only then applies it.
func (g *Game) commit(r record, next history) error {
	if err := g.save(r); err != nil {
		return err
	}
	before := g.now.public
	g.history = next
	g.applyFacts(r)
	g.takeSides()

	last, begun := g.begun[g.comingNight()]
	g.backAtDay = begun && g.now.maySkipDays() && !slices.Contains(g.now.deal(), last.at)
	g.NightActed = last.acted
	g.NightBegun = last.acted || begun && !g.backAtDay
	g.Timer = Timer{}
	if g.Discussing() {
		g.Timer = g.timers[g.now.day]
	}
	g.VoteCalled = g.Discussing() && g.called[g.now.day]
	_, g.talkBegun = g.called[g.now.day]
	if g.AtStart() && (before.Phase == rules.Over || before.Round > 1) { // a rematch, and not for a misdeal
		g.GuideStep = NoGuide
	}
	return nil
}

func (g *Game) comingNight() nightOf {
	night, _ := g.NextNight()
	return nightOf{g.now.match, night.Round}
}

func (g *Game) applyFacts(r record) {
	if !r.Set.IsZero() {
		g.Setup.Settings = settings.Merge(g.Setup.Settings, r.Set)
		g.sheet = sheetOf(g.Setup.Settings)
	}
	if r.Roles != nil {
		g.renameRoles(r.Roles)
	}
	if r.Guide != nil {
		g.GuideStep = min(*r.Guide, GuideNewcomer) // earlier releases had more steps
	}
	if r.Dusk > 0 {
		g.begun[nightOf{g.now.match, r.Dusk}] = dusk{acted: !r.Early, at: g.now}
	}
	if r.Timer != nil {
		g.timers[g.now.day] = *r.Timer
		g.called[g.now.day] = false
	}
	if r.Vote != nil {
		g.called[g.now.day] = *r.Vote
		if last, begun := g.begun[g.comingNight()]; begun {
			g.begun[g.comingNight()] = dusk{acted: last.acted}
		}
	}
	if r.Title != nil {
		g.Title = *r.Title
	}
}

func (g *Game) save(r record) error {
	if g.journal == nil {
		return nil
	}
	err := g.journal.Append(r)
	if g.journal.Restored() && err == nil {
		g.tell(say(
			"%s had been deleted or set back by something else, so the missing entries were written again", g.Path,
		))
	}
	if changed, ok := errors.AsType[*journal.ChangedError](err); ok {
		return g.keepCopy(changed)
	}
	return err
}

// keepCopy saves the game as it was played here beside the changed one, and returns the error to show.
func (g *Game) keepCopy(changed *journal.ChangedError) error {
	if err := g.writeCopy(changed.Ours); err != nil {
		return problem.Wrapf(
			"%w, and no copy of this game could be made (%w): move that file away, and enter it again", changed, err,
		)
	}
	return problem.Wrapf(
		"%w. That version is untouched, and the game as played here is kept as %s. "+
			"To go on, go back to the lobby and resume the one that you want, "+
			"or move the changed file away and enter it again",
		changed, g.kept,
	)
}

func (g *Game) writeCopy(data []byte) error {
	if g.kept == "" {
		path, err := g.saves.NewPath()
		if err != nil {
			return err
		}
		g.kept = path
	}
	return g.saves.Store.Write(g.kept, 0o600, data)
}

// OnFileNews has listen told what the moderator should hear about the game's file, starting with what opening it found.
func (g *Game) OnFileNews(listen func(phrase.Phrase)) {
	g.listen = listen
	for _, news := range g.news {
		listen(news)
	}
}

func (g *Game) tell(news phrase.Phrase) {
	if g.listen == nil {
		g.news = append(g.news, news)
		return
	}
	g.listen(news)
}

// record saves a fact.
func (g *Game) record(r record) error {
	r.At = now()
	return g.commit(r, g.history)
}

// BeginNight records that the next night is playing, and whether cards may have started to move.
func (g *Game) BeginNight(acted bool) error {
	night, _ := g.NextNight()
	return g.record(record{Dusk: night.Round, Early: !acted})
}

// SetTimer saves this discussion's timer.
func (g *Game) SetTimer(t Timer) error { return g.record(record{Timer: &t}) }

// CallVote ends the discussion's talk and its timer, or goes back to the talk.
func (g *Game) CallVote(called bool) error { return g.record(record{Timer: &Timer{}, Vote: &called}) }

const longestTitle = 60

// SetTitle names the evening. An empty title is none.
func (g *Game) SetTitle(typed string) error {
	title := words.Line(words.Tidy(typed))
	if utf8.RuneCountInString(title) > longestTitle {
		return problem.TooLarge.Errorf("the title is too long: the limit is %d characters", longestTitle)
	}
	return g.record(record{Title: &title})
}

// Set saves those of the choices that change the game's settings.
func (g *Game) Set(choices settings.Choices) error {
	changes := choices.Changing(g.Setup.Settings.Settings())
	if changes.IsZero() {
		return nil
	}
	return g.record(record{Set: changes})
}

// Close lets another program play the game.
func (g *Game) Close() { g.journal.Close() }
