package testkit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"deceivers/rules"
)

// An Evening is a saved game of seven players, made up without playing it, which would write it again at each entry.
type Evening struct {
	Number int // tells it from others, and is the day that it was played on
	Games  int // each is won by the guests

	Misdeals   int  // rematches after those, of which none is played
	Unfinished bool // one more has had its first night

	Newcomers   bool // every rematch has seven
	Corrections bool // every rematch has a newcomer who turns out to have played before
	Narrators   bool // every rematch has another name for the Thief
}

type eveningRecord struct {
	Kind   string `json:"deceivers,omitempty"`
	Format int    `json:"format,omitempty"`

	Names []string    `json:"names,omitempty"`
	Seed  int         `json:"seed,omitempty,string"`
	Do    string      `json:"do,omitempty"`
	Deck  rules.Deck  `json:"deck,omitempty"`
	Roles rules.Roles `json:"roles,omitempty"`
	At    time.Time   `json:"at"`
}

func (e Evening) begun() time.Time { return time.Date(2020, 1, 1+e.Number, 19, 0, 0, 0, time.UTC) }

// Name is what its file would be called.
func (e Evening) Name() string { return e.begun().Format("2006-01-02-150405.jsonl") }

// Journal is that file.
func (e Evening) Journal() (journal []byte) {
	var sum uint32
	for i, r := range e.records() {
		r.At = e.begun().Add(time.Duration(i) * time.Second)
		body := bytes.TrimSuffix(Must(json.Marshal(r)), []byte("}"))
		sum = crc32.Update(sum, crc32.IEEETable, body)
		journal = fmt.Appendf(journal, "%s,\"sum\":\"%08x\"}\n", body, sum)
	}
	return journal
}

func (e Evening) records() []eveningRecord {
	deck := Must(rules.PrintedRoles().PrintedDeck(7))
	names := strings.Fields("Ann Bob Cat Dan Eve Fay Gus")
	records := []eveningRecord{{Kind: "game", Format: 1, Names: names, Seed: e.Number, Deck: deck}}
	for game := range e.Games {
		if game > 0 {
			records = append(records, e.rematch(game, deck)...)
		}
		for command := range strings.SplitSeq("night;murder 1;banish 2;reveal 2 killer;reveal 1 thief", ";") {
			records = append(records, eveningRecord{Do: command})
		}
		if deck.Copies(rules.GangLeader) > 0 {
			records = append(records, eveningRecord{Do: "centre gang-leader"})
		}
		records = append(records, eveningRecord{Do: "centre lawyer"})
	}
	for range e.Misdeals {
		records = append(records, eveningRecord{Do: "rematch"})
	}
	if e.Unfinished {
		records = append(records, eveningRecord{Do: "rematch"}, eveningRecord{Do: "night"})
	}
	return records
}

func (e Evening) rematch(game int, deck rules.Deck) []eveningRecord {
	switch {
	case e.Newcomers:
		const names = "A%d B%[1]d C%[1]d D%[1]d E%[1]d F%[1]d G%[1]d"
		return []eveningRecord{{Do: fmt.Sprintf("rematch "+names, game), Deck: deck}}
	case e.Corrections:
		return []eveningRecord{{Do: "rematch Ann Bob Cat Dan Eve Fay Guss", Deck: deck}, {Do: "rename 7 Gus"}}
	case e.Narrators:
		thief := deck.Role(rules.Thief)
		thief.Name = fmt.Sprint("Thief ", game)
		return []eveningRecord{{Do: "rematch"}, {Roles: rules.Roles{thief}}}
	}
	return []eveningRecord{{Do: "rematch"}}
}
