package host_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/rules"
)

const medium = "../../../examples/medium"

// style is the narrator, the pace and who is woken last.
func style(h *host.Host) string {
	s := h.Snapshot().Stage
	return fmt.Sprint(s.Pack.Name, ", ", s.Settings.Pace, ", killer ", s.Option(s.Script.Options()[0]))
}

func TestAGameKeepsItsOwnSettingsAndOnlyFlagsWinOverThem(t *testing.T) {
	a := newTable(t, settings.Mute, six...)
	a.start().Close()
	b := *a
	b.File += "b"
	h := b.start()
	do(h, "set killer last;set pack mayordomo;night;lobby;set pack widow;set pace slow")
	for _, step := range [][2]string{
		{"resume 2", "The Butler, normal, killer first"},
		{"lobby;resume 1", "El Mayordomo, normal, killer last"},
		{"lobby", "The Widow, slow, killer last"},
	} {
		do(h, step[0])
		expect(t, style(h), step[1])
	}
	h.Close()

	a.Flags = fixture.Typed{"pace": "fast"}.Choices()
	a.start().Close()
	a.Flags = settings.Choices{}
	expect(t, style(a.start()), "The Butler, fast, killer first")
	expect(
		t,
		fmt.Sprint(testkit.Must(settings.Config{Store: a.Store, Path: a.Config}.Load()).Texts()),
		"map[option.killer:last pace:slow pack:widow]",
	)
}

func TestAReleasedGameTakesNothingFromTheConfig(t *testing.T) {
	tb := newTable(t, settings.Mute)
	testkit.Check(t, tb.Store.Write(tb.Config, 0o644, []byte("pack: widow\npace: slow\noptions: {killer: last}")))
	for name, want := range map[string]string{"timer": "The Butler, normal, killer first", "set": "El Mayordomo, fast, killer last"} {
		testkit.Check(
			t,
			tb.Store.Write(
				tb.File,
				0o600,
				testkit.Must(os.ReadFile("../../../cmd/deceivers/testdata/released/d468bf5/"+name+".jsonl")),
			),
		)
		h := tb.start()
		expect(t, style(h), want)
		h.Close()
	}
}

func TestNoCommandNamesAFile(t *testing.T) {
	h := newTable(t, settings.Mute).start()
	for _, command := range []string{"set script /etc/passwd", "set pack " + medium, "set option.script x", "set pace soon"} {
		_, err := h.Do(command)
		testkit.Refused(t, err, "unknown")
	}
}

func TestTheOwnDeckAndTheOutletAreRemembered(t *testing.T) {
	tb := newTable(t, settings.Browser)
	tb.File = ""
	do(tb.start(), "set deck killer,thieves=2,guest=4;sound prompter")
	h := tb.start()
	expect(t, string(h.Snapshot().Outlet), "prompter")
	do(h, "nights 4")
	expect(t, fmt.Sprint(h.Snapshot().Public().Deck.Copies(rules.Thief)), "2")
	testkit.Refused(t, fmt.Errorf("%q", do(h, "lobby;nights 6").Warnings), "your own deck is for 4 players")

	do(h, "lobby;set deck printed")
	tb.Outlet = settings.Mute
	h = tb.start()
	if h.Snapshot().Outlet != settings.Mute || testkit.Must(h.Snapshot().Stage.OwnDeck()) != nil {
		t.Errorf("got %+v", h.Snapshot())
	}
}

func TestARoleNeverLosesItsTurnInSilence(t *testing.T) {
	tb := newTable(t, settings.Browser)
	tb.Flags = fixture.Typed{"pack": medium, "deck": "killer,medium,guest=5"}.Choices()
	h := tb.start()
	const lost = "The Medium will not wake: The Widow has no turn"
	testkit.Refused(t, fmt.Errorf("%q", do(h, "new A B C D;set pack widow").Warnings), lost)
	do(h, "set pace fast")
	testkit.Refused(t, fmt.Errorf("%s", asked(h).Detail), lost)
	expect(t, fmt.Sprint(do(h, "lobby").Warnings), "[]")
	expect(t, fmt.Sprint(testkit.Must(h.Snapshot().Deck(4)).Copies("guest")), "6")
	testkit.Refused(t, fmt.Errorf("%q", do(h, "nights 4;lobby;resume 1").Warnings), lost)
}

func withScript(t *testing.T, script string) *table {
	tb := newTable(t, settings.Browser, six...)
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{"s": script})
	tb.Flags = fixture.Typed{settings.Script: filepath.Join(dir, "s")}.Choices()
	return tb
}

func TestATurnThatNothingPlaysAndAnOptionThatNothingReads(t *testing.T) {
	h := withScript(t, "scenes: {turns: [{play: killer}, {play: lawyer}, {play: detective}]}").start()
	testkit.Refused(
		t,
		fmt.Errorf("%q", notices(h)),
		"The Thief will not wake: nothing in the script plays that turn",
	)
	testkit.Refused(t, fmt.Errorf("%q", do(h, "set killer last").Warnings), "nothing reads the option killer")
	expect(t, fmt.Sprint(h.Snapshot().Stage.Options()), "[]") // the others are on the sheet
}

func TestAnOptionMayHaveASettingsName(t *testing.T) {
	for _, name := range []string{"timer", "deck", "options", "pack", "full moon"} {
		h := withScript(
			t,
			fmt.Sprintf(
				"options: {%s: {values: [short, 'off', very long]}}\nscenes: {house-roles: [{pause: 1, if: {%[1]s: 'off'}}]}",
				name,
			),
		).start()
		do(h, "set timer 2min")
		options := menuAt(h, "more", "settings", "advanced", "options").Choices
		for _, value := range testkit.Must(menu.Ask(h.Snapshot(), options[0].Step)).Choices {
			do(h, value.Command)
			expect(t, h.Snapshot().Stage.Settings.Options[name], value.Label.String())
		}
		if name == "timer" {
			do(h, "set timer short")
			expect(t, h.Snapshot().Stage.Settings.Options["timer"], "short")
		}
		expect(t, h.Snapshot().Stage.Settings.Text(settings.Timer), "2min")
	}
}

func TestASceneThatIsTooLongOnALaterNightIsFoundAtOnce(t *testing.T) {
	pauses := func(n int, when string) string { return strings.Repeat("{pause: 2min, if: {"+when+"}},", n) }
	for steps, want := range map[string]string{
		pauses(16, "night: 3"):                                     "night: 3",
		pauses(8, "night: 4+") + pauses(8, "again: yes"):           "again: yes",
		pauses(16, "wording: brief, in-play: thief"):               "night: 2",
		pauses(10, "night: 1") + pauses(10, "night: 2"):            "",
		pauses(16, "players: 7") + pauses(16, "killer: last"):      "",
		pauses(10, "wording: full") + pauses(10, "wording: brief"): "",
	} {
		tb := withScript(t, "scenes: {house-roles: ["+steps+"]}")
		h, err := host.New(tb.Environment, tb.Options)
		if want != "" {
			testkit.Refused(t, err, "runs past 30min", want)
			continue
		}
		testkit.Check(t, err)
		_, err = h.Do("set killer last")
		if strings.Contains(steps, "killer") {
			testkit.Refused(t, err, "runs past 30min")
		}
		h.Close()
	}
}
