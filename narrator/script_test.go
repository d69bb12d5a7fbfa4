package narrator_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/testkit"
	"deceivers/internal/yamlfile"
	"deceivers/narrator"
	"deceivers/rules"
	"deceivers/scripts"
)

var builtIn = testkit.Must(scripting.Load(scripting.Cast{Roles: rules.PrintedRoles()}))

func public(s *scripting.Script) *narrator.Script { return (*narrator.Script)(s) }

func load(source string) (*scripting.Script, error) {
	cast := scripting.Cast{
		Roles:  rules.PrintedRoles(),
		Lines:  builtIn.Lines(),
		Sounds: []string{"bell", "chime", "toll"},
	}
	return scripting.Load(cast, scripting.Source{Name: "my.yaml", Data: []byte(source)})
}

func night(players, round int, shown ...rules.RoleID) narrator.Moment {
	deck := testkit.Must(rules.PrintedRoles().PrintedDeck(players))
	return narrator.Moment{Scene: "night", Table: testkit.Must(rules.BeforeNight(deck, round, shown))}
}

func TestWhoIsCalledAndForHowLong(t *testing.T) {
	set := func(name, value string) narrator.Style {
		return narrator.Style{Options: map[string]string{name: value}}
	}
	twoThieves := night(4, 2, rules.Thief)
	twoThieves.Table.Deck = testkit.Must(rules.PrintedRoles().ParseDeck("killer,thief=2,guest=4"))
	for _, c := range []struct {
		moment narrator.Moment
		style  narrator.Style
		want   string
	}{
		{night(4, 1), narrator.Style{}, "killer 8s detective 8s thief 8s"},
		{night(7, 1), narrator.Style{}, "killer 8s lawyer 5s detective 8s thief 8s"},
		{night(8, 1), narrator.Style{}, "killer 10s lawyer 5s detective 10s thief 10s"},
		{night(6, 2, rules.Thief, rules.Guest), narrator.Style{}, "killer 8s lawyer 5s detective 8s"},
		{twoThieves, narrator.Style{}, "killer 8s thief 8s"},
		{night(5, 1), set("killer", "last"), "lawyer 5s detective 8s thief 8s killer 8s"},
		{night(5, 1), set("lawyer", "first"), "killer 8s lawyer 5s detective 8s thief 8s"},
		{night(5, 2), set("lawyer", "first"), "killer 8s detective 8s thief 8s"},
		{night(5, 1), narrator.Style{Pace: narrator.Fast}, "killer 6s lawyer 5s detective 6s thief 6s"},
		{night(5, 1), narrator.Style{Pace: narrator.Slow}, "killer 12s lawyer 7.5s detective 12s thief 12s"},
		{night(5, 1), narrator.Style{Wording: narrator.Calls}, "killer 8s lawyer 8s detective 8s thief 8s"},
		{night(4, 1), narrator.Style{Pace: narrator.Slow, ActionTime: time.Second}, "killer 1s detective 1s thief 1s"},
	} {
		var turns []string
		var spoken narrator.Samples
		for _, cue := range testkit.Must(public(builtIn).Compile(c.moment, c.style, steady{})).Cues {
			if cue.Kind == narrator.Act {
				turns = append(turns, fmt.Sprint(cue.Role, " ", cue.Length.Duration()))
			}
			if cue.Kind != narrator.Sound && cue.Start < spoken {
				t.Errorf("%+v overlaps the cue before it", cue)
			}
			spoken = max(spoken, cue.End())
		}
		if got := strings.Join(turns, " "); got != c.want {
			t.Errorf("%+v: got %s, want %s", c.style, got, c.want)
		}
	}
}

func TestANightBegunAgainSkipsTheCardCheck(t *testing.T) {
	m := night(6, 1)
	m.Again = true
	cues := testkit.Must(public(builtIn).Compile(m, narrator.Style{}, steady{})).Cues
	if cues[0].ID != "dusk.again" ||
		slices.ContainsFunc(cues, func(c narrator.Cue) bool { return c.ID == "dusk.check" }) {
		t.Errorf("got %+v", cues[:3])
	}
}

func TestEveryDiagnostic(t *testing.T) {
	testkit.TooHeavyToRace(t)
	steps := func(s string) string { return "scenes:\n  night: " + s }
	bomb := "scenes:\n  night: [{play: s0}]\n  s20: [{pause: 1}]\n"
	aliases := "a0: &a0 [x, x]\n"
	for i := range 20 {
		bomb += fmt.Sprintf("  s%d: [{play: s%d}, {play: s%[2]d}]\n", i, i+1)
		aliases += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	for source, want := range map[string]string{
		steps("[{sya: dusk.sleep}]"):                          `my.yaml:2:12: unknown key "sya": did you mean "say"?`,
		steps("[{say: dusk.slep}]"):                           `unknown line id "dusk.slep": did you mean "dusk.sleep"?`,
		steps("[{role: theif, steps: []}]"):                   `unknown role "theif": did you mean "thief"?`,
		steps("[{sound: gong}]"):                              "choose from bell, chime or toll",
		steps("[{play: dusck}]"):                              `unknown scene "dusck": did you mean "dusk"?`,
		steps("[{play: night}]"):                              "ends up playing itself",
		steps("[{act: 0}]"):                                   "use 1s to 2min",
		steps("[{pause: soon}]"):                              "is not a time",
		steps("[{pause: 1, sound: bell}]"):                    "a step does one thing",
		steps("[{if: {night: 1}}]"):                           "this step does nothing",
		steps("[{role: thief}]"):                              "this role has no turn",
		steps("[{pause: 1, steps: []}]"):                      `"steps" goes with role`,
		steps("[{act: 1, at-least: 2}]"):                      `"at-least" goes with pause`,
		steps("[{say: dusk.slep, optional: yes}]"):            "unknown line id",
		steps("[{pause: 1, if: {last-night: swop}}]"):         `did you mean "swap"?`,
		steps("[{pause: 1, warn: bell}]"):                     `"warn" goes with act`,
		steps("[{pause: 1, if: {nihgt: 1}}]"):                 `did you mean "night"?`,
		steps("[{pause: 1, if: {night: first}}]"):             "such as 2, 2+ or 2-4",
		steps("[{pause: 1, if: {night: 4-2}}]"):               "runs backwards",
		steps("[{pause: 1, if: {night: []}}]"):                "night needs a value",
		steps("[{pause: 1, if: }]"):                           "the condition is missing",
		steps("[{pause: 1, if: {killer: lats}}]"):             `did you mean "last"?`,
		steps("[{pause: 1, pause: 2}]"):                       "given twice",
		steps("[{wake: thief.wake}]"):                         "wake belongs in a role's steps",
		steps("[{role: thief, steps: [{play: killer}]}]"):     "inside another's",
		steps("[{role: thief, steps: [{wake: thief.wake}]}]"): "thief is woken here and never sent to sleep",
		steps("[say dusk.sleep]"):                             "with a space after the colon",
		"scenes:\n  nihgt: []":                                `nothing plays the scene "nihgt"`,
		"options: {night: {values: [a]}}\n" + steps("[]"):     "is a condition already",
		"options: {moon: {ask: Full}}\n" + steps("[]"):        "has no values",
		"":                     "has no scenes",
		"format: 3\nnew: 1":    "format 3 is newer",
		"scenes:\n\tnight: []": "indented with a tab",
		"scenes:\n  night:\n    - say: Killer: wake":      "a colon inside the words",
		"```yaml\nscenes: {}\n```":                        "Markdown fence",
		"scenes: caf\xe9":                                 "save the file as UTF-8",
		"scenes: {}\n---\nscenes: {}":                     "a second document",
		strings.Repeat("[", 40) + strings.Repeat("]", 40): "levels deep",
		strings.Repeat("#", 1<<20+1):                      "too large",
		bomb:                                              "more than 10000 steps",
		aliases:                                           "aliases",
		steps("[{role: thief, steps: [{wake: thief.wake}, {sleep: thief.sleep, if: {night: 1-2}}]}]"): "never sent to sleep (with night: 3)",
	} {
		_, err := load(source)
		testkit.Refused(t, err, want)
		if problem.CodeOf(err) == problem.Unknown {
			t.Errorf("%q has no code", want)
		}
	}
}

func TestAllMistakesComeAtOnce(t *testing.T) {
	_, err := load(
		"scenes:\n  night:\n    - say: dusk.slep\n    - role: thief\n      steps:\n        - wake: thief.wake\n",
	)
	want := `my.yaml:3:12: unknown line id "dusk.slep": did you mean "dusk.sleep"? (a new line's words go in a pack)
    3 |     - say: dusk.slep
      |            ^
my.yaml:6:17: thief is woken here and never sent to sleep: add "- sleep: LINE" to its steps
    6 |         - wake: thief.wake
      |                 ^`
	if fmt.Sprint(err) != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestScriptsAsEditorsSaveThem(t *testing.T) {
	const clean = "scenes:\n  night:\n    - say: dusk.sleep\n    - pause: 1.5s\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	compile := func(source string) []narrator.Cue {
		return testkit.Must(public(testkit.Must(load(source))).Compile(night(4, 1), narrator.Style{}, steady{})).Cues
	}
	for _, source := range []string{
		"\ufeff" + clean, strings.ReplaceAll(clean, " ", "\u00a0"), strings.ReplaceAll(clean, "\n", "\r\n"), utf16, "---\n" + clean + "\t\n---\n",
		strings.Replace(clean, "1.5s", "1,5 s", 1), strings.Replace(clean, "say: dusk.sleep", "Say: Dusk_Sleep", 1),
	} {
		if got := compile(source); !slices.Equal(got, compile(clean)) || len(got) != 2 {
			t.Errorf("%q: got %+v", source, got)
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add(scripts.Night)
	f.Add("scenes: {night: [&a {role: thief, steps: [*a]}]}")
	f.Add("options: {x: {values: [a, b]}}\nscenes: {night: [{act: 2, warn: bell, unless: {x: b, in-play: pi}}]}")
	f.Fuzz(func(t *testing.T, source string) {
		script, err := load(source)
		if err != nil {
			return
		}
		tl, _ := public(script).Compile(night(6, 1), narrator.Style{}, steady{}) // it may run too long
		if !slices.IsSortedFunc(tl.Cues, func(a, b narrator.Cue) int { return int(a.Start - b.Start) }) {
			t.Errorf("cues out of order: %+v", tl.Cues)
		}
	})
}

// Each suggestion looks through every name, so only a bounded number may be made.
func TestReadingStopsAtAFloodOfMistakes(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for _, step := range []string{"{play: gone%d}", "{say: gone%d}", "{role: gone%d, steps: []}", "{pause: 1, if: {gone%d: x}}", "{gone%d: 1}"} {
		var text strings.Builder
		for i := range 15_000 {
			fmt.Fprintf(&text, "  s%d: ["+step+"]\n", i, i)
		}
		cast := scripting.Cast{
			Roles: rules.PrintedRoles(),
			Lines: testkit.Must(scripting.Load(scripting.Cast{Roles: rules.PrintedRoles()})).Lines(),
		}
		_, err := scripting.Load(cast, scripting.Source{Name: "flood", Data: []byte("scenes:\n" + text.String())})
		if faults, _ := errors.AsType[yamlfile.Faults](err); len(faults) > 100 {
			t.Errorf("%s: %d faults were worked out", step, len(faults))
		}
		testkit.Refused(t, err, "gone0", "and many more")
	}
}
