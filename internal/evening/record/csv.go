package record

import (
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"deceivers/internal/evening/game"
)

// The columns' names and the ids in them are for formulas and programs, so they are never translated.

// GamesCSV has a row for each player of each finished game, oldest first.
func (r Record) GamesCSV() string {
	rows := [][]string{{
		"date", "time", "evening", "game_id", "players", "rounds", "winner",
		"seat", "name", "person_id", "role", "side", "result",
	}}
	seatsOf := r.seater()
	for _, play := range r.Games {
		ended := play.Ended.Local()
		seats := seatsOf(play)
		for i, s := range seats {
			rows = append(rows, []string{
				ended.Format("2006-01-02"),
				ended.Format("15:04"),
				asText(play.Title),
				play.ID.String(),
				strconv.Itoa(len(seats)),
				strconv.Itoa(play.Rounds),
				string(play.Winner),
				strconv.Itoa(i + 1),
				asText(s.who.Name),
				s.who.ID,
				asText(s.CardName),
				string(s.Side),
				resultOf(s.Played),
			})
		}
	}
	return spreadsheet(rows)
}

func resultOf(p game.Played) string {
	switch {
	case p.Unknown:
		return "unknown"
	case p.Won:
		return "won"
	default:
		return "lost"
	}
}

// Standings are the [Record.Regulars] in the shape of an evening's score.
func (r Record) Standings() (all []game.Standing) {
	for _, regular := range r.Regulars() {
		all = append(all, regular.Standing)
	}
	return all
}

// ScoreCSV has a row for each person. The rate is a whole number, which reads alike in every country.
func ScoreCSV(standings []game.Standing) string {
	rows := [][]string{{"name", "games", "wins", "unknown", "win_percent"}}
	for _, s := range standings {
		rate := ""
		if percent, known := Rate(s); known {
			rate = strconv.Itoa(percent)
		}
		rows = append(rows, []string{
			asText(s.Name), strconv.Itoa(s.Games), strconv.Itoa(s.Wins), strconv.Itoa(s.Unknown), rate,
		})
	}
	return spreadsheet(rows)
}

// spreadsheet begins with a byte order mark, without which Excel garbles accents.
func spreadsheet(rows [][]string) string {
	var text strings.Builder
	text.WriteString("\ufeff")
	w := csv.NewWriter(&text)
	w.UseCRLF = true
	_ = w.WriteAll(rows) // memory does not fail
	return text.String()
}

var (
	// takenForValue is a formula, a number, a truth or a date, such as a second player called Jan.
	takenForValue = regexp.MustCompile(`(?i)^(?:[=+\-@＝＋－＠#$£€(.\d]|(?:true|false)$|` +
		`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$)`)
	// Where columns are parted by semicolons, what follows one begins a cell.
	formulaInside = regexp.MustCompile(`;\s*([=+\-@])`)
)

// asText puts a spreadsheet's own mark for text before whatever it would work out or convert.
func asText(cell string) string {
	cell = formulaInside.ReplaceAllString(cell, ";'$1")
	if takenForValue.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
