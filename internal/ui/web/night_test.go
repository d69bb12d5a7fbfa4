//go:build slow

package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// A box is where something is, in shares of the screen.
type box struct{ Left, Top, Right, Bottom float64 }

func (b box) area() float64 { return (b.Right - b.Left) * (b.Bottom - b.Top) }

func (b box) overlaps(c box) bool {
	return b.Left < c.Right && c.Left < b.Right && b.Top < c.Bottom && c.Top < b.Bottom
}

// boxesOf measures the buttons that a selector finds, and leaves out any that a touch on its middle would miss.
func boxesOf(phone browser.Tab, selector string) []box {
	const measure = `[...document.querySelectorAll(%s)].flatMap((button) => {
		const {left, top, right, bottom} = button.getBoundingClientRect();
		const touched = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
		if (touched?.closest("button") !== button) return [];
		return {Left: left / innerWidth, Top: top / innerHeight, Right: right / innerWidth, Bottom: bottom / innerHeight};
	})`
	return browser.Eval[[]box](phone, measure, selector)
}

// checkNight checks the screen's layout while it has so many answers, and returns where Pause is.
func checkNight(t *testing.T, phone browser.Tab, answers int) box {
	t.Helper()
	found := boxesOf(phone, "#pause")
	if len(found) != 1 || found[0].area() < 0.5 {
		t.Fatalf("Pause is %v, which is not most of the screen", found)
	}
	pause := found[0]
	for _, other := range boxesOf(phone, "button:not(#pause)") {
		if other.area() > pause.area()/8 || other.overlaps(pause) {
			t.Errorf("a button at %v competes with Pause, at %v", other, pause)
		}
	}
	reachable := boxesOf(phone, "#answers button")
	if len(reachable) != answers {
		t.Errorf("%d answers can be touched, want %d", len(reachable), answers)
	}
	for _, control := range boxesOf(phone, "#controls button") {
		if control.Top < pause.Bottom {
			t.Errorf("a control at %v is not below Pause, at %v", control, pause)
		}
		for _, answer := range reachable {
			if answer.Bottom > 0.6 || answer.overlaps(control) {
				t.Errorf("an answer at %v is near the control at %v", answer, control)
			}
		}
	}
	return pause
}

func TestPauseIsTheNightsOneLargeTarget(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	phone := h.openPhone()
	phone.Tap("6 players", "Play night 1", "Pause")
	for _, screen := range [][2]int64{{320, 568}, {360, 740}, {740, 360}, {1280, 720}} {
		phone.Do(chromedp.EmulateViewport(screen[0], screen[1]))
		phone.Find("Continue")
		pause := checkNight(t, phone, 0)
		for control, question := range map[string]string{
			"Go to dawn":  "Go to dawn?",
			"Start again": "Start the night again?",
		} {
			at := phone.Find(control)
			phone.TapAt(at)
			phone.Sees(question)
			phone.Until(unguarded)
			phone.TapAt(at)
			phone.Sees(question)
			if now := checkNight(t, phone, 2); now != pause {
				t.Errorf("%v: with %q, Pause moved from %v to %v", screen, question, pause, now)
			}
			if control == "Go to dawn" {
				phone.Look(fmt.Sprint("phone-dawn-question-", screen[0]))
			}
			phone.Tap("No")
		}
	}

	phone.Tap("Go to dawn", "Continue")
	playsOn(phone)
	phone.Tap("Pause")
	h.awaitNight(true)
	phone.Tap("Yes, wake everyone")
	phone.Sees("open your eyes")
}

func TestTheSwapIsEnteredAbovePause(t *testing.T) {
	t.Parallel()
	names := []string{"Ann", "Bob", "Cat", "Dan", "Evangeline", "Fay", "Gus", "Hal", "Ivy", "Jo"}
	h := serve(t, settings.Prompter, host.Options{Names: names})
	h.do("deal 1=killer 2=thief 3=det 4=gang 5=lawyer 6=pi 7=guest 8=guest 9=guest 10=guest;night;pause")
	phone := h.openPhone()
	phone.Find("Two cards")
	pause := checkNight(t, phone, 2)
	phone.Look("phone-swap")
	phone.Tap("Two cards")
	phone.Find("Jo")
	if now := checkNight(t, phone, len(names)); now != pause {
		t.Errorf("Pause moved from %v to %v", pause, now)
	}
	phone.Look("phone-swap-seats")
	phone.Tap("Ann", "Back", "Bob", "Jo")
	testkit.Eventually(t, "the swap to be on record", func() bool {
		return h.host.Snapshot().Game.SecretView().Players[9].Secret == "thief"
	})
}
