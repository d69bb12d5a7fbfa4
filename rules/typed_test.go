package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"deceivers/internal/testkit"
	. "deceivers/rules"
)

func TestPrintedDecks(t *testing.T) {
	// Killer, Lawyer, Detective, Thief, Gang Leader, Investigator, Guests
	for players, want := range map[int]string{4: "1011103", 5: "1111103", 6: "1111113", 7: "1111114", 8: "1111115", 9: "1111116", 10: "1111117"} {
		deck := testkit.Must(PrintedRoles().PrintedDeck(players))
		got := ""
		for _, id := range PrintedRoles().IDs() {
			got += fmt.Sprint(deck.Copies(id))
		}
		if got != want || deck.Players() != players {
			t.Errorf("%d players: got %s, want %s", players, got, want)
		}
	}
}

func TestRolesAsTyped(t *testing.T) {
	for want, spellings := range map[RoleID][]string{
		Lawyer:       {"LAWYER", "Defense Lawyer", "defence_lawyer", "Defence", "def", "lawyers"},
		Investigator: {"PI", "p.i.", "Private Investigator", "inv"},
		GangLeader:   {"gang leader", "GangLeader", "gang_leaders", "ga"},
		Thief:        {"thieves", "t"},
		Guest:        {"Hotel Guests", "guests", "gu"},
	} {
		for _, typed := range spellings {
			if got, err := PrintedRoles().Find(typed); got.ID != want {
				t.Errorf("%q: got %q, %v", typed, got.ID, err)
			}
		}
	}
	for typed, want := range map[string]string{"de": "could be lawyer or detective", "theif": `did you mean "thief"`, "": "unknown role"} {
		_, err := PrintedRoles().Find(typed)
		testkit.Refused(t, err, want)
	}
}

func TestNamesAsTyped(t *testing.T) {
	deck := testkit.Must(PrintedRoles().PrintedDeck(5))
	table := testkit.Must(NewTable(deck, []string{"  Mary   Ann ", "Jose\u0301", "Dan", "Dana", "Straße"}))
	for typed, want := range map[string]Seat{"mary ann": 0, "m": 0, "JOSÉ": 1, "jose": 1, "dan": 2, "４": 3, "STRASSE": 4} {
		if got, err := table.Find(typed); got != want || err != nil {
			t.Errorf("%q: got seat %d, %v; want %d", typed, got, err, want)
		}
	}
	for typed, want := range map[string]string{"da": "could be Dan or Dana", "6": "no seat 6", "Zed": "nobody here"} {
		_, err := table.Find(typed)
		testkit.Refused(t, err, want)
	}
	for name, want := range map[string]string{
		"Skip": "already means something", "none": "already means something", "7": "seat number", " \u200b": "empty",
		"ZOE\u0308": "two players", "Z\u200boë": "two players", "a\x1b[2J": "control", "Zo\u202eë": "two players", strings.Repeat("x", 61): "too long",
	} {
		_, err := TidyNames([]string{"Zoë", name})
		testkit.Refused(t, err, want)
	}
}
