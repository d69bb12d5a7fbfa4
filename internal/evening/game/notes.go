package game

import (
	"slices"

	"deceivers/internal/scripting"
	"deceivers/rules"
)

// This file has what a narrator may remark on. It goes by public entries alone, even in a finished game.

func (s *step) noticed() scripting.Notes {
	n := scripting.Notes{Game: s.gameNumber(), Alive: len(s.table.Living()), Skips: s.skips()}
	if s.table.Estimated() {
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
	return thrownOut(player) && s.innocent(player.Card) && !slices.Contains(s.unsure, seat)
}

// skips counts the latest votes that banished nobody. A banishment that has just been entered does not end the run yet.
func (s *step) skips() (days int) {
	for _, at := range s.deal() {
		switch result(at.entry.move).(type) {
		case rules.Pass:
			days = 0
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

// streak is the most games in a row that one of this game's winners has won.
func (s *step) streak() (longest int) {
	_, games := s.earlier.counts()
	for _, seat := range s.withVerdict(won, unknowing) {
		wins := 1
		for d, then := range s.dealsOf(s.people.seated[seat]) {
			if !d.finished() {
				continue
			}
			satOneOut := d.games != games+1-wins
			if satOneOut || !slices.Contains(d.winners(), then) {
				break
			}
			wins++
		}
		longest = max(longest, wins)
		if longest > games { // nobody can do better
			break
		}
	}
	return longest
}

func (s *step) sideStreak() int {
	wins := 1
	for d := range s.earlierGames() {
		if d.last.public.Winner != s.public.Winner {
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

func (s *step) traits(seat rules.Seat) (traits []scripting.Trait) {
	noteIf := func(holds bool, trait scripting.Trait) {
		if holds && !slices.Contains(traits, trait) {
			traits = append(traits, trait)
		}
	}
	player := s.table.Player(seat)
	claimed := s.before.claims[seat]
	noteIf(s.innocent(player.Card), scripting.Innocent)
	noteIf(s.before.table.Player(seat).Alive(), scripting.WasAlive)
	noteIf(player.Fate == rules.Banished, scripting.VotedOut)
	noteIf(player.Fate == rules.Taken, scripting.TakenOut)
	noteIf(claimed != "" && player.Card == claimed, scripting.AsClaimed)
	noteIf(claimed != "" && player.Card != "" && player.Card != claimed, scripting.NotAsClaimed)
	if !s.named() {
		return traits
	}
	id := s.people.seated[seat]
	_, games := s.earlier.counts()
	noteIf(s.firstVictim() == seat && s.wasFirstVictim(id), scripting.FirstAgain)
	for d, then := range s.dealsOf(id) {
		if !d.finished() {
			continue
		}
		if d.games == games {
			noteIf(thrownOut(d.last.table.Player(then)), scripting.OutAgain)
			noteIf(slices.Contains(d.winners(), then), scripting.LastWinner)
			noteIf(d.last.card(then, unknowing) == rules.Killer, scripting.LastKiller)
		}
		return traits
	}
	noteIf(games > 0, scripting.Newcomer)
	return traits
}

// wasFirstVictim reports whether somebody was the first to be murdered in an earlier game.
func (s *step) wasFirstVictim(id personID) bool {
	for d, then := range s.dealsOf(id) {
		if d.finished() && d.firstVictim == then {
			return true
		}
	}
	return false
}

// voteTraits are those of a counted vote that has banished somebody.
func (s *step) voteTraits() (traits []scripting.Trait) {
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
			traits = append(traits, scripting.SelfVote)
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
		traits = append(traits, scripting.Unanimous)
	}
	if counts[banished.Seat] == runnerUp+1 {
		traits = append(traits, scripting.Close)
	}
	return traits
}
