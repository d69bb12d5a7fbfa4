package studio_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/studio"
	"deceivers/internal/pack"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/testkit"
)

func TestEveryOfferedChoiceWorks(t *testing.T) {
	testkit.TooHeavyToRace(t)
	// This draft has an earlier take to bring back, and a cut that would replace it.
	p := newPage(t).withCuts()
	p.openKillersCall()
	p.record(speech)
	p.record(testkit.Tone(500, 1.5, 0.2).WAV())
	bin := p.studio.Bin.Folder
	originalBin := t.TempDir()
	testkit.Check(t, os.CopyFS(originalBin, os.DirFS(bin)))
	original := t.TempDir()
	testkit.Check(t, os.CopyFS(original, os.DirFS(p.dir)))
	restore := func() {
		testkit.Check(t, os.RemoveAll(bin))
		testkit.Check(t, os.CopyFS(bin, os.DirFS(originalBin)))
		testkit.Check(t, os.RemoveAll(filepath.Dir(p.dir)))
		testkit.Check(t, os.CopyFS(p.dir, os.DirFS(original)))
	}

	places := []studio.Place{
		{Screen: studio.DraftsScreen},
		{Screen: studio.PackScreen, Draft: "mine"},
		{Screen: studio.TakeScreen, Draft: "mine", Take: "killer.call"},
		{Screen: studio.ReadingScreen, Draft: "mine", Part: pack.DayPart},
		{Screen: studio.CutsScreen, Draft: "mine", Cut: "killer.call"},
		{Screen: studio.CutsScreen, Draft: "mine", Cut: "lawyer.call"},
		{Screen: studio.ReviewScreen, Draft: "mine"},
		{Screen: studio.RolesScreen, Draft: "mine"},
		{Screen: studio.RoleScreen, Draft: "mine"},
		{Screen: studio.RoleScreen, Draft: "mine", Role: "thief"},
		{Screen: studio.RenameScreen, Draft: "mine", Rename: edit.Rename{Role: "thief", To: "Fox"}},
		{Screen: studio.PlayersScreen, Draft: "mine"},
		{Screen: studio.VoiceScreen, Draft: "mine"},
		{Screen: studio.SoundsScreen, Draft: "mine"},
		{Screen: studio.SoundScreen, Draft: "mine", Piece: pack.Talk},
		{Screen: studio.SureToDelete, Draft: "mine"},
	}
	for _, place := range places {
		restore()
		p.look(place)
		p.isAt(place.Screen)
		for _, c := range choicesOf(p.frame.Question) {
			if c.Tap.Do == studio.Leave {
				continue
			}
			restore()
			p.look(studio.Place{})
			reply, err := p.try(c.Tap, nil)
			switch {
			case err != nil:
				t.Errorf("%s, %q: %v", place.Screen, c.Label, err)
			case slices.ContainsFunc(reply.Frame.Told, func(n studio.Notice) bool { return n.Problem }):
				t.Errorf("%s, %q: %v", place.Screen, c.Label, reply.Frame.Told)
			case c.Tap.Do == studio.Look && reply.Frame.Question.ID != c.Tap.Screen:
				t.Errorf("%s, %q leads to %s", place.Screen, c.Label, reply.Frame.Question.ID)
			case reply.Frame.Question.Then != nil && p.send(reply.Frame.Question.Then.Tap, nil).File == nil:
				t.Errorf("%s, %q is followed by no sound", place.Screen, c.Label)
			}
		}
	}
}

func TestADraftIsStartedAndDeleted(t *testing.T) {
	p := newPage(t)
	p.tap("Other narrators")
	for name, want := range map[string]string{" ": "needs a name", "Widow": "a narrator called Widow already"} {
		start := filledIn(p.frame.Question.Forms[0]).Tap
		start.Fields["name"] = name
		_, err := p.try(start, nil)
		testkit.Refused(t, err, want)
	}
	p.tap("Start a narrator")
	same(t, "the title", p.frame.Question.Text.String(), "Cook")
	same(t, "drafts", len(p.studio.Drafts()), 2)
	p.tap("Delete this narrator")
	p.isAt(studio.DraftsScreen)
	same(t, "drafts", fmt.Sprint(labelsOf(p.frame.Question.Choices)), "[Mine]")
}

func TestAStudioOfOneDraftHasNoListOfThem(t *testing.T) {
	p := newPage(t)
	p.studio.Start = nil
	for _, place := range []studio.Place{{}, {Screen: studio.DraftsScreen}, {Screen: studio.SureToDelete}, {Draft: "gone"}} {
		p.look(place)
		p.isAt(studio.PackScreen)
	}
	for _, do := range []studio.Action{studio.Start, studio.Delete, studio.DeleteForGood, studio.Leave, "dance"} {
		_, err := p.try(studio.Tap{Do: do}, nil)
		same(t, string(do), problem.CodeOf(err), problem.NotNow)
	}
}

func TestPreviousAndNextGoRoundThePacksList(t *testing.T) {
	p := newPage(t)
	sections := p.frame.Question.Parts.Sections
	night := sections[0].Takes
	extras := sections[4].Takes

	p.send(night[0].Open.Tap, nil)
	p.tap("Previous")
	same(t, "before the first", p.frame.Place, extras[len(extras)-1].Open.Tap.Place)
	p.tap("Next")
	same(t, "after the last", p.frame.Place, night[0].Open.Tap.Place)

	p.send(night[len(night)-1].Open.Tap, nil)
	p.tap("Next", "All lines")
	for i, section := range p.frame.Question.Parts.Sections {
		same(t, section.Title.String(), section.Unfolded, i == 1)
	}
}

func TestMovingBetweenScreensDoesNotReadTheDraftAgain(t *testing.T) {
	p := newPage(t)
	p.openKillersCall()
	p.studio.Open = func(string) (*edit.Folder, error) { return nil, errors.New("it was read") }
	p.tap("Next", "Previous", "All lines", "Read them all in one go")
	p.isAt(studio.ReadingScreen)
}

func TestATakeIsCountedAndPlayedBack(t *testing.T) {
	p := newPage(t)
	all := len(p.frame.Question.Parts.Sections[0].Takes)
	testkit.WriteFiles(t, p.dir, map[string]string{"pack.yaml": "name: Mine\nlines: {killer.call: Up.}\n"})
	p.openKillersCall()
	key := p.frame.Question.Parts.Key
	p.record(speech)
	same(t, "the key", p.frame.Question.Parts.Key, key)
	same(t, "the state", p.frame.Question.Detail[0].String(), "This line: recorded")
	same(t, "what follows", p.send(p.frame.Question.Then.Tap, nil).Type, "audio/wav")
	p.tap("All lines")
	same(t, "the count", p.frame.Question.Parts.Sections[0].Title.String(), fmt.Sprintf("The night: 1/%d", all))
}

func TestACutIsCorrectedByEar(t *testing.T) {
	p := newPage(t).withCuts()
	cuts := func() []studio.Cut { return p.frame.Question.Parts.Cuts }
	same(t, "the count", p.frame.Question.Detail[0].String(), "Matched: 1 of 3.")

	p.tapAmong(cuts()[1].Choices, "That is right")
	same(t, "an accepted cut", cuts()[1].Times, "0:02.0 – 0:03.0")
	same(t, "what follows it", p.frame.Question.Then, nil)

	p.tapAmong(cuts()[2].Choices, "Correct it")
	same(t, "the end of a missing line", cuts()[2].Rows[1].Label.String(), "End 0:05.0")
	same(t, "the nudges", fmt.Sprint(labelsOf(cuts()[2].Rows[0].Actions)), "[−1 −0.2 +0.2 +1]")
	same(t, "the strays", fmt.Sprint(labelsOf(cuts()[2].Rows[2].Actions)), "[Use what is said at 0:04.0 Leave it out]")

	p.tap("Use what is said at 0:04.0", "−0.2")
	same(t, "what is played", fmt.Sprint(p.frame.Question.Then.Tap.Start, p.frame.Question.Then.Tap.End), "3.8 5")
	same(t, "the count before it is heard", p.frame.Question.Detail[0].String(), "Matched: 2 of 3.")
	p.tap("That is right")
	same(t, "a moved cut", cuts()[2].Times, "0:03.8 – 0:05.0")

	p.tap("Leave it out")
	same(t, "what follows leaving out", p.frame.Question.Then, nil)
	p.tap("Keep the matched lines")
	same(t, "the news", p.frame.Told[0].Text.String(), "2 clips saved.")
	same(t, "the count", p.frame.Question.Detail[0].String(), "Matched: 0 of 1.")

	p.tap("Throw the rest away")
	p.isAt(studio.PackScreen)
	same(t, "the first choice", p.frame.Question.Choices[0].Tap.Do, studio.HearNight)
}

func TestWhatTheReleasedPageStoredIsUnderstood(t *testing.T) {
	p := newPage(t).withCuts()
	for stored, want := range map[string]studio.Place{
		`{"draft":""}`:                      {Screen: studio.DraftsScreen},
		`{"draft":"gone","take":"x"}`:       {Screen: studio.DraftsScreen},
		`{"draft":"mine","unfolded":"day"}`: {Screen: studio.PackScreen, Draft: "mine", Unfolded: "day"},
		`{"draft":"mine","take":"gone"}`:    {Screen: studio.PackScreen, Draft: "mine", Unfolded: "night"},
		`{"draft":"mine","part":"day"}`:     {Screen: studio.ReadingScreen, Draft: "mine", Part: pack.DayPart},
		`{"draft":"mine","take":"killer.call","unfolded":"day"}`: {
			Screen: studio.TakeScreen, Draft: "mine", Take: "killer.call",
		},
		`{"draft":"mine","cuts":true,"cut":"killer.call"}`: {Screen: studio.CutsScreen, Draft: "mine", Cut: "killer.call"},
	} {
		var place studio.Place
		testkit.Check(t, json.Unmarshal([]byte(stored), &place))
		p.look(place)
		same(t, stored, p.frame.Place, want)
	}

	var ask studio.Tap
	stored := `{"do":"record","take":"killer.call","text":"Older words.","draft":"mine"}`
	testkit.Check(t, json.Unmarshal([]byte(stored), &ask))
	p.send(ask, speech)
	p.isAt(studio.TakeScreen)
	ledger := testkit.Must(os.ReadFile(filepath.Join(p.dir, pack.LedgerName)))
	same(t, "the ledger has its words", strings.Contains(string(ledger), "Older words."), true)

	// A recording for a draft that is gone is refused, so the page keeps it.
	ask.Draft = "gone"
	_, err := p.try(ask, speech)
	same(t, "the code", problem.CodeOf(err), problem.NotFound)
}

func TestADraftThatCannotBeReadLeavesAWayOut(t *testing.T) {
	p := newPage(t)
	p.openKillersCall()
	testkit.WriteFiles(t, p.dir, map[string]string{"pack.yaml": "lines: ["})
	p.look(p.frame.Place)
	p.isAt(studio.DraftsScreen)
	same(t, "it is a problem", p.frame.Told[0].Problem, true)
	same(t, "the way out", p.frame.Question.Parts.Footer[0].Tap.Do, studio.Leave)
}

func TestAStudioIsInItsPagesLanguageOrElseItsDrafts(t *testing.T) {
	p := newPage(t)
	p.menus = "es"
	p.tap("Other narrators")
	same(t, "the first base", p.frame.Question.Forms[0].Fields[1].Options[0].Value, "mayordomo")

	p.menus = ""
	testkit.WriteFiles(t, p.dir, map[string]string{
		"pack.yaml":        "name: Mía\nextends: mayordomo\nlanguage: es\n",
		"clips/nobody.wav": string(speech),
	})
	p.look(studio.Place{Draft: "mine"})
	same(t, "the language", p.frame.Menus, "es")
	same(t, "a page's word", p.frame.Words.Record.String(), "Grabar")

	fault := testkit.Must(p.studio.Open("mine")).Pack.Faults()[0]
	shown := p.frame.Question.Notices[0].Text
	same(t, "a fault", shown.String(), fault.Phrase().In(languages.For("es").Language))
	same(t, "it is English", shown.String() == fault.Text, false)
}
