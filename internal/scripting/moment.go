package scripting

import "deceivers/rules"

// A Moment is all that a condition can ask about, besides a table's choices. It has the fields of a narrator.Moment.
type Moment struct {
	Scene string
	Table rules.Public
	Card  rules.RoleID
	Evening
}

// An Evening is what a host knows of one, beyond the table. All of it is public.
type Evening struct {
	Again bool // this night was begun before

	// ShownLastNight are the cards that were face up already when the previous night fell.
	// Nil means none, or that it is not known: every role may then have had its turn.
	ShownLastNight []rules.RoleID

	Familiar bool // everyone has heard these turns explained, so the first round is brief too
	Taught   bool // the table has asked for each rule as it is needed
	Seen     Seen
	EyesShut bool // a night is under way, so no name is spoken

	Players  []string // whom it is about
	Victim   string   // whose card the table is waiting for
	Everyone []string // who is there to hear it
	Notes    Notes
	Heard    Heard

	Winners     []string // as far as they are known
	WinnersOpen bool     // there may be others
	Story       []Event  // of a game that is over
	Awards      []Event  // of an evening that is
}

// Notes are what the table could have noticed by itself. A number that is not known is 0.
type Notes struct {
	Alive     int
	Deaths    int // murders in this game
	Innocents int // cards of the guests' side that a banishment has shown in it
	Skips     int // days in a row with nobody banished, up to this vote
	Claimants int // of the card that it is about, with their own face down

	Game       int // of the evening, from 1
	Streak     int // the most wins in a row that one of this game's winners has
	SideStreak int // the wins in a row of its winning side

	Vote   []Trait
	Player []Trait
}

// A Trait is something that a vote or a player may have, and that a condition can ask about.
type Trait string

// A vote's traits.
const (
	Unanimous Trait = "unanimous" // every finger, but perhaps the player's own
	Close     Trait = "close"     // it was won by one
	SelfVote  Trait = "self"      // the banished player pointed at themselves
)

// A player's traits.
const (
	Innocent     Trait = "innocent"       // their card is of the guests' side
	WasAlive     Trait = "was-alive"      // until this entry
	VotedOut     Trait = "voted-out"      // and so banished
	TakenOut     Trait = "taken-along"    // by a banished player
	AsClaimed    Trait = "as-claimed"     // they have shown the card that they claimed today
	NotAsClaimed Trait = "not-as-claimed" // they have shown another
	Newcomer     Trait = "newcomer"       // others have played tonight, and they have not
	FirstAgain   Trait = "first-again"    // they are the first victim, as they were in an earlier game
	OutAgain     Trait = "out-again"      // they were banished in the last game
	LastWinner   Trait = "last-winner"    // they won it
	LastKiller   Trait = "last-killer"    // they were its Killer
)

// An Event is one part of a game's story, or one of an evening's awards.
type Event struct {
	Kind    EventKind
	Round   int
	Players []string
	Card    rules.RoleID // theirs, if it is known; of a swap, the Killer if that moved
	Notes   Notes
}

// An EventKind says what happened, or what an award is for.
type EventKind string

// The events of a story.
const (
	Murdered    EventKind = "murder"
	NobodyDied  EventKind = "no-murder"
	Banished    EventKind = "banishment"
	NobodyLeft  EventKind = "no-banishment"
	TakenAlong  EventKind = "take"
	WentHome    EventKind = "leave"
	TickedOff   EventKind = "shown" // a card, with no word of whose it was
	Swapped     EventKind = "swap"
	NeverCaught EventKind = "escape" // the Killer's card was still face down at the end
)

// The awards.
const (
	BestKiller      EventKind = "best-killer"      // won as the Killer most often
	BestGangLeader  EventKind = "best-gang-leader" // won as the Gang Leader most often
	Sleuth          EventKind = "sleuth"           // pointed at the Killer most often
	UsualVictim     EventKind = "usual-victim"     // was murdered most often
	Scapegoat       EventKind = "scapegoat"        // was banished most often while innocent
	Survivor        EventKind = "survivor"         // played every game, and was never out
	CaughtKiller    EventKind = "caught-killer"    // was banished as the Killer most often
	FirstVictim     EventKind = "first-victim"     // of the evening
	Champion        EventKind = "champion"         // has the most wins
	SharedChampions EventKind = "champions"
	LikelyChampion  EventKind = "likely-champion" // unless a game whose cards were not all entered says otherwise
)

var eventKinds = []EventKind{
	Murdered, NobodyDied, Banished, NobodyLeft, TakenAlong, WentHome, TickedOff, Swapped, NeverCaught,
	BestKiller, BestGangLeader, Sleuth, UsualVictim, Scapegoat, Survivor, CaughtKiller, FirstVictim,
	Champion, SharedChampions, LikelyChampion,
}
