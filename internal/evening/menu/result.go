package menu

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Result is an evening's finished games, to pass on as text or as a picture.
type Result struct {
	Title     phrase.Phrase   `json:"title"`
	Day       phrase.Phrase   `json:"day"`
	Winner    rules.Side      `json:"winner"` // of the last game
	Victory   phrase.Phrase   `json:"victory"`
	Standings []game.Standing `json:"standings"`
	Text      phrase.Phrase   `json:"text"`

	Lines []phrase.Phrase `json:"-"` // of the Text
}

// ResultOf is nil until a game has been finished.
func ResultOf(g game.State) *Result {
	finished := slices.DeleteFunc(g.Matches(), func(m game.Match) bool { return m.Winner == nil })
	if len(finished) == 0 {
		return nil
	}
	last := finished[len(finished)-1]
	at := finished[0].At.Local()
	r := &Result{
		Title:     verbatim(cmp.Or(g.Title, "The Deceivers")),
		Day:       say("%d %s %s", at.Day(), stock(at.Format("Jan")), at.Format("2006")),
		Winner:    *last.Winner,
		Victory:   last.Victory,
		Standings: g.Score(),
	}
	r.Lines = []phrase.Phrase{say("%s (%s)", r.Title, r.Day)}
	for i, m := range finished {
		r.Lines = append(r.Lines, say("%d. %s", i+1, outcome(m)))
	}
	for _, standing := range r.Standings {
		r.Lines = append(r.Lines, standing.Phrase())
	}
	r.Text = say("%s", phrase.Lines(r.Lines))
	return r
}

// result is that of a past evening, by its ID, or with none that of the open one.
type result struct{ ID string }

func openResult() Choice { return open("result", say("Share the result"), result{}) }

// eveningOf finds a past evening by its ID, or with none the open one.
func eveningOf(s host.Snapshot, id string) (game.State, bool) {
	if id == "" && s.Game != nil {
		return *s.Game, true
	}
	g, err := s.Evening(id)
	return g, err == nil
}

func (r result) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: LookUp, Text: say("Share the result"), Selected: NoChoice}
	if g, found := eveningOf(s, r.ID); found {
		q.Parts.Result = ResultOf(g)
	}
	if q.Parts.Result == nil {
		return Question{}, host.ErrStale
	}
	if r.ID == "" {
		q.offer(openTitle(s.Game).key("t"))
	}
	if r.ID == "" && s.Game.HasScore() {
		q.offer(openLogging(""))
	}
	return q, nil
}

type newTitle struct{}

func openTitle(g *game.State) Choice {
	if g.Title != "" {
		return open("title", say("Title: %s", g.Title), newTitle{})
	}
	return open("title", say("Give the evening a title"), newTitle{})
}

func (newTitle) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	answer := func(typed string) Choice {
		return do(say("Save"), host.SetTitle(typed)).then(Back)
	}
	q := Question{
		ID:       NewTitle,
		Text:     say("What is this evening called?"),
		Forms:    textForm(say("Title"), s.Game.Title, say("Save"), answer),
		Selected: NoChoice,
	}
	if s.Game.Title != "" {
		q.offer(do(say("Take the title off"), host.SetTitle("")).then(Back))
	}
	return q, nil
}
