package game

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/words"
	"deceivers/rules"
)

// An Entry is one thing to put in a game. A menu makes it as a value, and typed or stored text is parsed into one.
type Entry struct {
	Verb Verb

	move      rules.Move
	order     []rules.Seat // of a vote's piles or voters, if they were typed
	deal      []rules.RoleID
	swap      *[2]rules.Seat
	card      rules.RoleID // ticked off, found in the centre, or given with its player
	leaver    *rules.Seat  // who goes home with no card to show
	note      *note
	claim     *claim
	settling  *settling
	names     []string   // of a rematch with another roster
	deck      rules.Deck // and its cards
	keepNames bool       // an undo or a redo that loses no corrected name
}

type note struct {
	seat rules.Seat
	text string
}

// keepingNames follows undo, to take back the last entry that is not a corrected name.
const keepingNames = "entry"

// OfMove is the entry of a move that has a verb.
func OfMove(m rules.Move) Entry { return Entry{Verb: verbOf(m), move: m} }

// OfBanishedCard is a banishment of [Somebody] together with their card.
func OfBanishedCard(card rules.RoleID) Entry {
	return Entry{Verb: Banish, move: rules.Banish{Seat: Somebody}, card: card}
}

// OfTick is a card that was shown, with no word of whose it was.
func OfTick(card rules.RoleID) Entry { return Entry{Verb: Shown, card: card} }

// OfCentre is a card that lay in the centre.
func OfCentre(card rules.RoleID) Entry { return Entry{Verb: Centre, card: card} }

// OfLeaver is a player who goes home with their card face up already, or after the end.
func OfLeaver(seat rules.Seat) Entry { return Entry{Verb: Leave, leaver: &seat} }

// OfRename corrects a name.
func OfRename(seat rules.Seat, name string) Entry {
	return OfMove(rules.Rename{Seat: seat, Name: words.Tidy(name)})
}

// OfDeal is every player's card, by seat.
func OfDeal(cards []rules.RoleID) Entry { return Entry{Verb: Deal, deal: cards} }

// OfSwap is tonight's swap, or with Nobody twice, that there was none.
func OfSwap(a, b rules.Seat) Entry { return Entry{Verb: Swap, swap: &[2]rules.Seat{a, b}} }

// OfNote pins a note on a seat. An empty one takes it off.
func OfNote(seat rules.Seat, text string) Entry {
	return Entry{Verb: Note, note: &note{seat: seat, text: words.Line(text)}}
}

// OfRematch deals again to these players, or with none to the same ones.
func OfRematch(names ...string) Entry { return Entry{Verb: Rematch, names: names} }

// verbOf is empty for a move that is only ever a part of another entry.
func verbOf(m rules.Move) Verb {
	switch m.(type) {
	case rules.Wake:
		return Wake
	case rules.Murder:
		return Murder
	case rules.Counts, rules.Fingers:
		return Vote
	case rules.Banish:
		return Banish
	case rules.Skip:
		return Skip
	case rules.Split:
		return Split
	case rules.Reveal:
		return Reveal
	case rules.Take:
		return Take
	case rules.Spare:
		return Spare
	case rules.Leave:
		return Leave
	case rules.Rename:
		return Rename
	case rules.TickOff:
		return Shown
	case rules.Recount:
		return Alive
	default:
		return ""
	}
}

func (e Entry) secret() bool { return e.Verb == Deal || e.Verb == Swap || e.Verb == Note }

// String spells the entry as it could be typed, with the seats by their numbers.
func (e Entry) String() string {
	if e.names != nil {
		return string(e.Verb) + " " + QuoteNames(e.names)
	}
	return e.spelled(func(seat rules.Seat) string { return strconv.Itoa(int(seat) + 1) })
}

// inFull spells the entry as the journal keeps it, with the names that the players had before it.
func (e Entry) inFull(at *step) string {
	if e.settling != nil {
		at, _ = at.earlierGame(e.settling.game) // the entry has been accepted
	}
	return e.spelled(func(seat rules.Seat) string { return Quote(at.table.Player(seat).Name) })
}

func (e Entry) spelled(call func(rules.Seat) string) string {
	player := func(seat rules.Seat) string {
		switch {
		case seat == Somebody:
			return ""
		case seat != rules.Nobody:
			return call(seat)
		case e.Verb == Vote:
			return "skip"
		default:
			return "none"
		}
	}
	parts := slices.Concat([]string{string(e.Verb)}, e.partsOfMove(player), e.otherParts(player))
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func (e Entry) partsOfMove(player func(rules.Seat) string) (parts []string) {
	switch m := e.move.(type) {
	case rules.Murder:
		return []string{player(m.Seat)}
	case rules.Banish:
		return []string{player(m.Seat)}
	case rules.Take:
		return []string{player(m.Seat)}
	case rules.Spare:
		return []string{player(m.Seat)}
	case rules.Reveal:
		return []string{player(m.Seat), string(m.Card)}
	case rules.Leave:
		return []string{player(m.Seat), string(m.Card)}
	case rules.Rename:
		return []string{player(m.Seat), Quote(m.Name)}
	case rules.Recount:
		return []string{strconv.Itoa(m.Alive)}
	case rules.Counts:
		for _, pile := range inOrder(m, e.order) {
			parts = append(parts, player(pile)+"="+strconv.Itoa(m[pile]))
		}
	case rules.Fingers:
		for _, voter := range inOrder(m, e.order) {
			parts = append(parts, player(voter)+">"+player(m[voter]))
		}
	}
	return parts
}

func inOrder[V any](vote map[rules.Seat]V, typed []rules.Seat) []rules.Seat {
	if typed != nil {
		return typed
	}
	return slices.Sorted(maps.Keys(vote))
}

func (e Entry) otherParts(player func(rules.Seat) string) (parts []string) {
	switch {
	case e.swap != nil && e.swap[0] == rules.Nobody:
		return []string{player(rules.Nobody)}
	case e.swap != nil:
		return []string{player(e.swap[0]), player(e.swap[1])}
	case e.note != nil:
		return []string{player(e.note.seat), Quote(e.note.text)}
	case e.claim != nil:
		return []string{player(e.claim.seat), cmp.Or(string(e.claim.card), "none")}
	case e.settling != nil:
		return []string{strconv.Itoa(e.settling.game), player(e.settling.seat), string(e.settling.card)}
	case e.leaver != nil:
		return []string{player(*e.leaver), string(e.card)}
	case e.Verb == Undo && e.keepNames:
		return []string{keepingNames}
	}
	for seat, card := range e.deal {
		parts = append(parts, player(rules.Seat(seat))+"="+string(card))
	}
	for _, name := range e.names {
		parts = append(parts, Quote(name))
	}
	return append(parts, string(e.card))
}
