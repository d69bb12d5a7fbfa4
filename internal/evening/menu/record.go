package menu

import (
	"slices"
	"strconv"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/record"
	"deceivers/internal/phrase"
)

// This file has the ways that the record leaves the program.

// A File is for a page to save. Elsewhere a command writes it.
type File struct {
	Label   phrase.Phrase `json:"label"`
	Name    string        `json:"name"`
	Text    string        `json:"text"`
	Command string        `json:"-"`
}

// A Link leads to another program. Nothing goes there until it is followed.
type Link struct {
	Label phrase.Phrase `json:"label"`
	URL   string        `json:"url"`
}

type sharedRegulars struct{ Year int }

func (r sharedRegulars) ask(s host.Snapshot) (Question, error) {
	all := s.Record().In(r.Year)
	standings := all.Standings()
	if standings == nil {
		return Question{}, host.ErrStale
	}
	const mostPictured = 20
	result := &Result{
		Title:     say("The regulars"),
		Day:       say("All time"),
		Winner:    all.Games[len(all.Games)-1].Winner,
		Victory:   phrase.Count("%d game", "%d games", len(all.Games)),
		Standings: standings[:min(len(standings), mostPictured)],
	}
	if r.Year != record.AllTime {
		result.Day = verbatim(strconv.Itoa(r.Year))
	}
	result.Lines = []phrase.Phrase{say("%s (%s)", result.Title, result.Day)}
	for _, who := range all.Regulars() {
		result.Lines = append(result.Lines, who.Phrase())
	}
	result.Text = say("%s", phrase.Lines(result.Lines))
	return Question{ID: LookUp, Text: say("Share the regulars"), Parts: Parts{Result: result}}, nil
}

type spreadsheets struct{ Year int }

func (sp spreadsheets) ask(s host.Snapshot) (Question, error) {
	all := s.Record().In(sp.Year)
	var flag, suffix string
	if sp.Year != record.AllTime {
		flag = " --year " + strconv.Itoa(sp.Year)
		suffix = "-" + strconv.Itoa(sp.Year)
	}
	q := Question{ID: LookUp, Text: say("Save as a spreadsheet")}
	q.Parts.Files = []File{{
		Label:   say("Every game, with a row for each player"),
		Name:    "deceivers-games" + suffix + ".csv",
		Text:    all.GamesCSV(),
		Command: "deceivers history --csv" + flag,
	}, {
		Label:   say("The standings"),
		Name:    "deceivers-standings" + suffix + ".csv",
		Text:    record.ScoreCSV(all.Standings()),
		Command: "deceivers score --all --csv" + flag,
	}}
	return q, nil
}

// logging offers one of an evening's games to BG Stats. The evening is a past one, by its ID, or with none the open one.
type logging struct {
	ID   string
	Game int // from 1, or 0 for the last
}

func openLogging(id string) Choice {
	return open("bg stats", say("Log it in BG Stats"), logging{ID: id}).key("b")
}

func finishedPlays(g game.State) []game.Play {
	return slices.DeleteFunc(g.Plays(), func(play game.Play) bool { return play.Winner == "" })
}

func (l logging) ask(s host.Snapshot) (Question, error) {
	g, found := eveningOf(s, l.ID)
	if !found {
		return Question{}, host.ErrStale
	}
	plays := finishedPlays(g)
	if l.Game == 0 {
		l.Game = len(plays)
	}
	if l.Game < 1 || l.Game > len(plays) {
		return Question{}, host.ErrStale
	}
	q := Question{ID: LookUp, Text: say("Log it in BG Stats"), Selected: NoChoice}
	q.explain(
		say("The link gives BG Stats the names, cards and winners of one game. Until you open it, nothing is sent."),
	)
	q.Parts.Link = &Link{
		Label: say("Open game %d in BG Stats", l.Game),
		URL:   s.Record().BGStats(plays[l.Game-1], s.Stage.Menus().Language),
	}
	for n := 1; n <= len(plays) && len(plays) > 1; n++ {
		c := edit("game "+strconv.Itoa(n), say("Game %d", n), logging{ID: l.ID, Game: n}).current(n == l.Game)
		c.Small = true
		q.offer(c)
	}
	return q, nil
}

// LinkLines has that link for each finished game of the open evening.
func LinkLines(s host.Snapshot) (lines []phrase.Phrase) {
	all := s.Record()
	for i, play := range finishedPlays(*s.Game) {
		lines = append(lines, say("%d. %s", i+1, all.BGStats(play, s.Stage.Menus().Language)))
	}
	if lines == nil {
		return []phrase.Phrase{say("No game with names has been finished yet.")}
	}
	return lines
}
