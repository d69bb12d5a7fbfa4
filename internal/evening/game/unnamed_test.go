package game

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/phrase"
	"deceivers/internal/testkit"
	"deceivers/rules"
)

func newCountedGame(t *testing.T, players int) *Game {
	t.Helper()
	deck := testkit.Must(rules.PrintedRoles().PrintedDeck(players))
	g := testkit.Must(saves.Open(filepath.Join(t.TempDir(), "game"), &Setup{Deck: deck}))
	t.Cleanup(g.Close)
	return g
}

// commandsFor spells a move for a game with names, and for one without.
func commandsFor(move rules.Move) (named, counted string) {
	switch m := move.(type) {
	case rules.Wake:
		return "night", "night"
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return "murder none", "murder none"
		}
		return fmt.Sprint("murder ", m.Seat+1), ""
	case rules.Banish:
		return fmt.Sprint("banish ", m.Seat+1), "banish"
	case rules.Take:
		return fmt.Sprint("take ", m.Seat+1), "take"
	case rules.Reveal:
		return fmt.Sprint("reveal ", m.Seat+1, " ", m.Card), "reveal " + string(m.Card)
	case rules.Split:
		return "split", "split"
	default:
		return "skip", "skip"
	}
}

func TestCountingHeadsPlaysTheSameGameAsSeats(t *testing.T) {
	for seed := range uint64(150) {
		dice := rand.New(rand.NewPCG(seed, 1))
		players := 4 + dice.IntN(7)
		named := newGame(t, strings.Split("A B C D E F G H I J", " ")[:players]...)
		counted := newCountedGame(t, players)
		for named.Public().Phase != rules.Over {
			moves := named.Table().Moves()
			withName, without := commandsFor(moves[dice.IntN(len(moves))])
			enter(named, withName)
			if without != "" {
				enter(counted, without)
			}
			if named.Public().Phase == rules.Dawn {
				continue
			}
			want := named.Public()
			got := counted.Public()
			slices.Sort(want.Shown)
			slices.Sort(got.Shown)
			if !reflect.DeepEqual(got, want) || counted.Heads().Alive != len(named.Table().Living()) {
				t.Fatalf("seed %d, after %s: got %+v, want %+v", seed, withName, got, want)
			}
		}
		if got, want := len(counted.now.story()), len(named.now.story()); got != want {
			t.Errorf("seed %d: the story has %d events, want %d", seed, got, want)
		}
	}
}

// twoLeft ends with the second victim's card still to be shown, at a table of six.
const twoLeft = "night;banish guest;reveal guest;night;banish thief"

func TestHeadsAreCountedFromWhateverIsEntered(t *testing.T) {
	for commands, want := range map[string]string{
		"night":                                                       "day 1, 5 alive",
		"night;murder none":                                           "day 1, 6 alive",
		"night;night":                                                 "day 2, about 4 alive",
		"night;night;alive 3":                                         "day 2, 3 alive",
		"night;night;alive 5":                                         "day 2, 5 alive",
		"night;shown guest;shown thief;night":                         "day 2, 3 alive",
		"night;banish;night":                                          "day 2, 3 alive",
		"night;banish;spare":                                          "victim 1, 5 alive",
		"night;banish investigator;take;reveal guest":                 "victim 1, 3 alive",
		"night;shown guest;banish killer":                             "over 1, 4 alive",
		"night;shown gang-leader":                                     "day 1, 5 alive",
		"night;shown guest;shown thief":                               "night 2, 4 alive",
		"night;shown guest;shown gang-leader":                         "night 2, 4 alive",
		"night;night;night;night;skip;reveal guest":                   "night 5, about 2 alive",
		"night;night;night;night;skip;reveal guest;alive 2":           "over 4, 2 alive",
		"night;night;night;night;skip;reveal guest;alive 4":           "night 5, 4 alive",
		"night;shown guest;shown thief;night;shown guest;shown guest": "over 2, 2 alive",
		twoLeft + ";reveal guest":                                     "over 2, 2 alive",
		"night;night;undo;undo;redo;redo;banish thief;undo":           "day 2, about 4 alive",
		"night;night;banish killer;rematch":                           "night 1, 6 alive",
		strings.Repeat("night;", 30) + "shown guest":                  "day 30, about 2 alive",
	} {
		g := newCountedGame(t, 6)
		enter(g, commands)
		about := ""
		if g.Heads().Guessed {
			about = "about "
		}
		if got := fmt.Sprintf(
			"%s %d, %s%d alive",
			g.Public().Phase,
			g.Public().Round,
			about,
			g.Heads().Alive,
		); got != want {
			t.Errorf("%s: got %s, want %s", commands, got, want)
		}
		if again := testkit.Must(saves.Read(g.Path)); !reflect.DeepEqual(again.View(), g.View()) {
			t.Errorf("%s is read back as %+v", commands, again.View())
		}
	}
}

func TestACountOfHeadsRefusesWhatCannotBe(t *testing.T) {
	for commands, want := range map[string]string{
		"banish":                                      "the night has to be played first",
		"night;alive 6":                               "between 1 and 5",
		"night;alive many":                            "not a number of players",
		"night;murder none;murder none":               "no murder to take back",
		"night;banish;shown guest":                    "the table waits for a card",
		"night;banish pi;reveal guest":                "waits for the banished player to take someone",
		"night;shown thief;banish thief":              "only 1 Thief card",
		"night;banish killer;night":                   "the game is over",
		"night;banish killer;reveal pi":               "needs a game with names",
		twoLeft + ";night":                            "too few are left",
		twoLeft + ";banish killer":                    "the table waits for a card",
		"night;banish thief;reveal guest;shown guest": "everybody who is out has shown their card",
		"night;shown thief;shown guest;shown guest":   "everybody who is out has shown their card",
		"night;murder 2":                              "needs a game with names",
		"rematch A B C D":                             "needs a game with names",
		"night;reveal":                                "reveal thief",
	} {
		g := newCountedGame(t, 6)
		all := strings.Split(commands, ";")
		for _, command := range all[:len(all)-1] {
			enter(g, command)
		}
		_, err := g.Enter(all[len(all)-1], printed)
		testkit.Refused(t, err, want)
	}
}

func TestTheStoryOfHeadsTellsOnlyWhatIsKnown(t *testing.T) {
	g := newCountedGame(t, 8)
	enter(
		g,
		"night;murder none;skip;night;shown thief;shown guest;night;banish;reveal lawyer;reveal guest;night;banish killer",
	)
	want := []string{
		"Night 1: Nobody died.",
		"Day 1: The vote was to skip.",
		"Night 2: Somebody was murdered.", // either card could have been theirs
		"Day 2: The Thief was shown. Somebody was banished. The Hotel Guest was shown.",
		"Night 3: Somebody (Hotel Guest) was murdered.",
		"Day 3: Somebody (Defense Lawyer) was banished.",
		"Night 4: Somebody was murdered.",
		"Day 4: Somebody (Killer) was banished.",
	}
	if got := phrase.Strings(g.View().Recap); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestACardIsToldOfNobodyButItsOwnPlayer(t *testing.T) {
	for commands, want := range map[string]string{
		"night;shown thief;night": "Night 1: Somebody (Thief) was murdered.|Night 2: Somebody was murdered.|Day 2: ",
		"night;night;shown thief": "Night 1: Somebody was murdered.|Night 2: Somebody was murdered.|Day 2: The Thief was shown. ",
		"night;banish;reveal thief;night;alive 5;shown detective": "Day 1: Somebody (Thief) was banished.|" +
			"Night 2: Somebody (Detective) was murdered.|Day 2: ",
		"night;banish;spare;reveal guest;night;shown thief": "Night 1: Somebody (Hotel Guest) was murdered.|" +
			"Day 1: Somebody was spared.|Night 2: Somebody (Thief) was murdered.|Day 2: ",
	} {
		g := newCountedGame(t, 7)
		enter(g, commands+";banish;reveal killer")
		if got := strings.Join(phrase.Strings(g.View().Recap), "|"); got != want+"Somebody (Killer) was banished." {
			t.Errorf("%s: got %s", commands, got)
		}
	}
}

func TestTheNarratorsStoryHasACardThatWasTickedOff(t *testing.T) {
	g := newCountedGame(t, 6)
	enter(g, "night;shown thief;night;banish killer")
	if first := g.now.story()[0]; first.Card != rules.Thief {
		t.Errorf("got %+v", first)
	}
}

func TestEntriesFromBeforeFormat4AreReplayedAsTheyWereEntered(t *testing.T) {
	for commands, want := range map[string]string{
		twoLeft + ";night;banish killer":                      "over 3 guests, 1 alive",
		"night;shown guest;shown thief;shown guest;skip":      "night 2 , 3 alive",
		"night;banish thief;reveal guest;shown guest;night":   "day 2 , 2 alive",
		"night;alive 1;banish;reveal guest;reveal guest":      "over 1 killer, 0 alive",
		"shown guest;night":                                   "day 1 , 4 alive",
		"night;night;night;night;skip;reveal guest":           "over 4 killer, 2 alive",
		"night;night;night;night;skip;reveal guest;undo;redo": "over 4 killer, 2 alive",
	} {
		g := newCountedGame(t, 6)
		for command := range strings.SplitSeq(commands, ";") {
			testkit.Check(t, g.journal.Append(record{Do: command}))
		}
		read := testkit.Must(saves.Read(g.Path))
		table := read.Public()
		if got := fmt.Sprintf(
			"%s %d %s, %d alive",
			table.Phase,
			table.Round,
			table.Winner,
			read.Heads().Alive,
		); got != want {
			t.Errorf("%s: got %s", commands, got)
		}
	}
}

func TestATurnedCardSaysWhatItMeans(t *testing.T) {
	for commands, want := range map[string]string{
		"reveal B killer": "B's card, Killer: Caught!",
		"reveal B killer;reveal C thief;rename B Bo": "Bo's card, Killer: Caught!",
		"reveal B gang":                    "B's card, Gang Leader: Being banished was the plan all along.",
		"reveal B pi":                      "B's card, Private Investigator: Does not go alone: one more player is banished.",
		"reveal B lawyer":                  "B's card, Defense Lawyer: On the Killer's side, but not the Killer.",
		"reveal B guest;reveal A gang":     "A's card, Gang Leader: Wanted to be banished, and has missed the chance.",
		"reveal B guest;reveal A pi":       "A's card, Private Investigator: Innocent. The Killer is still among you.",
		"reveal B guest;undo":              "",
		"reveal B guest;reveal A pi;night": "",
		"reveal B killer;rematch":          "",
	} {
		g := newGame(t, "A", "B", "C", "D", "E", "F")
		enter(g, "night;murder A;banish B;"+commands)
		got := ""
		if card := g.Turned(); card != nil {
			got = fmt.Sprintf("%s, %s: %s", card.Whose, card.Name, card.Means)
		}
		if got != want {
			t.Errorf("%s: got %q", commands, got)
		}
	}
}
