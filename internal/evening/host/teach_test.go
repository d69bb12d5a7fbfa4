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
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
	"deceivers/narrator"
)

// A deadline is something that the table does, having been told how.
type deadline string

const (
	findingCards  deadline = "finding the cards"
	layingCentre  deadline = "laying the centre"
	dealing       deadline = "dealing"
	firstLook     deadline = "the first look at a card"
	firstTurn     deadline = "the first turn"
	firstTalk     deadline = "the first discussion"
	firstFingers  deadline = "the first count"
	firstShowing  deadline = "showing a banished card"
	firstPick     deadline = "the Investigator's pick"
	pickedShowing deadline = "showing the picked card"
	victimShowing deadline = "showing the victim's card"
	secondDusk    deadline = "the second dusk"
	secondTurns   deadline = "the second night's turns"
)

// printedRules has each rule of the rulebook, a line that teaches it, and the moment before which that must be heard.
var printedRules = []struct {
	rule   string
	line   string // or its alternatives, with and without names
	before deadline
}{
	{"the cards for so many players", "setup.cards", findingCards},
	{"the Killer is held back, and three cards go to the centre by the skull", "setup.centre", layingCentre},
	{"the Killer is shuffled in, and each player gets one card", "setup.deal", dealing},
	{"a player always holds the Killer", "lesson.start", firstTalk},
	{"everybody looks at their card unseen, and puts it back face down", "dusk.check", firstLook},
	{"a card is not touched again unless the narrator says so", "lesson.night", firstLook},
	{"a swapped card is the player's new role", "dusk.changed", secondTurns},
	{"everybody stays quiet, and gives no role away", "lesson.quiet", firstTurn},
	{"the night ends with the skull on a card", "lesson.skull", firstTurn},
	{"the victim is out and silent, with their card face down", "murder.silent", firstTalk},
	{"the victim is impartial", "lesson.impartial", firstTalk},
	{"the others talk without looking at their cards", "lesson.talk", firstTalk},
	{"anybody may lie, claim another card, or decline to answer", "lesson.talk", firstTalk},
	{"the talk lasts until most want to vote", "lesson.ready", firstTalk},
	{"on a count of three, the living point at the living", "lesson.vote", firstFingers},
	{"or upward to skip, and may not change", "vote.how", firstFingers},
	{"a player may point at themselves", "lesson.self", firstFingers},
	{"the largest pile wins, and after a tie or a skip nobody is banished", "teach.piles", firstFingers},
	{"banishing the Killer wins for the guests", "sides.guests", firstTalk},
	{"and for the Detective, the Thief and the Investigator", "lesson.allies", firstTalk},
	{"the Gang Leader wins by being banished", "sides.gang-leader", firstTalk},
	{"the Killer wins when two are left", "sides.killer", firstTalk},
	{"the banished player shows their card", "banish.show", firstShowing},
	{"a banished Investigator picks another player", "vote.pick", firstPick},
	{"who shows their card", "vote.taken", pickedShowing},
	{"with the same consequences", "lesson.taken", pickedShowing},
	{"any other card is just out", "lesson.out", victimShowing},
	{"the victim shows their card", "victim.named victim.unnamed", victimShowing},
	{"the skull returns to the centre", "victim.skull", secondDusk},
	{"then a new round starts", "day.ends", secondDusk},
}

func linesOf(heard []narrator.Timeline) (ids []string) {
	for _, tl := range heard {
		for _, cue := range tl.Cues {
			if cue.Kind == narrator.Say {
				ids = append(ids, cue.ID)
			}
		}
	}
	return ids
}

// upTo is what a scene says before its first cue of some sort.
func upTo(heard []narrator.Timeline, stops func(narrator.Cue) bool) []narrator.Timeline {
	tl := heard[0]
	tl.Cues = tl.Cues[:slices.IndexFunc(tl.Cues, stops)]
	return []narrator.Timeline{tl}
}

func isInTurn(cue narrator.Cue) bool { return cue.Role != "" }

func TestEachPrintedRuleIsHeardBeforeItMatters(t *testing.T) {
	eachTable(t, func(t *testing.T, _ *host.Host, play func(string) []narrator.Timeline) {
		var lines []string
		heardBy := map[deadline][]string{}
		note := func(heard []narrator.Timeline, by deadline) {
			lines = append(lines, linesOf(heard)...)
			heardBy[by] = slices.Clone(lines)
		}
		note(play("guide 1;guide 2;guide 3"), findingCards)
		note(play("guide 4"), layingCentre)
		note(play("guide 5"), dealing)
		night := play("guide 6;night")
		note(
			append(night[:1:1], upTo(night[1:], func(c narrator.Cue) bool { return c.Kind == narrator.Pause })...),
			firstLook,
		)
		note(upTo(night[1:], isInTurn), firstTurn)
		note(append(night[1:], play("murder Ann;discuss")...), firstTalk)
		note(upTo(play("count"), func(c narrator.Cue) bool { return c.ID == "vote.count" }), firstFingers)
		note(play("banish Bob"), firstShowing)
		note(play("reveal Bob investigator"), firstPick)
		note(play("take Cat"), pickedShowing)
		note(play("reveal Cat guest"), victimShowing)
		note(play("reveal Ann guest"), secondDusk)
		note(upTo(play("night"), isInTurn), secondTurns)

		for _, r := range printedRules {
			wasHeard := func(line string) bool { return slices.Contains(heardBy[r.before], line) }
			if !slices.ContainsFunc(strings.Fields(r.line), wasHeard) {
				t.Errorf("%s: %s is not heard before %s", r.rule, r.line, r.before)
			}
		}
	})
}

func TestTheGoldButtonsReachTheFirstNightInEightTapsAndTwoMinutes(t *testing.T) {
	for _, pack := range narrators {
		synctest.Test(t, func(t *testing.T) {
			tb := newTable(t, settings.Browser)
			tb.Flags = fixture.Typed{settings.Pack: pack}.Choices()
			h := tb.start()
			taps := 2 // Teach us the game, and the number of players
			heard := listen(h, "guide for 6")
			for gold := asked(h).Choices[0]; gold.Kind != menu.PlaysNight; gold = asked(h).Choices[0] {
				heard = append(heard, listen(h, gold.Command)...)
				taps++
			}
			var listening time.Duration
			for _, tl := range heard {
				listening += tl.Length.Duration()
			}
			t.Log(pack, listening)
			if taps+1 > 8 || listening > 2*time.Minute || len(heard) != 5 {
				t.Errorf("%s: %d taps, and %v of %d scenes", pack, taps+1, listening, len(heard))
			}
		})
	}
}

func TestTheBoxIsAskedAboutOnceAndGuessesAreMarkedUntilThen(t *testing.T) {
	marked := func(h *host.Host) (roles []string) {
		for _, card := range session.Public(h.Snapshot()).Roles {
			if n := strings.Count(card.Explained.String(), "(our reading)"); n > 0 {
				roles = append(roles, fmt.Sprint(card.ID, "×", n))
			}
		}
		return roles
	}
	const all = "lawyer×2 detective×1 thief×1 gang-leader×1 investigator×1 guest×1"
	for answer, want := range map[string]struct {
		next   menu.ID
		marked string
	}{
		"welcome agrees": {menu.Guide, ""},
		"welcome calls":  {menu.Guide, "lawyer×1 guest×1"},
		"guide 2":        {menu.SheetCheck, all},
	} {
		tb := newTable(t, settings.Browser)
		h := tb.start()
		do(h, "guide for 6")
		expect(t, string(asked(h).ID)+saying(h), string(menu.SheetCheck))
		expect(
			t,
			asked(h).Parts.Glance[1].Phrase().String(),
			"Defense Lawyer: Sees who the Killer is. Wins with the Killer.",
		)
		expect(t, strings.Join(marked(h), " "), all)
		do(h, answer)
		expect(t, saying(h), "story.welcome story.killer")
		expect(t, strings.Join(marked(h), " "), want.marked)
		h.Close()

		h = tb.start()
		do(h, "lobby;guide for 5")
		expect(t, string(asked(h).ID), string(want.next))
	}
}

func TestTheFirstDiscussionAndItsTimerWaitForTheSidesEvenOverARestart(t *testing.T) {
	tb := newTable(t, settings.Browser, six...)
	h := tb.start()
	do(h, "set timer 3min;guide 6;dawn;murder Bob")
	h.Close()

	h = tb.start()
	const sides = "[Win if the Killer is banished: Detective, Thief, Private Investigator, Hotel Guest\u00a0×3. " +
		"Win once two players are left: Killer, Defense Lawyer. Win if the Gang Leader is banished: Gang Leader. " +
		"The side of the Defense Lawyer is our reading.]"
	expect(t, fmt.Sprint(session.Public(h.Snapshot()).Question.Parts.Deal.Lines()), sides)
	expect(t, fmt.Sprint(asked(h).ID, h.Snapshot().Game.Timer.On()), "sidesfalse")
	do(h, "discuss")
	expect(t, fmt.Sprint(asked(h).ID, h.Snapshot().Game.Timer.On()), "discussiontrue")
	expect(t, saying(h), "lesson.talk lesson.start lesson.ready")
}

func TestTeachingEndsWithItsGameOrWhenAskedButOutlivesAMisdeal(t *testing.T) {
	for then, want := range map[string]menu.ID{
		"guide done;rematch":                   menu.Discussion,
		"rematch":                              menu.Sides,
		"banish Ann;reveal Ann killer;rematch": menu.Discussion,
		"skip;reveal Bob guest;rematch":        menu.Discussion,
		"rematch;guide 8":                      menu.Discussion, // a newcomer's half minute
	} {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "guide 6;dawn;murder Bob;"+then+";dawn;murder Bob")
		expect(t, string(asked(h).ID), string(want))
	}
}

func TestANewcomerIsToldInHalfAMinute(t *testing.T) {
	eachTable(t, func(t *testing.T, _ *host.Host, play func(string) []narrator.Timeline) {
		if length := lengthOf(spokenByDay(play("guide 8"))); length < 20*time.Second || length > 36*time.Second {
			t.Errorf("it takes %v", length)
		}
	})
}

func TestAPackInAnotherVoiceTeachesWithoutTheLinesThatItLacks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Browser, six...)
		tb.Flags = fixture.Typed{settings.Pack: testkit.WriteFiles(t, t.TempDir(), map[string]string{
			"pack.yaml":            "format: 1",
			"clips/dusk.check.wav": string(testkit.Tone(300, 1, 0.2).WAV()),
		})}.Choices()
		h := tb.start()
		lines := linesOf(
			listen(h, "guide 8;guide 6;guide 7;night;murder Bob;discuss;count;banish Cat;reveal Cat thief"),
		)
		has(
			t,
			strings.Join(lines, " "),
			"story.killer",
			"practice.begin",
			"sides.investigator",
			"teach.talk",
			"teach.vote",
		)
		if slices.ContainsFunc(lines, h.Snapshot().Stage.Pack.IsExtra) {
			t.Errorf("it inherits an extra: %v", lines)
		}
	})
}

func TestATipFollowsTheSheet(t *testing.T) {
	h := newTable(t, settings.Browser, six...).start()
	tip := func() string { return session.Public(h.Snapshot()).Role("lawyer").Tip.String() }
	expect(t, tip(), "Tip: Steer the vote away from the Killer. Claim a card of the guests' side.")
	do(h, "set lawyer-side guests")
	has(t, tip(), "make the others believe you", "Claim the card that you saw at dusk")
	do(h, "welcome calls")
	expect(t, tip(), "Tip: Claim the card that you saw at dusk.")
}
