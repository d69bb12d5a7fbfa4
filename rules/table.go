package rules

import "slices"

// A Phase is what the table waits for.
type Phase string

// The phases, in the order of a round.
const (
	Night      Phase = "night"      // the night to be played
	Dawn       Phase = "dawn"       // who has the skull
	Day        Phase = "day"        // the vote
	Banishment Phase = "banishment" // the banished player's card
	LastPick   Phase = "last-pick"  // the Investigator's choice
	Victim     Phase = "victim"     // the murdered player's card
	Over       Phase = "over"       // the remaining cards, if the table likes
)

// Phases lists every phase.
func Phases() []Phase { return []Phase{Night, Dawn, Day, Banishment, LastPick, Victim, Over} }

// A Seat is a player's place, counted from 0.
type Seat int

// Nobody stands for no victim, no swap, or a finger that points upward.
const Nobody Seat = -1

// A Fate is how a player left the game; the living have none.
type Fate string

// The ways out.
const (
	Murdered Fate = "murdered"
	Banished Fate = "banished"
	Taken    Fate = "taken"
	WentHome Fate = "left"
)

// A Player is what everyone can see of one seat.
type Player struct {
	Name string
	Fate Fate
	Card RoleID // empty until shown
}

// Alive reports whether the player is still in the game.
func (p Player) Alive() bool { return p.Fate == "" }

// A Table is the public state of one game. It never changes: see [Table.Apply].
type Table struct {
	deck     Deck
	players  []Player
	round    int
	phase    Phase
	winner   Side
	victim   Seat // murdered this round
	banished Seat // the latest to be banished or taken

	estimated bool // see [Table.Estimated]
}

// NewTable seats the players for the first night. With nil for the names, the seats have none.
func NewTable(deck Deck, names []string) (Table, error) {
	if err := deck.Validate(); err != nil {
		return Table{}, err
	}
	t := Table{deck: slices.Clone(deck), players: make([]Player, deck.Players())}.Rematch()
	if names == nil {
		return t, nil
	}
	return t.Renamed(names)
}

// Rematch returns a new game with the same names and deck.
func (t Table) Rematch() Table {
	next := Table{deck: t.deck, round: 1, phase: Night, victim: Nobody, banished: Nobody}
	for _, p := range t.players {
		next.players = append(next.players, Player{Name: p.Name})
	}
	return next
}

// Apply returns the table after the move, or the same table and a [*Refusal].
func (t Table) Apply(m Move) (Table, error) {
	next := t
	next.players = slices.Clone(t.players)
	if err := m.apply(&next); err != nil {
		return t, err
	}
	return next, nil
}

// Deck returns the game's cards.
func (t Table) Deck() Deck { return slices.Clone(t.deck) }

// Round counts from 1, and stays put when the game ends.
func (t Table) Round() int { return t.round }

// Phase returns what the table waits for.
func (t Table) Phase() Phase { return t.phase }

// Winner is empty until the game is over.
func (t Table) Winner() Side { return t.winner }

// Players returns everyone, by seat.
func (t Table) Players() []Player { return slices.Clone(t.players) }

// Player returns who sits at a seat of this table.
func (t Table) Player(s Seat) Player { return t.players[s] }

// Living returns the seats that are still in the game.
func (t Table) Living() []Seat { return t.seats(Player.Alive) }

// FaceDown returns the seats whose cards have not been shown.
func (t Table) FaceDown() []Seat { return t.seats(func(p Player) bool { return p.Card == "" }) }

// Victim returns who was murdered this round, or Nobody.
func (t Table) Victim() Seat { return t.victim }

// VictimIsFaceDown reports whether this round has a victim who has yet to show their card.
func (t Table) VictimIsFaceDown() bool { return t.victim != Nobody && t.players[t.victim].Card == "" }

// TooFewAlive reports whether the Killer would win if the round ended now.
func (t Table) TooFewAlive() bool { return len(t.Living()) <= 2 }

// Awaited returns the player whose card or pick the table waits for, or Nobody.
func (t Table) Awaited() Seat {
	switch t.phase {
	case Banishment, LastPick:
		return t.banished
	case Victim:
		return t.victim
	default:
		return Nobody
	}
}

// Public returns the narrator's view of the table.
func (t Table) Public() Public {
	p := Public{Deck: t.Deck(), Round: t.round, Phase: t.phase, Winner: t.winner}
	for _, player := range t.players {
		if player.Card != "" {
			p.Shown = append(p.Shown, player.Card)
		}
	}
	return p
}

func (t Table) seats(keep func(Player) bool) []Seat {
	var seats []Seat
	for i, p := range t.players {
		if keep(p) {
			seats = append(seats, Seat(i))
		}
	}
	return seats
}

// Recast returns the table with its cards as these roles describe them. Other cards stay as they are.
func (t Table) Recast(roles Roles) Table {
	t.deck = t.deck.Recast(roles)
	return t
}
