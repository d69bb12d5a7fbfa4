package game

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"deceivers/internal/testkit"
	"deceivers/rules"
)

// Dan is on record as the Gang Leader, and wins alone.
const danWins = "deal 1=killer 2=guest 3=guest 4=gang;night;murder 2;banish 4;reveal 4 gang"

func wins(g State) string {
	var all []string
	for _, s := range g.Score() {
		all = append(all, fmt.Sprintf("%s %d/%d", s.Name, s.Wins, s.Games))
	}
	return strings.Join(all, ", ")
}

func TestACorrectedNameMovesNobodysScore(t *testing.T) {
	const withGus = danWins + ";rematch Ann Bob Cat Gus;"
	for commands, want := range map[string]string{
		"rename Gus Dan;rename Dan Gus":                                       "Dan 1/1, Ann 0/1, Bob 0/1, Cat 0/1",
		"rename Gus Dan;rename Dan Gus;" + danWins:                            "Dan 1/1, Gus 1/1, Ann 0/2, Bob 0/2, Cat 0/2",
		"rename Gus Dan;rename Dan Don;" + danWins:                            "Dan 1/1, Don 1/1, Ann 0/2, Bob 0/2, Cat 0/2",
		"rename Gus Dan;" + danWins:                                           "Dan 2/2, Ann 0/2, Bob 0/2, Cat 0/2",
		"rename Gus Dan;" + danWins + ";rematch;rename Dan Daniel":            "Daniel 2/2, Ann 0/2, Bob 0/2, Cat 0/2",
		"rename Gus Dan;" + danWins + ";rematch;rename Dan Gus":               "Dan 1/1, Gus 1/1, Ann 0/2, Bob 0/2, Cat 0/2",
		"rename Ann Dan;" + danWins:                                           "Dan 1/2, Gus 1/1, Ann 0/1, Bob 0/2, Cat 0/2",
		"rename Ann Dan;rename Dan Anne":                                      "Dan 1/1, Anne 0/1, Bob 0/1, Cat 0/1",
		"rename Ann X;rename Bob Ann;rename X Bob;rematch Dan Ann Bob Cat":    "Dan 1/1, Bob 0/1, Ann 0/1, Cat 0/1",
		"rematch Ann Bob Cat Dan;rename Dan Daniel;" + danWins + ";undo;redo": "Daniel 2/2, Ann 0/2, Bob 0/2, Cat 0/2",
	} {
		g := newGame(t, "Ann", "Bob", "Cat", "Dan")
		enter(g, withGus+commands)
		for _, state := range []State{g.State, testkit.Must(saves.Read(g.Path))} {
			if got := wins(state); got != want {
				t.Errorf("after %s:\n got %s\nwant %s", commands, got, want)
			}
		}
	}
}

func TestOnlyTwoWhoNeverSharedATableCanBeJoined(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, danWins+";rematch Ann Bob Cat Gus")
	got := fmt.Sprint(g.WouldJoin(3, "dan"), g.WouldJoin(3, "Don"), g.WouldJoin(0, "Dan"), g.WouldJoin(3, "Ann"))
	if got != "true false false false" {
		t.Errorf("got %s", got)
	}
	enter(g, "rename Gus Dan")
	if g.WouldJoin(3, "Gus") || g.WouldJoin(3, "DAN") {
		t.Error("parting them, or spelling the name again, counts as joining")
	}
}

func TestRedoingARematchBringsBackItsNewcomersCorrection(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, danWins+";rematch Ann Bob Cat Guss;rename Guss Gus;rename Ann Anne;night;undo")
	undo, _ := g.Undo()
	enter(g, undo.String()+";redo;redo;murder Gus")
	for _, state := range []State{g.State, testkit.Must(saves.Read(g.Path))} {
		if got := fmt.Sprint(
			state.Table().Names(),
			state.Everyone(),
		); got != "[Anne Bob Cat Gus] [Anne Bob Cat Gus Dan]" {
			t.Errorf("got %s", got)
		}
	}
}

func TestPastGamesHaveTheCorrectedName(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dna")
	enter(g, danWins+";rematch;rename Dna Dan")
	first := g.Matches()[0]
	if got := fmt.Sprint(
		first.Who(),
		first.Winners,
		first.Story,
	); strings.Contains(got, "Dna") ||
		first.Winners[0] != "Dan" {
		t.Errorf("got %s", got)
	}
}

func TestAPlayerWhoseCardIsShownCanGoHome(t *testing.T) {
	for _, leave := range []string{"leave Bob", "leave Bob guest"} {
		g := newGame(t, "Ann", "Bob", "Cat", "Dan", "Eve")
		enter(g, "night;murder Bob;skip;reveal Bob guest")
		_, err := g.Enter("leave Bob thief", printed)
		testkit.Refused(t, err, "already shown the Hotel Guest")
		_, err = g.Enter("leave Cat", printed)
		testkit.Refused(t, err, "write it like this")

		enter(g, leave)
		here, home := testkit.Must(saves.Read(g.Path)).Staying()
		if got := fmt.Sprint(here, home, " ", g.View().Players[1].Fate); got != "[Ann Cat Dan Eve] [Bob] murdered" {
			t.Errorf("%s: got %s", leave, got)
		}
		_, err = g.Enter(leave, printed)
		testkit.Refused(t, err, "gone home already")
	}
}

func TestALanguagesOwnAndJoinsOnlyTheLastTwoNames(t *testing.T) {
	for typed, want := range map[string]string{
		"Ana Luis Eva e Inés":                    "[Ana Luis Eva Inés]",
		"A B C E F":                              "[A B C E F]",
		QuoteNames([]string{"Ana", "y", "Luis"}): "[Ana y Luis]",
	} {
		if got := fmt.Sprint(testkit.Must(Names(typed, "y", "e"))); got != want {
			t.Errorf("%s: got %s", typed, got)
		}
	}
}

func TestNoCorrectionsGiveTwoPeopleOneName(t *testing.T) {
	random := rand.New(rand.NewPCG(30, 30))
	pool := strings.Fields("Ann Bob Cat Dan Eve Gus Hal")
	for range 60 {
		g := newGame(t, pool[:4]...)
		var entered []string
		for range 25 {
			random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
			rename := fmt.Sprint("rename ", 1+random.IntN(4), " ", pool[0])
			next := []string{rename, rename, danWins, "rematch " + strings.Join(pool[:4], " "), "undo entry", "redo"}
			for command := range strings.SplitSeq(next[random.IntN(len(next))], ";") {
				if _, err := g.Enter(command, printed); err == nil {
					entered = append(entered, command)
				}
			}
			for _, play := range g.Plays() {
				var names []string
				for _, seat := range play.Seats() {
					names = append(names, seat.Name)
				}
				if _, err := rules.TidyNames(names); err != nil {
					t.Fatalf("after %q: %v", entered, err)
				}
			}
			listed := map[string]int{}
			for _, s := range g.Score() {
				listed[s.Name]++
				if listed[s.Name] > 1 {
					t.Fatalf("after %q: %s", entered, wins(g.State))
				}
			}
		}
	}
}
