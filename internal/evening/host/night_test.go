package host_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
)

func TestDawnAnswersAtOnceAndWakesEveryone(t *testing.T) {
	for _, begin := range []string{"new Ann Bob Cat Dan;night", "nights 6;night", "nights 6;night;sound browser"} {
		synctest.Test(t, func(t *testing.T) {
			tb := newTable(t, settings.Prompter)
			tb.Outlets = append(tb.Outlets, settings.Browser)
			h := tb.start()
			do(h, begin)
			start := time.Now()
			do(h, "dawn")
			expect(t, saying(h), "dawn.wake")
			if time.Since(start) > 0 || h.Snapshot().Activity != host.AtTable {
				t.Errorf("after %v, the evening is at %d", time.Since(start), h.Snapshot().Activity)
			}
		})
	}
}

func TestANightThatIsHeardToItsEndWakesEveryoneOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Prompter, six...).start()
		changes, stop := h.Watch(host.Everyone)
		defer stop()
		do(h, "night")
		for h.Snapshot().Activity == host.EyesShut {
			<-changes
		}
		expect(t, saying(h), "")
	})
}

func TestTheCardIsSaidToHaveChangedOnlyAfterANightThatCouldSwap(t *testing.T) {
	for _, nights := range [][]string{
		{"new A B C D E F", "murder 1;skip;reveal 1 thief", "murder 2;skip;reveal 2 guest"},
		{"nights 6", "shown thief", "shown guest"},
	} {
		h := newTable(t, settings.Browser).start()
		var said []bool
		for _, before := range nights {
			do(h, before+";night")
			said = append(said, strings.Contains(saying(h), "dusk.changed"))
			do(h, "dawn")
		}
		expect(t, fmt.Sprint(said), "[false true false]")
	}
}

func TestOnlyACaptionerIsToldOfEachCue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Prompter, six...).start()
		do(h, "night")
		table, stop := h.Watch(host.Everyone)
		defer stop()
		captioner, stop := h.Watch(host.Captioner)
		defer stop()
		for _, want := range h.Snapshot().Show.Timeline.Cues[:3] {
			<-captioner
			if got := h.Snapshot().Show.Cue(); got != want || len(table) > 0 {
				t.Errorf("got %+v for %+v, and the table has %d signals", got, want, len(table))
			}
		}
	})
}

func TestAGameWithoutNamesIsAtDay1AfterNight1(t *testing.T) {
	h := newTable(t, settings.Browser).start()
	do(h, "nights 6;dawn;count")
	now := h.Snapshot()
	table := now.Show.Timeline.Moment.Table
	view := now.Game.View()
	expect(t, fmt.Sprint(table.Round, " ", table.Phase, ", ", view.Round, " ", view.Phase), "1 day, 1 day")
	do(h, "night")
	view = h.Snapshot().Game.View()
	expect(t, fmt.Sprint(view.Round, " ", view.Phase), "2 night")
}

func TestANightThatTooFewAreLeftForEndsTheGame(t *testing.T) {
	h := newTable(t, settings.Browser).start()
	do(h, "nights 6;dawn;banish guest;reveal guest;dawn;banish thief;night")
	expect(t, string(h.Snapshot().Public().Winner), "killer")
	has(t, saying(h), "result.killer")
}

func TestARestartKeepsTheGuidesStepAndTheLastTablesNames(t *testing.T) {
	tb := newTable(t, settings.Mute)
	tb.File = ""
	h := tb.start()
	do(h, "new Ann Bob Cat Dan;night;lobby;guide for 5;guide 4")
	tb.Previous = h.Snapshot().File()
	h.Close()

	h = tb.start()
	expect(t, asked(h).Text.String(), "The centre (3 of 5)")
	do(h, "guide done")
	h.Close()

	h = tb.start()
	expect(t, menuAt(h, "names").Rows[3].Actions[0].Label.String(), "4. Dan")
}
