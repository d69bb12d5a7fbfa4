package host_test

import (
	"strings"
	"testing"

	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit/fixture"
)

func TestASheetAcceptedElsewhereIsUsedFromTheNextGameOn(t *testing.T) {
	const sheet = "killer=skull,thief=call"
	for _, c := range []struct {
		before, after string
		used          bool
	}{
		{"lobby", "nights 6", true},
		{"set turns killer=skull", "new A B C D", true},
		{"set turns killer=skull;nights 6;dawn", "lobby", true},
		{"new A B C D", "night", true},
		{"new A B C D;dawn", "rematch", true},
		{"new A B C D;dawn", "murder A", false},
	} {
		tb := newTable(t, settings.Browser)
		tb.File = ""
		first := tb.start()
		do(first, c.before)
		do(tb.start(), "sheet "+sheet)
		reply := do(first, c.after)
		if used := first.Snapshot().Stage.SheetText() == sheet; used != c.used {
			t.Errorf("%s, and then %s: the sheet is %s", c.before, c.after, first.Snapshot().Stage.SheetText())
		}
		told := strings.Contains(strings.Join(reply.Warnings, ""), "changed somewhere else")
		if c.after != "lobby" && told != c.used {
			t.Errorf("%s, and then %s: the warnings are %q", c.before, c.after, reply.Warnings)
		}
	}
}

func TestAFlagWinsOverWhatIsChosenElsewhere(t *testing.T) {
	tb := newTable(t, settings.Mute)
	other := tb.start()
	tb.Flags = fixture.Typed{settings.Pace: "slow"}.Choices()
	h := tb.start()
	do(other, "set pace fast;set killer last")
	h.ReloadSettings()
	expect(t, style(h), "The Butler, slow, killer last")
}
