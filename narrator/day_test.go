package narrator_test

import (
	"slices"
	"strings"
	"testing"

	"deceivers/internal/scripting"
	"deceivers/internal/testkit"
	"deceivers/narrator"
	"deceivers/rules"
)

// banishment is the moment that a card is shown, at a table of six where the Lawyer has some side.
func banishment(lawyer rules.Side, card rules.RoleID, winner rules.Side, shown ...rules.RoleID) narrator.Moment {
	deck := night(6, 1).Table.Deck
	role := deck.Role(rules.Lawyer)
	role.Side = lawyer
	table := rules.Public{
		Deck:   deck.Recast(rules.Roles{role}),
		Round:  2,
		Shown:  append(shown, card),
		Phase:  rules.Night,
		Winner: winner,
	}
	if winner != "" {
		table.Phase = rules.Over
	}
	return narrator.Moment{Scene: "banished-card", Table: table, Card: card}
}

// noExtras is a narrator in a voice of its own, which has none of the lines that only ours have.
type noExtras struct{ steady }

func (v noExtras) Takes(line string) ([]narrator.Take, error) {
	kind, _, _ := strings.Cut(line, ".")
	if slices.Contains([]string{"remark", "shown", "result", "tale"}, kind) {
		return nil, nil
	}
	return v.steady.Takes(line)
}

func expectLines(t *testing.T, script *scripting.Script, m narrator.Moment, want string) {
	t.Helper()
	if got := idsOf(testkit.Must(public(script).Compile(m, narrator.Style{}, noExtras{}))); got != want {
		t.Errorf("%s, with %v shown: got %q, want %q", m.Scene, m.Table.Shown, got, want)
	}
}

func TestWhatIsSaidOfTheLawyer(t *testing.T) {
	const killer, guests = rules.KillerSide, rules.GuestSide
	noLawyer := banishment(killer, rules.Guest, killer)
	noLawyer.Table.Deck = night(4, 1).Table.Deck
	for _, c := range []struct {
		moment narrator.Moment
		want   string
	}{
		{banishment(killer, rules.Lawyer, ""), "card.lawyer day.ends"},
		{banishment(guests, rules.Lawyer, ""), "card.lawyer.guests day.ends"},
		{banishment(killer, rules.Guest, killer, rules.Lawyer), "card.guest end.killer end.lawyer end.farewell"},
		{banishment(killer, rules.Guest, killer), "card.guest end.killer end.lawyer.unseen end.farewell"},
		{banishment(guests, rules.Guest, killer, rules.Lawyer), "card.guest end.killer end.farewell"},
		{banishment(guests, rules.Guest, killer), "card.guest end.killer end.farewell"},
		{banishment(killer, rules.Killer, guests), "card.killer end.guests end.farewell"},
		{noLawyer, "card.guest end.killer end.farewell"},
	} {
		expectLines(t, builtIn, c.moment, c.want)
	}
}

func TestOurOwnResultNamesTheLawyerOnlyWhereThatIsTrue(t *testing.T) {
	const killer, guests = rules.KillerSide, rules.GuestSide
	for _, c := range []struct {
		moment narrator.Moment
		want   string
	}{
		{banishment(killer, rules.Guest, killer, rules.Lawyer), "result.killer result.lawyer result.unmask"},
		{banishment(killer, rules.Guest, killer), "result.killer result.lawyer.unseen result.unmask"},
		{banishment(guests, rules.Guest, killer), "result.killer result.unmask"},
		{banishment(killer, rules.Killer, guests), "result.guests result.cards"},
	} {
		got := strings.Join(said(builtIn, c.moment, narrator.Style{Remarks: narrator.NoRemarks}), " ")
		if !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q in it", got, c.want)
		}
	}
}

// Its words would be untrue there, whoever has recorded them.
func TestAPacksOwnLawyerLineDoesNotStandIn(t *testing.T) {
	own := []string{"card.lawyer", "end.lawyer"}
	script := testkit.Must(scripting.Load(scripting.Cast{Roles: rules.PrintedRoles(), Given: own, Reworded: own}))
	expectLines(t, script, banishment(rules.GuestSide, rules.Lawyer, ""), "card.lawyer.guests day.ends")
	expectLines(t, script, banishment(rules.KillerSide, rules.Guest, rules.KillerSide),
		"card.guest end.killer end.lawyer.unseen end.farewell")
}

func TestAWinByAHouseCardClaimsNothingElse(t *testing.T) {
	for _, c := range []struct {
		scene  string
		effect rules.Effect
		winner rules.Side
		want   string
	}{
		{"banished-card", rules.GuestsWin, rules.GuestSide, "card.other end.house.guests end.farewell"},
		{"banished-card", rules.SideWins, rules.KillerSide, "card.other end.house.killer end.farewell"},
		{"banished-card", rules.SideWins, rules.GangSide, "card.other end.house.gang-leader end.farewell"},
		// These two are won on the count of heads.
		{"banished-card", rules.JustOut, rules.KillerSide, "card.other end.killer end.farewell"},
		{"victim-card", rules.SideWins, rules.KillerSide, "victim.shown end.killer end.farewell"},
	} {
		jester := rules.Role{ID: "jester", Name: "Jester", Side: c.winner, Banished: c.effect}
		table := rules.Public{
			Deck:   testkit.Must(append(rules.PrintedRoles(), jester).ParseDeck("killer,jester,guest=5")),
			Round:  1,
			Shown:  []rules.RoleID{jester.ID},
			Phase:  rules.Over,
			Winner: c.winner,
		}
		expectLines(t, builtIn, narrator.Moment{Scene: c.scene, Table: table, Card: jester.ID}, c.want)
	}
}

func TestTheGuideDescribesOnlyWhatTheNightWillHave(t *testing.T) {
	m := night(6, 1)
	m.Scene = "sides"
	if !slices.Contains(said(builtIn, m, narrator.Style{}), "sides.lawyer") {
		t.Error("what the Lawyer learns is not said by default")
	}
	if slices.Contains(said(builtIn, m, narrator.Style{Wording: narrator.Calls}), "sides.lawyer") {
		t.Error("it is said of a night of calls")
	}
}
