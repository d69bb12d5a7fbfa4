package host_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
	"deceivers/internal/testkit"
)

var six = []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"}

func options(t *testing.T, sound host.Sound, names ...string) host.Options {
	t.Helper()
	dir := t.TempDir()
	return host.Options{
		Config: filepath.Join(dir, "config.yaml"), Shelf: game.Shelf(dir), File: filepath.Join(dir, "game.jsonl"),
		Names: names, Seed: new(uint64(7)), Sound: sound, Fallback: host.Prompter,
	}
}

func start(t *testing.T, opts host.Options) *host.Host {
	t.Helper()
	h := testkit.Must(host.New(opts))
	t.Cleanup(h.Close)
	return h
}

func do(h *host.Host, commands string) {
	for command := range strings.SplitSeq(commands, ";") {
		testkit.Must(h.Do(command))
	}
}

// saying lists the lines of the current show.
func saying(h *host.Host) string {
	var ids []string
	if show := h.Screen(host.Table).Show; show != nil {
		for _, cue := range show.Timeline.Cues {
			if cue.Text != "" {
				ids = append(ids, cue.ID)
			}
		}
	}
	return strings.Join(ids, " ")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// witness plays a game whose public moves follow one seed and whose secrets
// follow another, and returns all that the table could see or hear.
func witness(t *testing.T, public, secret uint64, listen bool) (seen []string) {
	t.Helper()
	h := start(t, options(t, host.Browser, six...))
	changes, stop := h.Watch(host.Table)
	defer stop()
	moves, secrets := rand.New(rand.NewPCG(public, 1)), rand.New(rand.NewPCG(secret, 2))
	whisper := func(partial string) {
		for before := marshal(h.Screen(host.Table)); secret != 0; {
			choices := testkit.Must(h.Ask(partial)).Choices
			c := choices[secrets.IntN(len(choices))]
			if partial = c.Command; c.More {
				continue
			}
			if _, err := h.Do(partial); err == nil {
				do(h, []string{"undo;redo", "undo;" + partial, "undo"}[secrets.IntN(3)])
			}
			if len(changes) > 0 || marshal(h.Screen(host.Table)) != before {
				t.Fatalf("%q reached the table", partial)
			}
			return
		}
	}
	announce := func(command string) {
		do(h, command)
		<-changes
		screen := h.Screen(host.Table)
		seen = append(seen, marshal(screen))
		if screen.Show != nil && listen {
			stream, _, err := h.Audio(screen.Show.ID)
			testkit.Check(t, err)
			sum := crc32.NewIEEE()
			testkit.Must(io.Copy(sum, audio.PCM(stream)))
			seen = append(seen, fmt.Sprint(sum.Sum32()))
		}
	}
	for range 5 {
		whisper("deal")
	}
	for h.Screen(host.Table).Game.Winner == nil {
		if h.Screen(host.Moderator).AtNight {
			announce("night")
			time.Sleep(20 * time.Second)
			whisper("swap")
			announce("dawn")
			announce("murder " + living(h)[moves.IntN(len(living(h)))])
			continue
		}
		choices := slices.DeleteFunc(h.Screen(host.Moderator).Question.Choices, func(c host.Choice) bool { return c.More })
		announce(choices[moves.IntN(len(choices))].Command)
	}
	return seen
}

func living(h *host.Host) (names []string) {
	for _, p := range h.Screen(host.Table).Game.Players {
		if p.Alive {
			names = append(names, p.Name)
		}
	}
	return names
}

func marshal(v any) string { return string(testkit.Must(json.Marshal(v))) }

func TestTheSecrecyLaw(t *testing.T) {
	for public := range uint64(12) {
		synctest.Test(t, func(t *testing.T) {
			listen := public == 0 // for the rest, equal timelines stand for equal samples
			without := witness(t, public, 0, listen)
			if with := witness(t, public, public+1, listen); !slices.Equal(with, without) {
				t.Errorf("game %d: secrets changed what the table saw or heard", public)
			}
		})
	}
}

func TestTheModeratorIsAskedTheSameEveryNight(t *testing.T) {
	for _, deal := range []string{"deal 1=killer 2=thief 3=guest 4=guest 5=guest 6=lawyer", "deal 1=killer 2=pi 3=guest 4=guest 5=guest 6=lawyer"} {
		h := start(t, options(t, host.Browser, six...))
		do(h, deal+";night")
		expect(t, h.Screen(host.Moderator).Question.Text, "Swap or none?")
		do(h, "swap none;dawn;murder Bob;skip;reveal Bob thief;night")
		expect(t, h.Screen(host.Moderator).Question.Text, "Swap or none?")
		if strings.Contains(saying(h), "thief") {
			t.Error("a Thief who has been shown is still called")
		}
	}
}

func TestTheDayIsNarrated(t *testing.T) {
	h := start(t, options(t, host.Browser, six...))
	for _, step := range [][2]string{
		{"guide 1", "story.welcome story.killer"},
		{"dawn;murder none", "day.nobody day.discuss"},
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
		{"reveal Bob thief", "victim.shown end.killer end.lawyer end.farewell"},
	} {
		do(h, step[0])
		expect(t, saying(h), step[1])
	}
}

func TestANightCarriesOnToDawnByItselfOrIsBegunAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opts := options(t, host.Prompter, six...)
		h := start(t, opts)
		do(h, "night;rename Ann Annie;pause")
		time.Sleep(time.Hour)
		expect(t, h.Screen(host.Table).Status, "Night 1")
		h.Close()

		h = start(t, opts)
		do(h, "night")
		expect(t, strings.Fields(saying(h))[0], "dusk.again")
		do(h, "night fresh")
		expect(t, strings.Fields(saying(h))[0], "dusk.check")
		time.Sleep(3 * time.Minute)
		expect(t, h.Screen(host.Table).Status, "Who has the skull?")
		do(h, "rematch;night")
		expect(t, strings.Fields(saying(h))[0], "dusk.check")
	})
}

func TestTheTimerWarnsPausesAndOutlivesARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opts := options(t, host.Prompter, six...)
		h := start(t, opts)
		do(h, "set timer 2min;dawn;murder Bob")
		time.Sleep(30 * time.Second)
		do(h, "timer pause;timer +30s")
		time.Sleep(time.Hour)
		do(h, "timer continue")
		h.Close()

		h = start(t, opts)
		time.Sleep(time.Second)
		for _, step := range []struct {
			wait time.Duration
			says string
		}{{time.Minute, "timer.minute"}, {50 * time.Second, "timer.ten"}, {10 * time.Second, "timer.up vote.how vote.count"}} {
			time.Sleep(step.wait)
			expect(t, saying(h), step.says)
		}
		if do(h, "skip"); h.Screen(host.Table).Timer != nil {
			t.Error("the timer outlived the day")
		}
	})
}

type brokenSpeaker struct{}

func (brokenSpeaker) String() string                            { return "broken" }
func (brokenSpeaker) Play(context.Context, beep.Streamer) error { return errors.New("unplugged") }

func TestALostSpeakerLeavesTheNightUnplayedAndAPrompter(t *testing.T) {
	opts, found := options(t, host.Speaker, six...), false
	opts.FindDevice = func(string) (player.Device, error) {
		if found {
			return nil, player.ErrNoDevice
		}
		found = true
		return brokenSpeaker{}, nil
	}
	h := start(t, opts)
	do(h, "night")
	testkit.Eventually(t, "the night to fail", func() bool { return !h.Screen(host.Table).Dark })
	screen := h.Screen(host.Moderator)
	testkit.Refused(t, fmt.Errorf("%s %s %s", screen.Notices, screen.Sound, screen.Question.Text), "unplugged", "prompter", "interrupted")
}

func TestFlagsWinOverTheGameAndTheGameOverTheConfig(t *testing.T) {
	opts := options(t, host.Mute, six...)
	opts.Welcoming = true
	h := start(t, opts)
	expect(t, h.Screen(host.Moderator).Question.Text, "Does our night match the character sheet in your box?")
	do(h, "set killer last;welcome done;set pace slow;set pack widow")
	h.Close()
	testkit.Check(t, settings.Remember(opts.Config, settings.Settings{"pace": "fast", "timer": "5min"}))

	opts.Flags = settings.Settings{"pack": "mayordomo"}
	h = start(t, opts)
	expect(t, h.Screen(host.Moderator).Question.Text, "Ready for night 1?")
	testkit.Refused(t, errors.New(marshal(testkit.Must(h.Ask("set")))), "Narrator: El Mayordomo", "Pace: slow", "timer: 5min")
	expect(t, fmt.Sprint(testkit.Must(settings.Load(opts.Config))), "map[option.killer:last pace:fast pack:widow timer:5min welcomed:yes]")
	for _, command := range []string{"set script /etc/passwd", "set pack /etc", "set pace soon"} {
		_, err := h.Do(command)
		testkit.Refused(t, err, "unknown")
	}
}

func TestJustTheNights(t *testing.T) {
	h := start(t, options(t, host.Browser))
	do(h, "nights 4;night;dawn;shown thief;shown detective;undo;night")
	expect(t, saying(h), "dusk.out dusk.brief dusk.sleep killer.brief killer.sleep.brief detective.brief detective.sleep.brief dawn.brief")
}

// Whatever is tapped, there is a next question, and the host takes what it offered.
func TestEveryOfferedChoiceWorks(t *testing.T) {
	testkit.Home(t)
	for seed := range uint64(6) {
		opts, dice := options(t, host.Browser), rand.New(rand.NewPCG(seed, 3))
		opts.Welcoming, opts.Fallback = true, host.Browser
		h := start(t, opts)
		screen := h.Screen(host.Moderator)
		for step, q, controls := 0, screen.Question, screen.Controls; step < 400; step++ {
			offered := slices.Concat(q.Choices, q.Choices, controls)
			if q.Input != nil {
				offered = append(offered, q.Input.Answer(fmt.Sprint("Guest ", step)))
			}
			if len(offered) == 0 {
				t.Fatalf("seed %d: %q is a dead end", seed, q.Text)
			}
			c := offered[dice.IntN(len(offered))]
			if c.More {
				q, controls = testkit.Must(h.Ask(c.Command)), nil
				continue
			}
			_, err := h.Do(c.Command)
			if err != nil && !errors.Is(err, player.ErrNoDevice) && !strings.HasPrefix(c.Command, "deal") { // only a whole deal can be judged
				t.Fatalf("seed %d: %q was offered, and gave %v", seed, c.Command, err)
			}
			screen = h.Screen(host.Moderator)
			q, controls = screen.Question, screen.Controls
		}
	}
}
