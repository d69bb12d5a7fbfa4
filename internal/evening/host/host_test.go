package host_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
)

var six = []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"}

// A table is a house and the options that its evenings start with.
type table struct {
	t *testing.T
	host.Environment
	host.Options
}

func newTable(t *testing.T, outlet settings.Outlet, names ...string) *table {
	return &table{
		t,
		fixture.New(t, outlet),
		host.Options{File: filepath.Join(t.TempDir(), "game.jsonl"), Names: names, Seed: new(uint64(7))},
	}
}

func (tb *table) start() *host.Host { return fixture.Host(tb.t, tb.Environment, tb.Options) }

var do = fixture.Do

func asked(h *host.Host) menu.Question { return menu.Now(h.Snapshot()) }

// saying lists the lines of the current show.
func saying(h *host.Host) string {
	var ids []string
	if now := h.Snapshot().Show; now != nil {
		for _, cue := range now.Timeline.Cues {
			if cue.Text != "" {
				ids = append(ids, cue.ID)
			}
		}
	}
	return strings.Join(ids, " ")
}

func notices(h *host.Host) (texts []string) {
	for _, notice := range h.Snapshot().Notices {
		texts = append(texts, notice.Text.String())
	}
	return texts
}

// menuAt follows choices by their ids from the question that the evening waits on.
func menuAt(h *host.Host, ids ...string) menu.Question {
	q := asked(h)
	offered := append(q.Offered(), menu.ControlsNow(h.Snapshot()).All()...)
	for _, id := range ids {
		i := slices.IndexFunc(offered, func(c menu.Choice) bool { return c.ID == id })
		q = testkit.Must(menu.Ask(h.Snapshot(), offered[i].Step))
		offered = q.Offered()
	}
	return q
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheDayIsNarratedAsItWasByAPackInAnotherVoice(t *testing.T) {
	tb := newTable(t, settings.Browser, six...)
	tb.Flags = fixture.Typed{settings.Pack: testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"pack.yaml":            "format: 1",
		"clips/dusk.check.wav": string(testkit.Tone(300, 1, 0.2).WAV()),
	})}.Choices()
	h := tb.start()
	for _, step := range [][2]string{
		{"guide 2", "story.welcome story.killer"},
		{"guide done;dawn;murder none", "day.nobody day.discuss"},
		{"count", "vote.how vote.count"},
		{"vote Ann=3 skip=3", "vote.split day.ends"},
		{"dawn;murder Bob", "day.murder day.brief"},
		{"skip", "vote.skipped victim.call"},
		{"undo", ""},
		{"vote Cat=5", "vote.banished"},
		{"reveal Cat pi", "card.investigator vote.pick"},
		{"take Dan", "vote.taken"},
		{"reveal Dan killer", "card.killer end.guests end.farewell"},
		{"undo;reveal Dan gang", "card.gang-leader end.gang-leader end.farewell"},
		{"undo;reveal Dan guest", "card.guest victim.call"},
		{"leave Eve guest", "day.left"},
		{"reveal Bob thief", "victim.shown end.killer end.lawyer.unseen end.farewell"},
	} {
		do(h, "sound prompter;sound browser") // which ends what was being said
		do(h, step[0])
		expect(t, saying(h), step[1])
	}
}

func TestANightCarriesOnToDawnByItselfOrIsBegunAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Prompter, six...)
		h := tb.start()
		do(h, "night;rename Ann Annie;pause")
		time.Sleep(time.Hour)
		expect(t, session.Public(h.Snapshot()).Question.Text.String(), "Night 1")
		h.Close()

		h = tb.start()
		do(h, "night")
		expect(t, strings.Fields(saying(h))[0], "dusk.check") // nobody could have acted
		time.Sleep(time.Minute)
		h.Close()

		h = tb.start()
		do(h, "night")
		expect(t, strings.Fields(saying(h))[0], "dusk.again")
		do(h, "night fresh")
		expect(t, strings.Fields(saying(h))[0], "dusk.check")
		time.Sleep(3 * time.Minute)
		expect(t, session.Public(h.Snapshot()).Question.Text.String(), "Who has the skull?")
		do(h, "rematch;night")
		expect(t, strings.Fields(saying(h))[1], "dusk.brief")
	})
}

func TestTheTimerWarnsPausesAndOutlivesARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Prompter, six...)
		h := tb.start()
		do(h, "set timer 2min;dawn;murder Bob")
		time.Sleep(30 * time.Second)
		do(h, "timer pause;timer +30s")
		time.Sleep(time.Hour)
		do(h, "timer continue")
		h.Close()

		h = tb.start()
		time.Sleep(time.Second)
		for _, step := range []struct {
			wait time.Duration
			says string
		}{{time.Minute, "timer.minute"}, {50 * time.Second, "timer.ten"}, {10 * time.Second, "timer.up vote.how vote.count"}} {
			time.Sleep(step.wait)
			expect(t, saying(h), step.says)
		}
		do(h, "skip")
		if h.Snapshot().Game.Timer.On() {
			t.Error("the timer outlived the day")
		}
	})
}

func TestATimeTypedAsANumberIsAnsweredInSeconds(t *testing.T) {
	h := newTable(t, settings.Mute, six...).start()
	do(h, "night;murder Bob")
	for _, step := range [][2]string{{"timer 5", "timer 5s"}, {"timer +30", "timer +30s"}, {"timer 1:30", "timer 1:30"}, {"set timer 90", "set timer 90s"}} {
		expect(t, do(h, step[0]).Text, step[1])
	}
}

func TestJustTheNightsAreAGameLikeAnyOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Browser)
		tb.File = ""
		h := tb.start()
		do(h, "set timer 30s;nights 4;guide 2")
		expect(t, saying(h), "story.welcome story.killer")
		do(h, "guide done;night;dawn;shown thief;shown detective;undo")
		h.Close()

		h = tb.start()
		expect(
			t,
			asked(h).Choices[0].Label.String(),
			"Resume round 1 of "+time.Now().Format("Mon 2 Jan 15:04")+": 4 players, without names",
		)
		do(h, "resume 1")
		time.Sleep(21 * time.Second)
		expect(t, saying(h), "timer.ten")
		do(h, "count")
		expect(t, saying(h), "vote.how vote.count")
		do(h, "timer 1min;night")
		time.Sleep(20 * time.Second)
		expect(
			t,
			saying(h),
			"remark.dusk dusk.out dusk.brief dusk.changed dusk.skull.brief dusk.sleep killer.brief killer.sleep.brief detective.brief detective.sleep.brief remark.dawn dawn.brief",
		)
		if h.Snapshot().Game.Timer.On() {
			t.Error("the timer runs on into the night")
		}
		_, err := h.Do("murder 1")
		testkit.Refused(t, err, "needs a game with names")
	})
}

func TestAGameWhoseFileIsTakenOverIsKeptAndOffered(t *testing.T) {
	testkit.NotOnWindows(t, "replaces an open file")
	tb := newTable(t, settings.Mute, six...)
	h := tb.start()
	do(h, "night")
	theirs := newTable(t, settings.Mute, "Gus", "Hal", "Ivy", "Jo")
	theirs.start().Close()
	testkit.Check(t, os.Rename(theirs.File, tb.File))
	for range 2 {
		_, err := h.Do("murder Bob")
		testkit.Refused(t, err, "nothing was entered", "kept as "+tb.Games, "go back to the lobby")
	}
	do(h, "lobby")
	resumes := h.Snapshot().Resumes()
	ours := slices.IndexFunc(resumes, func(e game.Summary) bool { return e.Path != tb.File })
	if len(resumes) != 2 || ours < 0 {
		t.Fatalf("got %+v", resumes)
	}
	expect(t, do(h, fmt.Sprint("resume ", ours+1, ";murder Bob")).Text, "murder Bob")

	testkit.Check(t, os.Remove(h.Snapshot().File()))
	testkit.Refused(t, fmt.Errorf("%q", do(h, "skip").Warnings), "were written again")
}
