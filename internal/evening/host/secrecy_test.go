package host_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/scripting"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/session"
	"deceivers/narrator"
	"deceivers/rules"
)

// witness plays a game whose public moves follow one seed and whose secrets
// follow another, and returns all that the table could see or hear.
func witness(t *testing.T, public, secret uint64, listen bool) (seen []string, swaps int) {
	t.Helper()
	tb := newTable(t, settings.Browser, six...)
	h := tb.start()
	if public%2 == 1 { // so that there is an evening to remark on
		do(h, "dawn;murder Bob;banish Ann;reveal Ann killer;rematch")
	}
	do(h, "sheet "+randomSheet(h, public))
	changes, stop := h.Watch(host.Everyone)
	defer stop()
	moves := rand.New(rand.NewPCG(public, 1))
	secrets := rand.New(rand.NewPCG(secret, 2))
	// whisper makes a secret entry at random, and may take it back.
	whisper := func(id string) (entered bool) {
		if secret == 0 {
			return false
		}
		before := exposed(h)
		var command string
		if id == "deal" {
			command = randomCommand(h, menuAt(h, id), secrets)
		} else { // even where no turn asks for one
			two := secrets.Perm(len(living(h)))
			command = fmt.Sprint("swap ", living(h)[two[0]], " ", living(h)[two[1]])
		}
		_, err := h.Do(command)
		if err == nil {
			do(h, []string{"undo;redo", "undo;" + command, "undo"}[secrets.IntN(3)])
		}
		if len(changes) > 0 || exposed(h) != before {
			t.Fatalf("%q reached the table", command)
		}
		return err == nil
	}
	announce := func(command string) {
		do(h, command)
		<-changes
		screen := session.Public(h.Snapshot())
		if screen.Game.Winner != nil { // the law ends with the game, whose winners and story the record may tell
			screen.Game.Winners = nil
			screen.Question = menu.Question{}
			screen.Show = nil
			seen = append(seen, remarksOf(cues(h))...)
		} else {
			saved := testkit.Must(host.LatestAnswer(tb.Environment, tb.File, settings.Choices{}))
			seen = append(seen, marshal(saved.Timeline))
		}
		if screen.Dark && slices.ContainsFunc(cues(h), func(c narrator.Cue) bool { return c.Player != "" }) {
			t.Errorf("a name is said while eyes are shut: %s", saying(h))
		}
		seen = append(seen, marshal(screen), marshal(h.Snapshot().Game.Matches()[public%2].Seq))
		if screen.Show != nil && listen {
			stream, _ := screen.Show.Audio()
			sum := crc32.NewIEEE()
			testkit.Must(io.Copy(sum, audio.PCM(stream)))
			seen = append(seen, fmt.Sprint(sum.Sum32()))
		}
	}
	for try := 0; secret != 0 && !h.Snapshot().Game.Secrets().Dealt(); try++ {
		whisper("deal")
		if try == 100 { // a deal at random may have no Killer
			t.Fatal("every deal was refused")
		}
	}
	for session.Public(h.Snapshot()).Game.Winner == nil {
		if h.Snapshot().Public().Phase == rules.Night {
			announce("night")
			report(h, 10, show.Playing)
			<-changes
			for range 2 {
				if whisper("swap") {
					swaps++
				}
			}
			announce("dawn")
			announce("murder " + living(h)[moves.IntN(len(living(h)))])
			continue
		}
		choices := slices.DeleteFunc(asked(h).Choices, func(c menu.Choice) bool { return c.Command == "" })
		announce(choices[moves.IntN(len(choices))].Command)
	}
	return seen, swaps
}

// exposed is what the table sees, with the keys of the sounds that a page fetches.
func exposed(h *host.Host) string {
	now := h.Snapshot()
	return marshal([]any{session.Public(now), now.Track, now.ComingNight()})
}

// randomSheet is our reading for seed 0.
func randomSheet(h *host.Host, seed uint64) string {
	dice := rand.New(rand.NewPCG(seed, 4))
	abilities := h.Snapshot().Stage.Script.Abilities()
	sheet := scripting.Sheet{{Role: rules.Killer, Ability: "skull"}}
	for _, role := range rules.PrintedRoles()[1:] {
		if dice.IntN(3) > 0 {
			turn := scripting.Turn{
				Role:       role.ID,
				Ability:    abilities[dice.IntN(len(abilities))].ID,
				FirstNight: dice.IntN(4) == 0,
				Time:       time.Duration(dice.IntN(9)) * time.Second,
			}
			sheet = slices.Insert(sheet, dice.IntN(len(sheet)+1), turn)
		}
	}
	if seed == 0 {
		return host.OurReading
	}
	return sheet.String()
}

// randomCommand answers a question, and those that it leads to.
func randomCommand(h *host.Host, q menu.Question, dice *rand.Rand) string {
	c := q.Choices[dice.IntN(len(q.Choices))]
	if c.Command != "" {
		return c.Command
	}
	return randomCommand(h, testkit.Must(menu.Ask(h.Snapshot(), c.Step)), dice)
}

func living(h *host.Host) (names []string) {
	for _, p := range session.Public(h.Snapshot()).Game.Players {
		if p.Alive {
			names = append(names, p.Name)
		}
	}
	return names
}

func marshal(v any) string { return string(testkit.Must(json.Marshal(v))) }

func TestTheSecrecyLaw(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for public := range uint64(20) {
		synctest.Test(t, func(t *testing.T) {
			listen := public < 2 // for the rest, equal timelines stand for equal samples
			without, _ := witness(t, public, 0, listen)
			if with, swaps := witness(t, public, public+1, listen); !slices.Equal(with, without) || swaps == 0 {
				t.Errorf(
					"game %d, with %d swaps: secrets changed what the table saw or heard, or none was entered",
					public,
					swaps,
				)
			}
			heard := strings.Join(without, "")
			if !strings.Contains(heard, `"player":`) || !strings.Contains(heard, `"remark":true`) {
				t.Errorf("game %d has no name or no remark to compare", public)
			}
		})
	}
}

func TestTheModeratorIsAskedTheSameEveryNight(t *testing.T) {
	for _, deal := range []string{"deal 1=killer 2=thief 3=guest 4=guest 5=guest 6=lawyer", "deal 1=killer 2=pi 3=guest 4=guest 5=guest 6=lawyer"} {
		h := newTable(t, settings.Browser, six...).start()
		do(h, deal+";night")
		expect(t, string(asked(h).ID), string(menu.AnySwap))
		do(h, "swap none;dawn;murder Bob;skip;reveal Bob thief;night")
		expect(t, string(asked(h).ID), string(menu.AnySwap))
		if strings.Contains(saying(h), "thief") {
			t.Error("a Thief who has been shown is still called")
		}
	}
}
