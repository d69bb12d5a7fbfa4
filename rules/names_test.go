package rules_test

import (
	"slices"
	"strings"
	"testing"

	"deceivers/internal/problem"
	"deceivers/internal/testkit"
	. "deceivers/rules"
)

func tableOf(names ...string) Table {
	return testkit.Must(NewTable(testkit.Must(PrintedRoles().PrintedDeck(len(names))), names))
}

func TestTwoPlayersCanTradeNames(t *testing.T) {
	before := testkit.Must(tableOf("Ann", "Bob", "Cat", "Dan").Apply(Leave{Seat: 0, Card: Guest}))
	after := testkit.Must(before.Renamed([]string{" Bob", "Ann", "Cat", "Dan"}))
	if got, want := after.Player(0), (Player{Name: "Bob", Fate: WentHome, Card: Guest}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if after.Player(1).Name != "Ann" || before.Player(0).Name != "Ann" {
		t.Errorf("from %q came %q", before.Names(), after.Names())
	}
	for want, names := range map[string][]string{
		"two players":  {"Bob", "bob", "Cat", "Dan"},
		"4 players, n": {"Ann", "Bob", "Cat"},
	} {
		same, err := before.Renamed(names)
		testkit.Refused(t, err, want)
		if !slices.Equal(same.Players(), before.Players()) {
			t.Errorf("a refusal left %+v", same.Players())
		}
	}
}

func TestAPastedNameLosesItsDirectionMarks(t *testing.T) {
	for _, mark := range "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069" {
		pasted := string(mark) + "דנה" + string(mark)
		table := tableOf("Ann", "Bob", "Cat", pasted)
		seat, err := table.Find(pasted)
		if name := table.Player(3).Name; name != "דנה" || seat != 3 || err != nil {
			t.Errorf("with %U, the name is %+q, and finding it gives %d, %v", mark, name, seat, err)
		}
	}
}

func TestANameIsRefusedWithoutEscapes(t *testing.T) {
	const joined = "علی\u200cرضا"
	for want, names := range map[string][]string{
		`"Zoë�" has a control character`:  {"Zoë\x07"},
		`"Ren�e" has a control character`: {"Ren\xe9e"},
		`are called "` + joined + `"`:     {joined, joined},
		`starting "��������������������"`: {strings.Repeat("\x1b", 61)},
	} {
		_, err := TidyNames(names)
		testkit.Refused(t, err, want)
	}
}

func TestARefusalHasACode(t *testing.T) {
	table := tableOf("Ann", "Bob", "Cat", "Dan")
	for want, move := range map[problem.Code]Move{
		problem.NotNow:   Skip{},
		problem.Illegal:  Leave{Seat: 0, Card: Lawyer},
		problem.BadInput: Rename{Seat: 0, Name: "Bob"},
	} {
		_, err := table.Apply(move)
		if got := problem.CodeOf(err); got != want {
			t.Errorf("%v: got %s, want %s", err, got, want)
		}
	}
}
