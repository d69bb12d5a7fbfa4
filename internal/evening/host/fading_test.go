package host_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/scene"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
)

var narrators = []string{"butler", "widow", "mayordomo"}

// listen returns all that is said in answer to some commands, each heard to its end.
func listen(h *host.Host, commands string) (heard []narrator.Timeline) {
	for command := range strings.SplitSeq(commands, ";") {
		do(h, command)
		for h.Snapshot().Track != nil {
			heard = append(heard, h.Snapshot().Show.Timeline)
			report(h, 0, show.Ended)
		}
	}
	return heard
}

func spokenByDay(heard []narrator.Timeline) (said []narrator.Cue) {
	for _, tl := range heard {
		for _, cue := range tl.Cues {
			if cue.Kind == narrator.Say && tl.Moment.Scene != string(scene.Night) {
				said = append(said, cue)
			}
		}
	}
	return said
}

func lengthOf(said []narrator.Cue) (total time.Duration) {
	for _, cue := range said {
		total += cue.Length.Duration()
	}
	return total
}

var eight = append(slices.Clone(seven), "Hal")

// threeGames have eight deaths, for eight players with names.
var threeGames = []string{
	"night;murder Ann;count;banish Bob;reveal Bob guest;reveal Ann guest;" +
		"night;murder Cat;count;skip;reveal Cat detective;" +
		"night;murder Dan;count;banish Eve;reveal Eve killer;centre lawyer;centre gang-leader",
	"rematch;night;murder Hal;count;banish Gus;reveal Gus thief;reveal Hal guest;" +
		"night;murder Fay;count;banish Ann;reveal Ann gang-leader",
	"rematch;night;murder Bob;count;split;reveal Bob guest;" +
		"night;murder Eve;count;banish Hal;reveal Hal guest;reveal Eve lawyer;" +
		"night;murder Gus;count;banish Cat;reveal Cat killer;centre gang-leader",
}

var unnamed = regexp.MustCompile(`(murder|centre) [\w-]+;?|(banish|reveal|take) \w+`)

// withoutNames turns a game's commands into those of a table without names.
func withoutNames(commands string) string {
	return strings.TrimSuffix(unnamed.ReplaceAllString(commands, "$2"), ";")
}

func eveningOf(t *testing.T, pack string, named bool, seed uint64) *host.Host {
	tb := newTable(t, settings.Browser)
	tb.Seed = &seed
	tb.Flags = fixture.Typed{settings.Pack: pack}.Choices()
	h := tb.start()
	if named {
		do(h, "new "+strings.Join(eight, " "))
	} else {
		do(h, "nights 8")
	}
	return h
}

// eachTable runs a test for every narrator, with names and without. It plays commands that are written with names.
func eachTable(t *testing.T, test func(t *testing.T, h *host.Host, play func(string) []narrator.Timeline)) {
	seeds := rand.New(rand.NewPCG(29, 0))
	for _, pack := range narrators {
		for _, named := range []bool{true, false} {
			t.Run(fmt.Sprint(pack, " named ", named), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					h := eveningOf(t, pack, named, seeds.Uint64())
					test(t, h, func(commands string) []narrator.Timeline {
						if !named {
							commands = withoutNames(commands)
						}
						return listen(h, commands)
					})
				})
			})
		}
	}
}

var sentenceEnd = regexp.MustCompile(`[.!?…]+`)

func TestNoLongSentenceOfTheDayIsHeardFiveTimesInThreeGames(t *testing.T) {
	eachTable(t, func(t *testing.T, _ *host.Host, play func(string) []narrator.Timeline) {
		said := spokenByDay(play(strings.Join(threeGames, ";")))
		isInstruction := func(cue narrator.Cue) bool { return !cue.Remark }
		remarks := slices.DeleteFunc(slices.Clone(said), isInstruction)
		t.Logf("speech by day: %.0f s, of which remarks %.0f s", lengthOf(said).Seconds(), lengthOf(remarks).Seconds())
		times := map[string]int{}
		for _, cue := range said {
			for _, sentence := range sentenceEnd.Split(cue.Text, -1) {
				times[strings.TrimSpace(sentence)]++
			}
		}
		for sentence, n := range times {
			if len(strings.Fields(sentence)) > 5 && n > 4 {
				t.Errorf("%d times: %s", n, sentence)
			}
		}
	})
}

var reminders = strings.Fields(`lesson.quiet lesson.self murder.silent day.discuss day.brief vote.how banish.show
victim.skull day.ends`)

func remindersIn(heard []narrator.Timeline) string {
	lines := linesOf(heard)
	unheard := func(line string) bool { return !slices.Contains(lines, line) }
	return strings.Join(slices.DeleteFunc(slices.Clone(reminders), unheard), " ")
}

func TestRemindersAreGoneByTheThirdGameAndComeBackWhenTheyAreNeeded(t *testing.T) {
	const firstDay = "lesson.quiet lesson.self murder.silent day.discuss vote.how banish.show victim.skull day.ends"
	const round = "night;murder Ann;count;banish Bob;reveal Bob guest;reveal Ann guest"
	eachTable(t, func(t *testing.T, h *host.Host, play func(string) []narrator.Timeline) {
		first := play("night;murder Ann")
		has(t, strings.Join(linesOf(first), " "), "lesson.quiet", "dusk.sleep", "day.discuss", "lesson.self")
		play("count;banish Bob;reveal Bob killer;rematch;night;murder Ann;banish Bob;reveal Bob killer")
		expect(t, remindersIn(play(threeGames[2])), "")

		play("rematch;set wording full")
		expect(t, remindersIn(play(round)), firstDay)
		if h.Snapshot().Game.Named() {
			play("set wording auto;rematch Ann Bob Cat Dan Eve Fay Gus Ivy")
			expect(t, remindersIn(play(round)), firstDay)
		}
	})
}
