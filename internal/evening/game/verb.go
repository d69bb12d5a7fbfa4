package game

import "deceivers/internal/words"

// A Verb is the first word of a command.
type Verb string

// The verbs of a game's entries. They are stored, so they never change.
const (
	Wake    Verb = "night" // the night is over
	Murder  Verb = "murder"
	Vote    Verb = "vote"
	Banish  Verb = "banish"
	Skip    Verb = "skip"
	Split   Verb = "split"
	Reveal  Verb = "reveal"
	Take    Verb = "take"
	Leave   Verb = "leave"
	Rename  Verb = "rename"
	Deal    Verb = "deal"
	Swap    Verb = "swap"
	Undo    Verb = "undo"
	Redo    Verb = "redo"
	Rematch Verb = "rematch"
	Shown   Verb = "shown"
	Spare   Verb = "spare"
	Note    Verb = "note"
	Centre  Verb = "centre"
	Alive   Verb = "alive"
	Claim   Verb = "claim"
	Settle  Verb = "settle"
)

// A Command describes one thing that a moderator can type.
type Command struct {
	Verb        Verb
	Usage, Help string
}

// Commands lists everything that [Game.Enter] takes.
var Commands = []Command{
	{Wake, "night", "play the night"},
	{Murder, "murder Bob | murder none", "who has the skull"},
	{Claim, "claim Bob detective | claim Bob none", "by day: the card that a player says they have"},
	{Vote, "vote Cat=3 skip=2 | vote Ann>Cat Cat>skip ...", "the vote, as counts or as fingers"},
	{Banish, "banish Cat", "the vote's result: one player"},
	{Skip, "skip", "the vote's result: most pointed upward"},
	{Split, "split", "the vote's result: a tie"},
	{Reveal, "reveal Cat detective", "a card that was turned over"},
	{Take, "take Dan", "the banished Investigator's pick"},
	{Spare, "spare Cat", "the player who was voted out is spared by an ability"},
	{Centre, "centre lawyer", "after the end: a card that lay in the centre"},
	{
		Settle,
		"settle 2 Bob lawyer | settle 2 none lawyer",
		"who had a card at the end of one of tonight's earlier games",
	},
	{Leave, "leave Bob guest | leave Bob", "a player goes home, and shows their card if it could still matter"},
	{Rename, "rename Bob Rob", "correct a name"},
	{Deal, "deal Ann=killer Bob=guest ...", "secret: every card, before the first night"},
	{Swap, "swap Ann Bob | swap none", "secret: tonight's swap"},
	{Note, "note Bob is protected | note Bob", "secret: pin a short note on a seat, or take it off"},
	{Undo, "undo | undo entry", "take back the last entry, or the last that is not a corrected name"},
	{Redo, "redo", "enter it again"},
	{Rematch, "rematch | rematch Ann Bob Gus ...", "deal again, with everyone or with these players in this order"},
	{Shown, "shown thief", "with just the nights: tick off a card"},
	{Banish, "banish | banish killer", "without names: somebody is banished, and perhaps their card"},
	{Reveal, "reveal thief", "without names: the card that the table waits for"},
	{Take, "take | spare", "without names: the Investigator has picked, or the banished player is spared"},
	{Alive, "alive 5", "without names: correct the count of heads"},
}

// Cut parts a command's verb, in lower case, from the rest.
func Cut(command string) (verb Verb, rest string) {
	first, rest := words.Cut(command)
	return Verb(unpunctuated(first)), rest
}
