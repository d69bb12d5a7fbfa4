package game

import (
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A View is a game as one audience may see it.
type View struct {
	Seq     int             `json:"seq"`
	Round   int             `json:"round"`
	Phase   rules.Phase     `json:"phase"`
	Winner  *rules.Side     `json:"winner"`
	Players []PlayerView    `json:"players"`
	Winners []string        `json:"winners,omitempty"` // those who must have won, by the cards that this audience knows
	Recap   []phrase.Phrase `json:"recap,omitempty"`   // once the game is over

	Dealt     bool `json:"dealt,omitempty"`     // moderator only
	Disproved bool `json:"disproved,omitempty"` // moderator only: a real card has shown the record to be wrong

	Victory phrase.Phrase `json:"-"`
	unsure  bool          // there may be other winners
}

// A PlayerView is one seat of a View.
type PlayerView struct {
	Name  string        `json:"name"`
	Alive bool          `json:"alive"`
	Card  *rules.RoleID `json:"card"`
	Fate  rules.Fate    `json:"fate,omitempty"`
	Claim rules.RoleID  `json:"claim,omitempty"` // until the next night

	Secret rules.RoleID `json:"secret,omitempty"` // moderator only
	Note   string       `json:"note,omitempty"`   // moderator only
}

// Knowledge is what an audience knows of a step's secrets.
type knowledge func(*step) rules.Secrets

func unknowing(*step) rules.Secrets { return rules.Secrets{} }
func knowing(s *step) rules.Secrets { return s.secrets }

// View returns what the whole table knows.
func (s State) View() View { return s.view(s.seq, unknowing) }

// SecretView returns the View with the moderator's record added.
func (s State) SecretView() View {
	v := s.view(s.secretSeq, knowing)
	for seat, text := range s.now.notes {
		v.Players[seat].Note = text
	}
	return v
}

func (s State) view(seq int, knows knowledge) View {
	v := s.now.view(knows)
	v.Seq = seq
	table := s.Public() // which has a night that was begun with the day unfinished
	v.Round = table.Round
	v.Phase = table.Phase
	if v.Phase == rules.Over {
		v.Recap = recap(s.now, knows)
	}
	return v
}

func (s *step) view(knows knowledge) View {
	table := s.public
	secrets := knows(s)
	v := View{
		Round:     table.Round,
		Phase:     table.Phase,
		Winner:    orNull(table.Winner),
		Players:   []PlayerView{},
		Dealt:     secrets.Dealt(),
		Disproved: secrets.Dealt() && s.disproved,
	}
	if v.Winner != nil {
		v.Victory = Victory(table.Winner, table.Deck)
	}
	for seat := range s.people.seated {
		p := s.table.Player(rules.Seat(seat))
		v.Players = append(v.Players, PlayerView{
			Name:   p.Name,
			Alive:  p.Alive(),
			Card:   orNull(p.Card),
			Fate:   p.Fate,
			Claim:  s.claims[rules.Seat(seat)],
			Secret: secrets.Card(rules.Seat(seat)),
		})
	}
	if v.Winner == nil {
		return v
	}
	v.Winners = s.winners(knows)
	v.unsure = s.undecided(knows) != nil
	return v
}

func orNull[S ~string](s S) *S {
	if s == "" {
		return nil
	}
	return &s
}

// Victory says who has won, by the names on the deck's cards.
func Victory(side rules.Side, deck rules.Deck) phrase.Phrase {
	if side == rules.GuestSide {
		return say("The guests win")
	}
	return say("The %s wins", NameOf(rules.RoleID(side), deck))
}

// NameOf returns what a printed role is called, even if the deck lacks it.
func NameOf(id rules.RoleID, deck rules.Deck) string {
	role, _ := append(deck.Roles(), rules.PrintedRoles()...).Get(id)
	return role.Name
}

// WinnerNames names the winners as far as their cards are known, or is empty.
func (v View) WinnerNames() phrase.Phrase {
	if len(v.Winners) == 0 {
		return phrase.Phrase{}
	}
	if v.unsure {
		return say("%s, and perhaps others", phrase.And(v.Winners))
	}
	return say("%s", phrase.And(v.Winners))
}

// Names lists everyone, by seat.
func (v View) Names() []string {
	names := make([]string, len(v.Players))
	for i, p := range v.Players {
		names[i] = p.Name
	}
	return names
}

// Who says who played.
func (m Match) Who() phrase.Phrase {
	if len(m.Players) == 0 {
		return say("%d players, without names", m.Size)
	}
	return say("%s", phrase.Commas(m.Names()))
}

var phaseNames = map[rules.Phase]phrase.Phrase{
	rules.Night:      say("night"),
	rules.Dawn:       say("dawn"),
	rules.Day:        say("day"),
	rules.Banishment: say("banishment"),
	rules.LastPick:   say("last-pick"),
	rules.Victim:     say("victim"),
	rules.Over:       say("over"),
}

// PhaseName is a phase as the middle of a sentence has it.
func PhaseName(phase rules.Phase) phrase.Phrase { return phaseNames[phase] }
