// Package record adds up every saved evening by person, and gives it in the forms that other programs take.
package record

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/people"
	"deceivers/internal/phrase"
)

var say = phrase.New

// A Record is the games with names, and who played them. It never changes.
type Record struct {
	people.Everyone
	Games      []game.Play // those that were finished, oldest first
	Unreadable []error

	corrections [][2]string
	tables      map[game.PlayID]int // the place of each among those that were sorted
}

// Read goes through every saved evening.
func Read(saves game.Saves, file people.File) Record {
	plays, unreadable := saves.Plays()
	return Of(plays, unreadable, file)
}

// Of is Read with the evenings read already.
func Of(plays []game.Play, unreadable []error, file people.File) Record {
	r := Record{Unreadable: unreadable, tables: map[game.PlayID]int{}}
	list, err := file.Read()
	if err != nil {
		r.Unreadable = append([]error{err}, unreadable...)
	}
	var tables [][]string
	for _, play := range plays {
		var names []string
		for _, seat := range play.Seats() {
			names = append(names, seat.Name)
			if seat.Was != seat.Name {
				r.corrections = append(r.corrections, [2]string{seat.Was, seat.Name})
			}
		}
		r.tables[play.ID] = len(tables)
		tables = append(tables, names)
		if play.Winner != "" {
			r.Games = append(r.Games, play)
		}
	}
	r.Everyone = list.Sort(tables)
	return r
}

// AllTime stands for every year.
const AllTime = 0

// In leaves out the games of other years.
func (r Record) In(year int) Record {
	isOther := func(play game.Play) bool { return year != AllTime && play.Ended.Local().Year() != year }
	r.Games = slices.DeleteFunc(slices.Clone(r.Games), isOther)
	return r
}

// Doubts lists those who may be one person.
func (r Record) Doubts() []people.Doubt { return r.Everyone.Doubts(r.corrections) }

// A seat is one player's part in a game.
type seat struct {
	game.Played
	who people.Person
}

// seater finds each name's person once.
func (r Record) seater() func(game.Play) []seat {
	found := map[string]people.Person{}
	return func(play game.Play) (seats []seat) {
		for _, played := range play.Seats() {
			name := r.Owner(r.tables[play.ID], played.Name)
			if _, isFound := found[name]; !isFound {
				found[name], _ = r.Find(name)
			}
			seats = append(seats, seat{Played: played, who: found[name]})
		}
		return seats
	}
}
