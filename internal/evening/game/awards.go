package game

import (
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/scripting"
	"deceivers/rules"
)

// An award goes to the one person with the highest count over the finished games. A tie wins nothing.
type award struct {
	kind  scripting.EventKind
	least int
	count func(last *step, seat rules.Seat) int
}

// awards are in the order that a table would most like to hear of them.
var awards = []award{
	{scripting.BestKiller, 1, wonAs(rules.Killer)},
	{scripting.BestGangLeader, 1, wonAs(rules.GangLeader)},
	{scripting.UsualVictim, 2, func(last *step, seat rules.Seat) int {
		return oneIf(last.table.Player(seat).Fate == rules.Murdered)
	}},
	{scripting.Sleuth, 2, (*step).fingersAtKiller},
	{scripting.Scapegoat, 1, func(last *step, seat rules.Seat) int { return oneIf(last.wronglyBanished(seat)) }},
	{scripting.CaughtKiller, 1, func(last *step, seat rules.Seat) int {
		player := last.table.Player(seat)
		return oneIf(thrownOut(player) && player.Card == rules.Killer)
	}},
}

const mostAwards = 3

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func wonAs(role rules.RoleID) func(*step, rules.Seat) int {
	return func(last *step, seat rules.Seat) int {
		return oneIf(last.card(seat, knowing) == role && last.verdict(seat, knowing) == won)
	}
}

// fingersAtKiller counts the votes in which it is certain that a player pointed at the Killer.
// Without a record, that is only the last one: a card may have moved on any night before it.
func (s *step) fingersAtKiller(voter rules.Seat) (count int) {
	for _, at := range s.deal() {
		fingers, _ := at.entry.move.(rules.Fingers)
		target, voted := fingers[voter]
		if !voted || target == rules.Nobody || target == voter {
			continue
		}
		card := at.secrets.Card(target)
		if s.disproved {
			card = ""
		}
		if at.public.Round == s.public.Round {
			card = s.card(target, knowing)
		}
		count += oneIf(card == rules.Killer)
	}
	return count
}

// Awards lists up to three that the finished games support, spread over as many people as can be, and then the champion.
func (s State) Awards() (events []scripting.Event) {
	games := slices.DeleteFunc(s.now.endings(), func(last *step) bool { return last.public.Phase != rules.Over })
	earned := s.earned(games)
	var again []scripting.Event
	for _, e := range earned {
		if slices.ContainsFunc(events, func(other scripting.Event) bool { return other.Players[0] == e.Players[0] }) {
			again = append(again, e)
		} else {
			events = append(events, e)
		}
	}
	events = append(events, again...)
	events = events[:min(len(events), mostAwards)]
	if champion, found := championOf(s.Score()); found {
		events = append(events, champion)
	}
	return events
}

func (s State) earned(games []*step) (events []scripting.Event) {
	survivor := award{scripting.Survivor, max(len(games), 1), func(last *step, seat rules.Seat) int {
		return oneIf(last.table.Player(seat).Alive())
	}}
	withMurder := slices.IndexFunc(games, func(last *step) bool { return last.firstVictim() != rules.Nobody })
	firstVictim := award{scripting.FirstVictim, 1, func(last *step, seat rules.Seat) int {
		return oneIf(withMurder >= 0 && last == games[withMurder] && last.firstVictim() == seat)
	}}
	for _, a := range slices.Concat(awards, []award{survivor, firstVictim}) {
		if winner, found := a.winner(games, s.now.people); found {
			events = append(events, scripting.Event{Kind: a.kind, Players: []string{winner}})
		}
	}
	return events
}

func (a award) winner(games []*step, now people) (name string, found bool) {
	counts := map[personID]int{}
	most := 0
	for _, last := range games {
		for seat, id := range last.people.seated {
			id = now.identity(id)
			counts[id] += a.count(last, rules.Seat(seat))
			most = max(most, counts[id])
		}
	}
	var leaders []string
	for id, count := range counts {
		if count == most {
			leaders = append(leaders, now.name(id))
		}
	}
	if len(leaders) != 1 || most < a.least {
		return "", false
	}
	return leaders[0], true
}

// championOf takes a score with the most wins first. There is none until somebody is known to have won.
func championOf(score []Standing) (scripting.Event, bool) {
	if len(score) == 0 || score[0].Wins == 0 {
		return scripting.Event{}, false
	}
	var leaders []Standing
	e := scripting.Event{Kind: scripting.Champion}
	for _, st := range score {
		if st.Wins == score[0].Wins {
			leaders = append(leaders, st)
			e.Players = append(e.Players, st.Name)
		}
	}
	couldCatchUp := func(st Standing) bool { return st.Wins+st.Unknown >= score[0].Wins }
	couldPullAhead := func(st Standing) bool { return len(leaders) > 1 && st.Unknown > 0 }
	switch {
	case slices.ContainsFunc(score[len(leaders):], couldCatchUp), slices.ContainsFunc(leaders, couldPullAhead):
		e.Kind = scripting.LikelyChampion
	case len(leaders) > 1:
		e.Kind = scripting.SharedChampions
	}
	return e, true
}

var honours = map[scripting.EventKind]phrase.Format{
	scripting.BestKiller:      "For getting away with murder: %s.",
	scripting.BestGangLeader:  "For being thrown out on purpose: %s.",
	scripting.Sleuth:          "For the sharpest finger: %s.",
	scripting.UsualVictim:     "For being murdered most often: %s.",
	scripting.Scapegoat:       "For taking the blame: %s.",
	scripting.Survivor:        "For staying alive all evening: %s.",
	scripting.CaughtKiller:    "For a career in murder, cut short: %s.",
	scripting.FirstVictim:     "For being the evening's first victim: %s.",
	scripting.Champion:        "The champion: %s.",
	scripting.SharedChampions: "The champions: %s.",
	scripting.LikelyChampion:  "Most wins, by the cards that were entered: %s.",
}

// Honours spells the [State.Awards] out. The champion is empty until somebody is known to have won.
func (s State) Honours() (awards []phrase.Phrase, champion phrase.Phrase) {
	titles := []scripting.EventKind{scripting.Champion, scripting.SharedChampions, scripting.LikelyChampion}
	for _, e := range s.Awards() {
		line := say(honours[e.Kind], phrase.And(e.Players))
		if slices.Contains(titles, e.Kind) {
			champion = line
		} else {
			awards = append(awards, line)
		}
	}
	return awards, champion
}
