package host_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/session"
)

// watch lets two minutes pass, and lists the screens that came, which the TV has too.
func watch(t *testing.T, h *host.Host) string {
	t.Helper()
	var seen []string
	for range 120 {
		q := asked(h)
		if public := session.Public(h.Snapshot()).Question; public.ID != q.ID {
			t.Fatalf("the table's page is at %s, and the moderator's at %s", public.ID, q.ID)
		}
		seen = slices.Compact(append(seen, fmt.Sprint(q.ID, q.Detail)))
		time.Sleep(time.Second)
	}
	return strings.Join(seen, " ")
}

func TestTheEndingGoesFromTheVerdictByTheCardsToTheWinnersAndTheStory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Prompter, six...).start()
		verdict := hear(h, "dawn;murder Bob;skip;reveal Bob guest;dawn;murder Ann;banish Cat;reveal Cat killer")
		expect(
			t,
			verdict,
			"It is the Killer. The Killer is gone. The Hotel Guests have won, with everyone on their side. "+
				"You may all show your cards.",
		)
		expect(t, watch(t, h), "cheer[Everybody, show your card.] who-had[The guests win.]")
		if slices.ContainsFunc(
			asked(h).Choices,
			func(c menu.Choice) bool { return c.Primary || c.Command == "rematch" },
		) {
			t.Errorf("something competes with the question: %+v", asked(h).Choices)
		}
		expect(t, hear(h, "reveal Dan lawyer"), "")
		has(
			t,
			hear(h, "centre gang-leader"),
			"The winners are… Ann, Bob, Eve and Fay.",
			"first to die",
			"you caught… Cat",
		)
		const winners = "[Winners: Ann, Bob, Eve and Fay.]"
		expect(t, watch(t, h), "cheer"+winners+" retelling"+winners+" ending"+winners)
	})
}

func TestWinnersThatAreSettledAfterTheStoryAreNamedWithoutIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six[:4]...).start()
		hear(h, "dawn;murder Bob;banish Cat;reveal Cat guest;reveal Bob guest;ending cards")
		unknown, _ := offered(h, "unknown")
		has(t, hear(h, unknown.Command), "first to die", "never caught.")
		do(h, "ending score;ending cards")
		expect(t, hear(h, "reveal Dan killer"), "The victory belongs to… Dan.")
		expect(t, string(asked(h).ID), string(menu.Ending))
		expect(t, hear(h, "reveal Ann thief"), "")
	})
}

func TestAWinnerWhoseNameCannotBeSaidIsCountedIn(t *testing.T) {
	for names, want := range map[string]string{
		"Ann Xqz Cat Dan": "Among the winners, we have… Cat, Dan, and one more of you.",
		"Ann Xqz Qxz Dan": "Among the winners, we have… Dan, and the others whose names are on the screen.",
		"Ann Xqz Qxz Zxq": "The screen says who has won.",
	} {
		synctest.Test(t, func(t *testing.T) {
			h := newTable(t, settings.Browser, strings.Fields(names)...).start()
			has(t, hear(h, "dawn;murder 2;banish 1;reveal 1 killer;centre gang-leader"), want)
		})
	}
}

func TestTheStoryEndsOnWhatDecidedTheGame(t *testing.T) {
	const investigator = "dawn;murder Bob;banish Cat;reveal Cat pi;take Dan;"
	for commands, want := range map[string]string{
		investigator + "reveal Dan killer":                              "Cat, the Private Investigator. Who had the last laugh, and unmasked… Dan, the Killer.",
		investigator + "reveal Dan gang-leader":                         "Cat, the Private Investigator. Who, with a parting shot, handed the game to… Dan, the Gang Leader.",
		"dawn;murder Bob;banish Cat;reveal Cat guest;reveal Bob killer": "the skull had been lying on… Bob, the Killer.",
		"dawn;murder Bob;leave Ann killer":                              "slip out of the door, but… Ann, the Killer.",
		"dawn;murder Bob;banish Cat;reveal Cat gang-leader;leave Eve":   "the hands of… Cat, the Gang Leader.",
	} {
		synctest.Test(t, func(t *testing.T) {
			h := newTable(t, settings.Browser, six...).start()
			if story := hear(h, commands+";story"); !strings.HasSuffix(story, want) {
				t.Errorf("%s: %s", commands, story)
			}
		})
	}
}

func TestACardThatWasTickedOffIsInTheSpokenStory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser).start()
		has(
			t,
			hear(h, "nights 8;dawn;shown detective;shown guest;dawn;banish killer;story"),
			"the Detective.",
			"Hotel Guest.",
		)
	})
}

func TestTheTVShowsTheAwardsAndTheChampion(t *testing.T) {
	h := newTable(t, settings.Mute, six[:4]...).start()
	do(h, "night;murder Bob;banish Cat;reveal Cat guest;reveal Bob guest;reveal Dan killer;rematch;goodnight")
	tv := session.Public(h.Snapshot()).Question.Parts
	has(t, fmt.Sprint(tv.Awards, tv.Champion), "getting away with murder: Dan.", "The champion: Dan.")
	do(h, "ending score")
	expect(t, string(asked(h).ID), string(menu.Ready))
}

func TestAClaimIsNoticedOnlyWhenTheCardsCannotBearItOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "dawn;murder Bob")
		before := saying(h)
		do(h, "claim Ann detective")
		expect(t, saying(h), before)
		hear(h, "claim Cat detective")
		expect(t, saying(h), "remark.claim.detectives")
		hear(h, "claim Cat guest")
		expect(t, saying(h), "")
		hear(h, "banish Ann;reveal Ann thief")
		has(t, saying(h), "remark.card.surprise")
	})
}

// Each of these remarks assumes something that the game before it belies.
func TestNoRemarkIsMadeThatTheTableKnowsToBeFalse(t *testing.T) {
	const day2 = "dawn;murder Fay;skip;reveal Fay guest;dawn;"
	for commands, untrue := range map[string][]string{
		"dawn;murder Bob;leave Bob guest":                                {"leave"},
		"dawn;murder Bob;skip;reveal Bob gang-leader":                    {"victim.gang-leader.late"},
		"dawn;murder Bob;skip;reveal Bob detective":                      {"victim.detective.last"},
		"dawn;murder Bob;banish Cat;reveal Cat detective":                {"card.detective.last"},
		"dawn;murder Bob;banish Cat;reveal Cat guest":                    {"card.guest.honest", "card.surprise"},
		"dawn;murder Bob;banish Cat;reveal Cat killer":                   {"card.killer.late"},
		"dawn;murder Bob;banish Cat;reveal Cat pi;take 1;reveal 1 guest": {"card.guest", "card.second-innocent"},
		"dawn;murder Bob;leave Ann killer":                               {"ending.caught", "ending.first-day"},
		"dawn;murder Bob;skip;reveal Bob killer":                         {"ending.caught", "ending.first-day"},
		"dawn;murder none;banish Cat;reveal Cat gang-leader":             {"ending.gang-leader"},
		day2 + "murder none":                                             {"nobody.first"},
	} {
		h := newTable(t, settings.Browser, six...).start()
		do(h, commands)
		now := h.Snapshot()
		moment, _ := now.Game.Latest().Moment()
		for range 12 { // each is heard before any is repeated
			moment.Notes.Game += 3
			for _, id := range remarksOf(testkit.Must(now.Stage.Compile(moment, 1)).Cues) {
				if slices.Contains(untrue, strings.TrimPrefix(id, "remark.")) {
					t.Fatalf("%s: %s", commands, id)
				}
			}
			moment.Heard = now.Stage.Hearing(moment.Heard, moment, 1)
		}
	}
}
