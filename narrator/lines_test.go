package narrator_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/testkit"
	"deceivers/narrator"
	"deceivers/rules"
)

// firstLines are those of the first release. A program written for it has no others, so this list never grows.
var firstLines = strings.Fields(`
dusk.out dusk.check dusk.brief dusk.skull dusk.again dusk.sleep killer.wake killer.brief killer.call
killer.sleep killer.sleep.brief lawyer.wake lawyer.brief lawyer.call lawyer.sleep lawyer.sleep.brief
lawyer.sleep.call detective.wake detective.wake.player detective.wake.centre detective.brief
detective.brief.player detective.brief.centre detective.call detective.sleep detective.sleep.brief thief.wake
thief.wake.blind thief.brief thief.brief.blind thief.call thief.sleep thief.sleep.brief dawn.wake dawn.brief
sound.check story.welcome story.killer sides.guests sides.killer sides.lawyer sides.gang-leader
sides.investigator sides.thief setup.cards setup.centre setup.deal practice.begin practice.noises practice.chime
practice.end day.murder day.nobody day.discuss day.brief day.left day.ends timer.minute timer.ten timer.up
vote.how vote.ready vote.count vote.banished vote.skipped vote.split vote.pick vote.taken card.killer
card.lawyer card.detective card.thief card.gang-leader card.investigator card.guest card.other victim.call
victim.shown victim.killer end.guests end.killer end.lawyer end.gang-leader end.farewell`)

// limited is a voice that has only some lines.
type limited struct {
	steady
	lines []string
}

func (v limited) Takes(line string) ([]narrator.Take, error) {
	if !slices.Contains(v.lines, line) {
		return nil, errors.New("no such line: " + line)
	}
	return v.steady.Takes(line)
}

func TestACastAndAVoiceOfTheFirstReleaseStillPlay(t *testing.T) {
	script, err := scripting.Load(scripting.Cast{Roles: rules.PrintedRoles(), Lines: firstLines})
	if err != nil {
		t.Fatal(err)
	}
	moments := []narrator.Moment{
		night(6, 1),
		night(6, 2),
		banishment(rules.GuestSide, rules.Lawyer, ""),
		banishment(rules.KillerSide, rules.Guest, rules.KillerSide),
	}
	styles := []narrator.Style{{}, {Options: map[string]string{"killer": "last"}}}
	for _, m := range moments {
		for _, scene := range script.Scenes() {
			for _, style := range styles {
				m.Scene = scene
				if _, err := public(script).Compile(m, style, limited{lines: firstLines}); err != nil {
					t.Errorf("%s: %v", scene, err)
				}
			}
		}
	}
}

func TestOnlyAnOptionalLineOutsideATurnIsLeftOut(t *testing.T) {
	for steps, fails := range map[string]bool{
		"{say: dusk.sleep}":                                        true,
		"{say: dusk.sleep, optional: yes}":                         false,
		"{steps: [{say: {full: dusk.sleep}}], optional: yes}":      false,
		"{pause: 1, optional: yes}, {say: dusk.sleep}":             true,
		"{say: dusk.role}":                                         false, // the built-in night marks it
		"{role: thief, steps: [{say: dusk.sleep, optional: yes}]}": true,
	} {
		script := testkit.Must(load("scenes: {night: [" + steps + "]}"))
		if _, err := public(script).Compile(night(4, 1), narrator.Style{}, limited{}); (err != nil) != fails {
			t.Errorf("%s: got %v", steps, err)
		}
	}
}

func TestTheNightsLinesAreThoseThatItsTurnsLeadTo(t *testing.T) {
	onlyBySheet := slices.DeleteFunc(builtIn.Lines("night"), func(line string) bool {
		return slices.Contains(builtIn.NightLines(), line) || slices.Contains(builtIn.RemarkLines(), line)
	})
	if want := []string{"dusk.skull.open", "dusk.skull.open.brief"}; !slices.Equal(onlyBySheet, want) {
		t.Errorf("got %v, want %v", onlyBySheet, want)
	}
	script := testkit.Must(load("scenes: {house-roles: [{role: guest, steps: [{does: skull-card}]}]}"))
	if !slices.Contains(script.NightLines(), "dusk.skull.open") {
		t.Errorf("with a turn that lifts the skull, got %v", script.NightLines())
	}
}

func TestTheDaysLinesLeaveOutTheGuideAndTheNight(t *testing.T) {
	var kinds []string
	for _, line := range builtIn.DayLines() {
		kind, _, _ := strings.Cut(line, ".")
		kinds = append(kinds, kind)
	}
	const want = "award banish card champion day end goodnight leave lesson list murder remark result " +
		"short shown skip spare take tale timer victim vote who winners"
	if got := strings.Join(slices.Compact(kinds), " "); got != want {
		t.Errorf("got %s", got)
	}
}

// mute has no take of any line, and does not say why.
type mute struct{ steady }

func (mute) Takes(string) ([]narrator.Take, error) { return nil, nil }

func TestAFailureToPlayHasACode(t *testing.T) {
	_, unknown := public(builtIn).Compile(narrator.Moment{Scene: "noon"}, narrator.Style{}, steady{})
	_, unrecorded := public(builtIn).Compile(night(4, 1), narrator.Style{}, mute{})
	tooLong := public(builtIn).Rehearse(nil, narrator.Style{}, rambling{})
	for want, err := range map[problem.Code]error{
		problem.NotFound: unknown,
		problem.BadPack:  unrecorded,
		problem.TooLarge: tooLong,
	} {
		if got := problem.CodeOf(err); got != want {
			t.Errorf("%v: got %s, want %s", err, got, want)
		}
	}
}
