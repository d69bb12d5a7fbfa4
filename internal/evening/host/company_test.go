package host_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/scene"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
	"deceivers/rules"
)

var seven = append(slices.Clone(six), "Gus")

func cues(h *host.Host) []narrator.Cue {
	if now := h.Snapshot().Show; now != nil {
		return now.Timeline.Cues
	}
	return nil
}

// hear lets each command's narration finish before the next, and returns the sentences of the last, without remarks.
func hear(h *host.Host, commands string) string {
	var sentences []string
	for command := range strings.SplitSeq(commands, ";") {
		letFinish(h)
		do(h, command)
	}
	if now := h.Snapshot().Show; now != nil {
		for _, cue := range now.Timeline.Script() {
			if cue.Text != "" && !cue.Remark {
				sentences = append(sentences, cue.Text)
			}
		}
	}
	return strings.Join(sentences, " ")
}

func remarksOf(all []narrator.Cue) (ids []string) {
	for _, cue := range all {
		if cue.Remark {
			ids = append(ids, cue.ID)
		}
	}
	return ids
}

func has(t *testing.T, got string, parts ...string) {
	t.Helper()
	rest := got
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Errorf("%q lacks %q, or has it out of order", got, part)
			return
		}
	}
}

func TestADayCanBeFollowedByEar(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, "Ann", "Bob Smith", "Cat", "Dan", "Eve", "Xiomara", "Gus").start()
		has(t, hear(h, "dawn;murder Bob"), "the death of… Bob.", "stay silent")
		has(t, hear(h, "banish Cat"), "banish… Cat.", "show us your card")
		has(t, hear(h, "reveal Cat pi"), "Private Investigator", "Choose a living player")
		has(t, hear(h, "take Dan"), "Dan.", "Show us your card")
		has(t, hear(h, "reveal Dan thief"), "is the Thief.", "belonged to… Bob.", "skull")
		has(t, hear(h, "reveal Bob detective"), "It is the Detective.")
		has(t, hear(h, "leave Bob"), "goodbye to… Bob.")
		has(t, hear(h, "leave Gus guest"), "goodbye to… Gus.", "It is a Hotel Guest.")
		has(t, hear(h, "dawn;murder Xiomara"), "We have a victim.")
		has(t, hear(h, "banish Ann;reveal Ann lawyer;reveal Xiomara guest"),
			"The Killer has won.", "take a bow", "The winners are… Ann and Eve.",
			"The first to die was… Bob, the Detective.", "Cat, the Private Investigator.", "Dan, our resident Thief.",
			"for… Gus.", "… a Hotel Guest.", "Ann, the Defense Lawyer.", "never caught, was… Eve.")
	})
}

// playAtRandom plays an evening of three games, with slips and restarts, and passes on each scene as it is played.
func playAtRandom(tb *table, seed uint64, cautious bool, each func(*host.Host)) {
	dice := rand.New(rand.NewPCG(seed, 9))
	tb.Seed = &seed
	h := tb.start()
	for games := 0; games < 3; {
		var command string
		switch h.Snapshot().Public().Phase {
		case rules.Night:
			command = "night"
		case rules.Dawn:
			command = "murder " + living(h)[dice.IntN(len(living(h)))]
		case rules.Over:
			command = "rematch"
			games++
		default:
			choices := slices.DeleteFunc(asked(h).Choices, func(c menu.Choice) bool {
				return c.Command == "" || cautious && (c.Seat > 0 || c.Role == rules.Killer)
			})
			command = choices[dice.IntN(len(choices))].Command
		}
		do(h, command)
		each(h)
		letFinish(h)
		if dice.IntN(8) == 0 {
			h.Close()
			h = tb.start()
		}
	}
}

func TestNoRemarkIsHeardTwiceInAnEveningOfThreeGames(t *testing.T) {
	testkit.TooHeavyToRace(t)
	packs := fixture.Packs.Names()
	for seed := range uint64(12) {
		synctest.Test(t, func(t *testing.T) {
			tb := newTable(t, settings.Prompter, seven...)
			tb.Flags = fixture.Typed{settings.Pack: packs[seed%3]}.Choices()
			heard := map[string]bool{}
			cautious := seed >= 9 // a table that never banishes has the most murders
			playAtRandom(tb, seed, cautious, func(h *host.Host) {
				for _, cue := range cues(h) {
					if cue.Remark && heard[cue.Text] {
						t.Errorf("evening %d: %q is heard twice", seed, cue.Text)
					}
					heard[cue.Text] = true
					if cue.Player != "" && h.Snapshot().Activity == host.EyesShut {
						t.Errorf("evening %d: %s is named at night", seed, cue.Player)
					}
				}
				if now := h.Snapshot().Show; now != nil {
					isDue := slices.Contains([]scene.ID{scene.Murder, scene.Banished, scene.Taken}, now.Scene())
					if (isDue || h.Snapshot().Public().Phase == rules.Over) && remarksOf(cues(h)) == nil {
						t.Errorf("evening %d: %s has no remark", seed, now.Scene())
					}
				}
			})
		})
	}
}

func TestASavedGameGivesTheAnswerThatWasPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Browser, six...)
		h := tb.start()
		for command := range strings.SplitSeq(
			"night;murder Bob;undo;murder Cat;note Ann x;skip;reveal Cat guest;night;murder Bob;banish Ann;"+
				"reveal Ann killer;rename Fay Kay;rematch;night;murder Bob", ";") {
			before := cues(h)
			letFinish(h)
			do(h, command)
			played := cues(h)
			if strings.HasPrefix(command, "note") {
				played = before
			}
			if command == "night" {
				do(h, "dawn")
			}
			file := testkit.Must(os.ReadFile(tb.File))
			answer := testkit.Must(host.LatestAnswer(tb.Environment, tb.File, settings.Choices{}))
			if !slices.Equal(answer.Timeline.Cues, played) || !slices.Equal(file, testkit.Must(os.ReadFile(tb.File))) {
				t.Errorf("%s: played %v, and the file gives %v", command, played, answer.Timeline.Cues)
			}
		}
	})
}

func TestTheNarratorNoticesWhatHappened(t *testing.T) {
	const quick = "dawn;murder Bob;banish Ann;reveal Ann killer;reveal Bob guest;rematch;"
	for commands, want := range map[string]string{
		"dawn;murder Bob": "murder.first",
		"dawn;murder Bob;skip;reveal Bob detective":                                                                  "victim.detective",
		"dawn;murder Bob;vote Ann=5":                                                                                 "banish.unanimous",
		"dawn;murder Bob;vote Ann=3 Cat=2":                                                                           "banish.close",
		"dawn;murder Bob;vote Ann>Ann Cat>Ann Dan>Ann Eve>Cat Fay>Dan":                                               "banish.self",
		"dawn;murder none;skip;dawn;murder none;skip":                                                                "skip.twice",
		"dawn;murder none;skip;dawn;murder none;split;dawn;murder none;banish 1":                                     "banish.at-last",
		"dawn;murder Bob;banish Cat;reveal Cat guest;reveal Bob guest;dawn;murder Dan":                               "murder.three-left",
		"dawn;murder none;banish Cat;reveal Cat guest;dawn;murder none;banish Dan;reveal Dan thief":                  "card.second-innocent",
		"dawn;murder Bob;banish Ann;reveal Ann killer":                                                               "ending.first-day",
		quick + "dawn;murder Bob":                                                                                    "murder.first-again",
		quick + "rename Bob Rob;dawn;murder Rob":                                                                     "murder.first-again",
		quick + "dawn;murder Ann":                                                                                    "murder.last-killer",
		quick + "dawn;murder Cat;banish Ann":                                                                         "banish.again",
		quick + "rematch Ann Bob Cat Dan Eve Gus;dawn;murder Gus":                                                    "murder.newcomer",
		quick + quick + "dawn;murder none;banish Bob;reveal Bob guest;dawn;murder none;banish Ann;reveal Ann killer": "ending.streak",
	} {
		h := newTable(t, settings.Browser, six...).start()
		do(h, commands)
		if got := remarksOf(cues(h)); !slices.Contains(got, "remark."+want) {
			t.Errorf("%s: got %q, want %s", commands, got, want)
		}
	}
}

func TestAnEntryMadeAtOnceLosesOnlyWhatHasBeenCarriedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Prompter, six...).start()
		do(h, "set remarks none;dawn;murder Bob;banish Cat;reveal Cat thief")
		expect(t, saying(h), "murder.named player.read shown.thief victim.named player.read victim.skull")
		do(h, "reveal Bob guest;night")
		has(t, saying(h), "victim.skull dusk.out")
		if strings.Contains(saying(h), "player") {
			t.Errorf("the night has a name: %s", saying(h))
		}
		do(h, "dawn;murder Dan;undo;murder Eve")
		if got := strings.Count(saying(h), "murder.named"); got != 1 {
			t.Errorf("an entry that was undone is still announced: %s", saying(h))
		}
		do(h, "banish Ann;reveal Ann killer")
		expect(t, cues(h)[0].ID, "shown.killer")
	})
}

func TestARematchIsBriefUnlessSomebodyOrSomethingIsNew(t *testing.T) {
	const game = "dawn;murder Bob;banish Ann;reveal Ann killer;"
	for commands, brief := range map[string]bool{
		game + "rematch":                         true,
		game + "rematch Fay Eve Dan Cat Bob":     true,
		game + "rename Bob Rob;rematch":          true,
		game + "rematch Ann Bob Cat Dan Eve Gus": false,
		game + "rematch;sheet killer=skull":      false,
		game + "set thief blind;rematch":         false,
		game + "rematch;set wording full":        false,
		"rematch":                                false,
	} {
		h := newTable(t, settings.Browser, six...).start()
		do(h, commands+";night")
		if strings.Contains(saying(h), "killer.brief") != brief {
			t.Errorf("%s: %s", commands, saying(h))
		}
	}
	h := newTable(t, settings.Browser, six[:4]...).start()
	do(h, game+"rematch Ann Bob Cat Eve;"+game+"rematch Ann Bob Cat Dan Eve;night")
	has(t, saying(h), "lawyer.wake") // nobody is new, but that role is
}

func TestTheStoryHasTheSwapsAndCanBeSkippedOrHeardAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		_, err := h.Do("story")
		testkit.Refused(t, err, "once the game has ended")
		hear(h, "deal Ann=killer Bob=thief Cat=guest Dan=guest Eve=gang Fay=lawyer;dawn;swap Bob Ann;murder Cat")
		story := []string{
			"between… Bob and Ann.",
			"a new Killer",
			"first to die was… Cat.",
			"was… Bob.",
			"Eve, the Gang Leader.",
		}
		has(t, hear(h, "banish Eve;reveal Eve gang"), append([]string{"take a bow", "belongs to… Eve."}, story...)...)
		do(h, "story skip")
		expect(t, saying(h), "")
		has(t, fmt.Sprint(asked(h).Choices), "The story")
		has(t, hear(h, "story"), story...)
	})
}

func TestTheEveningEndsWithWhatTheRecordSupports(t *testing.T) {
	const annIsCaught = "dawn;murder Bob;banish Ann;reveal Ann killer;"
	const danEscapes = "dawn;murder Bob;banish Cat;reveal Cat guest;reveal Bob guest;reveal Dan killer;"
	for commands, want := range map[string][]string{
		annIsCaught: {"cut short… Ann.", "first corpse… Bob.", "Good night."},
		danEscapes + "rematch;" + danEscapes: {
			"getting away with murder… Dan.", "murdered most often… Bob.", "scapegoat… Cat.", "of the evening is… Dan.",
		},
		danEscapes + "rematch;" + annIsCaught: {"from the cards that I have seen", "Dan."},
		annIsCaught + "centre gang;":          {"shared by… Bob, Cat and Dan."},
		danEscapes + "set say-names no;":      {"is… the name on the screen."},
	} {
		synctest.Test(t, func(t *testing.T) {
			h := newTable(t, settings.Browser, six[:4]...).start()
			_, err := h.Do("goodnight")
			testkit.Refused(t, err, "no game has been finished")
			has(t, hear(h, commands+"goodnight"), want...)
		})
	}
}

func TestAPersonKeepsTheirNameFromEveningToEvening(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Browser, "Xiomara", "Jhon", "Cat", "Dan")
		h := tb.start()
		testkit.Check(t, h.RecordName("Xiomara", testkit.Tone(440, 0.8, 0.2).WAV()))
		do(h, `name jh like john;name 3 none;name "Da" none`)
		_, err := h.Do("name Kat none")
		testkit.Refused(t, err, "nobody here")
		_, err = h.Do("name Jhon like Jhonn")
		testkit.Refused(t, err, "cannot say", "did you mean")
		h.Close()

		tb.File += ".next"
		h = tb.start()
		has(t, hear(h, "dawn;murder Cat"), "The player with the skull")
		has(t, hear(h, "undo;murder Dan"), "death of… Dan.")
		has(t, hear(h, "undo;murder Jhon"), "death of… Jhon.")
		has(t, saying(h), "player.john")
		has(t, hear(h, "undo;set ambience none;murder Xiomara"), "death of… Xiomara.")
		name := cues(h)[1]
		sound, _ := h.Snapshot().Show.Audio()
		if like := testkit.Likeness(
			testkit.Tone(440, 0.5, 0.2),
			testkit.Downmix(sound)[name.Start:name.End()],
			0.9,
		); like < 0.9 {
			t.Errorf("the name is %.2f like its recording", like)
		}
	})
}

func TestWhatAPackInherits(t *testing.T) {
	tone := string(testkit.Tone(300, 1, 0.2).WAV())
	const ours = "murder.named player.bob remark.murder.first murder.silent day.discuss lesson.self"
	const old = "day.murder day.discuss"
	const copied = "lines: {day.murder: 'One less for breakfast. The victim stays silent, and their card stays face down.'}"
	for _, c := range []struct {
		files map[string]string
		want  string
	}{
		{map[string]string{"pack.yaml": "format: 1\nambience: forest"}, ours},
		{map[string]string{"pack.yaml": "format: 2\nextends: widow"}, ours},
		{map[string]string{"pack.yaml": "format: 2\nwords: {hints: clues, lilies: daisies}"}, ours}, // of a lesson, and a remark
		{map[string]string{"pack.yaml": "format: 1\n" + copied}, old},
		{map[string]string{"pack.yaml": "format: 2\n" + copied}, "player.bob day.murder remark.murder.first day.discuss lesson.self"},
		{map[string]string{"pack.yaml": "format: 2\nroles: {killer: Pirate}"}, "player.bob " + old},
		{map[string]string{"pack.yaml": "format: 2", "clips/dusk.check.wav": tone}, old},
		{map[string]string{"pack.yaml": "format: 2", "clips/day.murder.wav": tone, "names/bob.wav": tone}, "player.bob " + old},
		{
			map[string]string{
				"pack.yaml":     "format: 2\nlines: {arr: Arr.}",
				"clips/arr.wav": tone,
				"script.yaml":   "remarks: {murder: {arr: yes}}",
			},
			"day.murder arr day.discuss",
		},
		{map[string]string{"pack.yaml": "format: 1", "script.yaml": "scenes: {murder: [{say: day.murder}]}"}, "day.murder"},
	} {
		tb := newTable(t, settings.Browser, six...)
		tb.Flags = fixture.Typed{settings.Pack: testkit.WriteFiles(t, t.TempDir(), c.files)}.Choices()
		h := tb.start()
		do(h, "dawn;murder Bob")
		if got := saying(h); got != c.want {
			t.Errorf("%q: got %q, want %q", c.files["pack.yaml"], got, c.want)
		}
	}
}
