package record

import (
	"encoding/json"
	"net/url"
	"strings"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
)

// BG Stats takes a play as JSON in a link to this page. It matches the game and the people by their source ids.
const bgStatsPage = "https://app.bgstatsapp.com/createPlay.html"

type bgPlay struct {
	Source   string     `json:"sourceName"`
	ID       string     `json:"sourcePlayId"`
	Date     string     `json:"playDate"` // in UTC
	Minutes  int        `json:"durationMin,omitempty"`
	Comments string     `json:"comments"`
	Game     bgGame     `json:"game"`
	Players  []bgPlayer `json:"players"`
}

type bgGame struct {
	Name     string `json:"name"`
	ID       string `json:"sourceGameId"`
	NoPoints bool   `json:"noPoints"`
}

type bgPlayer struct {
	Name   string `json:"name"`
	ID     string `json:"sourcePlayerId"`
	Role   string `json:"role,omitempty"`
	Winner bool   `json:"winner"` // its Android app refuses a player without one
}

// longestPlay is past any one game. One that took longer was left and resumed, so its length is not known.
const longestPlay = 3 * time.Hour

// BGStats returns the link that logs a finished game in that app. Making it sends nothing.
func (r Record) BGStats(play game.Play, language phrase.Language) string {
	logged := bgPlay{
		Source: "deceivers",
		ID:     play.ID.String(),
		Date:   play.Ended.UTC().Format(time.DateTime),
		Game:   bgGame{Name: "The Deceivers", ID: "the-deceivers", NoPoints: true},
	}
	if length := play.Ended.Sub(play.Begun); length < longestPlay {
		logged.Minutes = int(length.Round(time.Minute).Minutes())
	}
	var unknown []string
	for _, s := range r.seater()(play) {
		player := bgPlayer{Name: s.who.Name, ID: s.who.ID, Role: s.CardName, Winner: s.Won}
		logged.Players = append(logged.Players, player)
		if s.Unknown {
			unknown = append(unknown, s.who.Name)
		}
	}
	comments := []phrase.Phrase{say("%s won in round %d.", sideName(play.Winner, play.Leader), play.Rounds)}
	if unknown != nil {
		comments = append(comments, say("It is not known whether these won: %s.", phrase.Commas(unknown)))
	}
	logged.Comments = say("%s", phrase.Sentences(comments)).In(language)
	data, _ := json.Marshal(logged) // it is only strings and numbers
	// A script that reads it with decodeURIComponent would keep a plus.
	return bgStatsPage + "?data=" + strings.ReplaceAll(url.QueryEscape(string(data)), "+", "%20")
}
