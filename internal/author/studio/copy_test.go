package studio_test

import (
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/studio"
	"deceivers/internal/pack"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func (p *page) heardInGames() string {
	return p.studio.Table.Snapshot().Stage.Pack.Spoken("killer.call")[0].Words
}

func TestGamesGetEachTakeAtOnceOnAComputer(t *testing.T) {
	p := newPage(t)
	p.tap("Play with it")
	p.openKillersCall()
	p.record(speech)
	has(t, p.says(), "Games have this version")
	same(t, "in games", p.studio.Table.Snapshot().Stage.Pack.Spoken("killer.call")[0].State, pack.Recorded)
}

func TestGamesGetEveryPlayableChange(t *testing.T) {
	p := newPage(t)
	waiting := ""
	p.studio.Postpone = func(draft string) { waiting = draft }
	p.tap("Play with it")
	has(t, p.says(), "is now the narrator", "Games have this version")
	before := p.heardInGames()

	p.openKillersCall()
	testkit.Check(t, p.fill(map[string]string{"words": "Up."}))
	has(t, p.says(), "Games get your changes when")
	p.tap("All lines")
	has(t, p.says(), "Games keep the earlier version")
	same(t, "in games", p.heardInGames(), before)

	p.openKillersCall()
	p.record(speech)
	p.tap("Next")
	has(t, p.says(), "Games get your changes when")
	same(t, "what is waiting", waiting, "mine")
	p.tap("All lines")
	has(t, p.says(), "Games have this version")
	same(t, "in games", p.heardInGames(), "Up.")
	same(t, "what is waiting", waiting, "")
}

func TestDeletingADraftTakesItsCopyButNotFromAGameUnderWay(t *testing.T) {
	p := newPage(t)
	p.tap("Play with it")
	fixture.Do(p.studio.Table, "nights 6")
	_, err := p.try(p.frame.Question.Parts.Footer[0].Tap, nil)
	testkit.Refused(t, err, "narrating the game under way")
	same(t, "the bin", p.binned(), "")

	fixture.Do(p.studio.Table, "lobby")
	p.tap("Delete this narrator")
	has(t, p.says(), "gone from the games too")
	same(t, "the narrator", p.studio.Table.Snapshot().Stage.Settings.Pack, pack.Default)
	testkit.Check(t, p.fill(map[string]string{"name": "Mine", "extends": "widow"}))
}

func TestACopyThatCameByItsZipIsTheDraftsToo(t *testing.T) {
	p := newPage(t)
	_, _, err := p.studio.Narrators.Install(t.Context(), p.pack())
	testkit.Check(t, err)
	p.look(p.frame.Place)
	p.openKillersCall()
	p.record(speech)
	p.tap("All lines", "Delete this narrator")
	testkit.Check(t, p.fill(map[string]string{"name": "Mine", "extends": "widow"}))
}

func TestAnotherNarratorOfTheSameNameCanBeBroughtBack(t *testing.T) {
	p := newPage(t)
	other := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": "name: Mine\nabout: From a zip\n"})
	_, _, err := p.studio.Narrators.Install(t.Context(), testkit.Must(fixture.Packs.Open(other)))
	testkit.Check(t, err)
	isOther := func() bool {
		data := testkit.Must(testkit.Must(p.studio.Narrators.Files("mine")).Read("pack.yaml"))
		return len(data) > len("name: Mine\n")
	}
	p.look(p.frame.Place)
	has(t, p.says(), "Games have another version")
	p.tap("Play with it")
	same(t, "the other is there", isOther(), false)
	has(t, p.says(), "The bin keeps the narrator “Mine”")
	p.mend("Bring it back")
	same(t, "the other is there", isOther(), true)
	same(t, "at the table", p.studio.Table.Snapshot().Stage.Pack.About, "From a zip")
	same(t, "the bin", p.binned(), "")
}

func TestLinesAreCutByTheReadersTaps(t *testing.T) {
	p := newPage(t)
	p.tap("Read them all in one go")
	recorder := p.frame.Question.Parts.Recorder
	quiet := testkit.Tone(300, 1, 0.0001)
	reading := slices.Concat(quiet, testkit.Tone(200, 1, 0.2), quiet, testkit.Tone(200, 2, 0.2), quiet, quiet, quiet)
	tap := *recorder.Marked
	tap.Marks = []studio.Mark{ // the first line was read again, and the second not at all
		{Line: recorder.Prompts[0].ID, Start: 2.5, End: 5.5},
		{Line: recorder.Prompts[1].ID, Start: 5.6, End: 7.5},
	}
	p.send(tap, reading.WAV())
	has(t, p.says(), "1 clip saved", "Nothing was heard for “"+recorder.Prompts[1].Text)
	length := testkit.Must(p.pack().Takes(recorder.Prompts[0].ID))[0].Length.Seconds()
	same(t, "it is the second reading", length > 1.9 && length < 2.4, true)
	p.tap("Read them all in one go")
	same(t, "where it goes on", p.frame.Question.Parts.Recorder.Prompts[0], recorder.Prompts[1])
}

func TestUnsureCutsArePlayedInARow(t *testing.T) {
	for answer, want := range map[string]string{"Yes": "Matched: 2 of 3.", "No": "Matched: 1 of 3."} {
		p := newPage(t).withCuts()
		p.tap("Listen to the 1 unsure line")
		same(t, "what is played", p.frame.Question.Then.Tap.Start, 2)
		p.tap(answer)
		p.isAt(studio.CutsScreen)
		same(t, answer, p.frame.Question.Detail[0].String(), want)
	}
}

func TestAnInterruptedLineCostsNoOtherLine(t *testing.T) {
	testkit.TooHeavyToRace(t)
	p := newPage(t)
	p.tap("Read them all in one go")
	recorder := p.frame.Question.Parts.Recorder
	wait := pack.LongestClip.Seconds() + 1
	tap := *recorder.Marked
	tap.Marks = []studio.Mark{
		{Line: recorder.Prompts[0].ID, End: wait},
		{Line: recorder.Prompts[1].ID, Start: wait, End: wait + 3},
	}
	quiet := testkit.Tone(300, 1, 0.0001)
	p.send(tap, slices.Concat(testkit.Tone(300, wait, 0.0001), quiet, testkit.Tone(200, 1, 0.2), quiet).WAV())
	has(t, p.says(), "1 clip saved", "took longer than")
}

func TestADraftInTheCurrentFolderIsNotTakenForItsCopy(t *testing.T) {
	p := newPage(t)
	here := t.TempDir()
	testkit.WriteFiles(t, here, map[string]string{"mine/pack.yaml": "name: Mine\nabout: Not installed\n"})
	t.Chdir(here)
	p.tap("Play with it")
	has(t, p.says(), "Games have this version")
}

func TestChangesAreNotPromisedToACopyThatHasGone(t *testing.T) {
	p := newPage(t)
	p.studio.Postpone = func(string) {}
	p.tap("Play with it")
	testkit.Must(p.studio.Narrators.Remove("mine"))
	p.look(p.frame.Place)
	p.openKillersCall()
	p.record(speech)
	same(t, "a promise", strings.Contains(p.says(), "Games get"), false)
}
