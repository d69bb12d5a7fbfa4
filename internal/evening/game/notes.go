package game

import (
	"slices"

	"deceivers/narrator"
	"deceivers/rules"
)

// This file has what a narrator may remark on. It goes by public entries alone, even in a finished game.

// earlierDeals returns the last step of each deal before this one, oldest first.
func (s *step) earlierDeals() []*step {
	endings := s.endings()
	return endings[:len(endings)-1]
}

// earlierGames are those of them that were finished.
func (s *step) earlierGames() []*step {
	return slices.DeleteFunc(s.earlierDeals(), func(last *step) bool { return last.public.Phase != rules.Over })
}

// seatOf finds one of the evening's people, as they are known now, in a step that may be of an earlier game.
func (s *step) seatOf(now people, id personID) (rules.Seat, bool) {
	seat := slices.IndexFunc(s.people.seated, func(other personID) bool {
		return now.identity(other) == now.identity(id)
	})
	return rules.Seat(seat), seat >= 0
}

func (s *step) noticed() narrator.Notes {
	n := narrator.Notes{Game: len(s.earlierGames()) + 1, Alive: len(s.table.Living()), Skips: s.skips()}
	if !s.named() { // such a game need never be finished
		n.Game = len(s.endings())
	}
	if s.guesses.count {
		n.Alive = 0
	}
	for seat, player := range s.table.Players() {
		if player.Fate == rules.Murdered {
			n.Deaths++
		}
		if s.wronglyBanished(rules.Seat(seat)) {
			n.Innocents++
		}
	}
	if s.public.Phase == rules.Over {
		n.Streak = s.streak()
		n.SideStreak = s.sideStreak()
	}
	return n
}

func (s *step) innocent(card rules.RoleID) bool {
	return card != "" && s.public.Deck.Role(card).Side == rules.GuestSide
}

func thrownOut(p rules.Player) bool { return p.Fate == rules.Banished || p.Fate == rules.Taken }

func (s *step) wronglyBanished(seat rules.Seat) bool {
	player := s.table.Player(seat)
	return thrownOut(player) && s.innocent(player.Card) && !slices.Contains(s.guesses.ticked, seat)
}

// skips counts the latest votes that banished nobody. A banishment that has just been entered does not end the run yet.
func (s *step) skips() (days int) {
	for _, at := range s.deal() {
		if at.passesDay() {
			days = 0
		}
		switch result(at.entry.move).(type) {
		case rules.Skip, rules.Split, rules.Spare:
			days++
		case rules.Banish:
			if at != s {
				days = 0
			}
		}
	}
	return days
}

func (s *step) streak() (longest int) {
	games := append(s.earlierGames(), s)
	for _, id := range s.people.seated {
		wins := 0
		for _, last := range slices.Backward(games) {
			seat, played := last.seatOf(s.people, id)
			if !played || last.verdict(seat, unknowing) != won {
				break
			}
			wins++
		}
		longest = max(longest, wins)
	}
	return longest
}

func (s *step) sideStreak() int {
	wins := 1
	for _, last := range slices.Backward(s.earlierGames()) {
		if last.public.Winner != s.public.Winner {
			break
		}
		wins++
	}
	return wins
}

// firstVictim is Nobody until there has been a murder.
func (s *step) firstVictim() rules.Seat {
	for _, at := range s.deal() {
		if m, isMurder := at.entry.move.(rules.Murder); isMurder && m.Seat != rules.Nobody {
			return m.Seat
		}
	}
	return rules.Nobody
}

func (s *step) traits(seat rules.Seat) (traits []narrator.Trait) {
	noteIf := func(holds bool, trait narrator.Trait) {
		if holds && !slices.Contains(traits, trait) {
			traits = append(traits, trait)
		}
	}
	noteIf(s.innocent(s.table.Player(seat).Card), narrator.Innocent)
	if !s.named() {
		return traits
	}
	earlier := s.earlierGames()
	hasPlayed := false
	for i, last := range earlier {
		then, played := last.seatOf(s.people, s.people.seated[seat])
		if !played {
			continue
		}
		hasPlayed = true
		noteIf(s.firstVictim() == seat && last.firstVictim() == then, narrator.FirstAgain)
		if i == len(earlier)-1 {
			noteIf(thrownOut(last.table.Player(then)), narrator.OutAgain)
			noteIf(last.verdict(then, unknowing) == won, narrator.LastWinner)
			noteIf(last.card(then, unknowing) == rules.Killer, narrator.LastKiller)
		}
	}
	noteIf(len(earlier) > 0 && !hasPlayed, narrator.Newcomer)
	return traits
}

// voteTraits are those of a counted vote that has banished somebody.
func (s *step) voteTraits() (traits []narrator.Trait) {
	banished, isBanishment := result(s.entry.move).(rules.Banish)
	counts, counted := s.entry.move.(rules.Counts)
	fingers, pointed := s.entry.move.(rules.Fingers)
	if !isBanishment || !counted && !pointed {
		return nil
	}
	against := len(s.before.table.Living()) - 1 // counts cannot say whose the odd finger is, but it is likely their own
	unanimous := counts[banished.Seat] >= against
	if pointed {
		counts = fingers.Counts()
		unanimous = counts[banished.Seat] >= against
		if fingers[banished.Seat] == banished.Seat {
			traits = append(traits, narrator.SelfVote)
			unanimous = counts[banished.Seat] > against
		}
	}
	runnerUp := 0
	for pile, votes := range counts {
		if pile != banished.Seat {
			runnerUp = max(runnerUp, votes)
		}
	}
	if unanimous && against > 2 {
		traits = append(traits, narrator.Unanimous)
	}
	if counts[banished.Seat] == runnerUp+1 {
		traits = append(traits, narrator.Close)
	}
	return traits
}
