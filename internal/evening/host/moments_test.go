package host_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/session"
	"deceivers/narrator"
)

func TestAGameWithoutNamesIsNarratedToItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser).start()
		do(h, "nights 6;night")
		report(h, 0, show.Ended)
		has(t, saying(h), "murder.unnamed", "remark.murder", "day.discuss")
		has(t, hear(h, "count"), "Point!")
		has(t, hear(h, "banish"), "You are banished.")
		has(t, hear(h, "reveal thief"), "Thief", "victim's card")
		has(t, saying(h), "remark.card.thief")
		has(t, hear(h, "reveal guest;dawn"), "Eyes open")
		has(t, hear(h, "banish killer"), "Killer", "first to die was… a Hotel Guest", "Thief")
		has(t, hear(h, "undo;shown guest;shown guest"), "take a bow", "never caught")
	})
}

func TestTheVoteIsCalledByATapOrByTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Browser, six...)
		h := tb.start()
		isAsked := func(want menu.ID) {
			t.Helper()
			expect(t, string(asked(h).ID), string(want))
			expect(t, string(session.Public(h.Snapshot()).Question.ID), string(want))
		}
		do(h, "dawn;murder Bob")
		isAsked(menu.Discussion)
		time.Sleep(90 * time.Second)
		expect(t, fmt.Sprint(*session.Public(h.Snapshot()).Talked), "90")
		do(h, "timer 1min;count")
		has(t, saying(h), "vote.count")
		h.Close()
		h = tb.start()
		isAsked(menu.Verdict)
		do(h, "banish Cat;undo")
		isAsked(menu.Verdict)
		do(h, "discuss;timer 1min")
		isAsked(menu.Discussion)
		time.Sleep(61 * time.Second)
		isAsked(menu.Verdict)
		do(h, "timer +1min")
		isAsked(menu.Discussion)
		_, err := h.Do("discuss")
		testkit.Refused(t, err, "has not been called")
		do(h, "count;skip;reveal Bob guest;dawn;murder Cat")
		isAsked(menu.Discussion)
	})
}

func TestEveryTurnIsCuedByTouchAndKeepsItsPattern(t *testing.T) {
	h := newTable(t, settings.Browser, six...).start()
	patterns := func() (felt []string) {
		frame := session.Public(h.Snapshot())
		for i, touch := range frame.Touches {
			felt = append(felt, touch.Feels.String())
			if i > 0 && touch.At.Duration() < frame.Touches[i-1].At.Duration()+length(frame.Touches[i-1].Pattern) {
				t.Errorf("%s runs into %s", frame.Touches[i-1].Means, touch.Means)
			}
			if cue := frame.Show.Timeline.At(touch.At); touch.Feels.String() == "one long" && cue.Kind != narrator.Act {
				t.Errorf("a turn's end is cued during %+v", cue)
			}
		}
		return felt
	}
	do(h, "night")
	expect(t, fmt.Sprint(patterns()), "[]")
	const everyTurn = "1 short one long 2 short one long 3 short one long 4 short one long three long]"
	do(h, "set touch-cues yes;set pace fast;night again")
	expect(t, fmt.Sprint(patterns()), "["+everyTurn)
	report(h, h.Snapshot().Show.Touches()[1].At.Seconds(), show.Playing)
	do(h, "night again") // when somebody has acted
	expect(t, fmt.Sprint(patterns()), "[long, short, long "+everyTurn)
	do(h, "dawn")
	expect(t, fmt.Sprint(patterns()), "[three long]")
	do(h, "murder Bob;skip;reveal Bob lawyer;night")
	expect(t, fmt.Sprint(patterns()), "[1 short one long 3 short one long 4 short one long three long]")
	do(h, "rematch;guide 7")
	expect(t, fmt.Sprint(patterns()), "[long, short, long "+everyTurn)
	expect(t, asked(h).Parts.Signals[2].Phrase().String(), "Detective: eyes open (3 short)")
	do(h, "rematch Ann Bob Cat Dan;night") // whose deck has no Defense Lawyer
	expect(t, fmt.Sprint(patterns()), "[1 short one long 3 short one long 4 short one long three long]")
}

func length(pattern []int) (total time.Duration) {
	for _, milliseconds := range pattern {
		total += time.Duration(milliseconds) * time.Millisecond
	}
	return total
}

func TestATitleIsKeptAndStaysText(t *testing.T) {
	tb := newTable(t, settings.Mute, six...)
	h := tb.start()
	do(h, "title  Bob's \x1b[2J\"40th\" ")
	_, err := h.Do("title " + strings.Repeat("x", 61))
	testkit.Refused(t, err, "the limit is 60")
	h.Close()
	h = tb.start()
	if title := h.Snapshot().Game.Title; !strings.HasPrefix(title, "Bob's ") || strings.Contains(title, "\x1b") {
		t.Errorf("got %q", title)
	}
	do(h, "title")
	expect(t, h.Snapshot().Game.Title, "")
}
