package studio_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/studio"
	"deceivers/internal/pack"
	"deceivers/internal/pack/library"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
)

const killersClip = "clips/killer.call.wav"

var otherSpeech = testkit.Tone(500, 1.2, 0.2).WAV()

func TestADeletedDraftComesBackWithItsCopy(t *testing.T) {
	p := newPage(t)
	p.tap("Play with it")
	p.openKillersCall()
	p.record(speech)
	recorded := p.file(killersClip)
	p.tap("All lines")
	same(t, "the bin, after the copy was updated", p.binned(), "")
	p.tap("Delete this narrator")
	p.isAt(studio.DraftsScreen)
	has(t, p.says(), "The bin keeps the draft “Mine” for 30 days.")
	same(t, "the bin", p.binned(), "Mine")

	twice := p.another()
	p.mend("Bring it back")
	p.isAt(studio.PackScreen)
	same(t, "the recording is back", p.file(killersClip) == recorded, true)
	same(t, "in games", p.studio.Table.Snapshot().Stage.Pack.Spoken("killer.call")[0].State, pack.Recorded)
	same(t, "the bin", p.binned(), "")
	twice.mend("Bring it back")
	has(t, twice.says(), "no longer in the bin")
}

func TestACopyThatCannotBeMadeAgainIsKept(t *testing.T) {
	p := newPage(t)
	p.tap("Play with it")
	before := p.heardInGames()
	p.withLines("killer.call: Not recorded yet.")
	p.tap("Delete this narrator")
	same(t, "the bin", p.binned(), "Mine; mine")
	p.mend("Bring it back")
	same(t, "the narrator", p.studio.Table.Snapshot().Stage.Settings.Pack, "mine")
	same(t, "in games", p.heardInGames(), before)

	installed := filepath.Join(p.studio.Narrators.(library.Library).Dir, "mine")
	testkit.WriteFiles(t, installed, map[string]string{killersClip + ".bak": string(speech)})
	p.withLines("")
	same(t, "the bin, after a copy with a recording of its own", p.binned(), "mine")
}

func TestADraftThatTookADeletedOnesNameIsNotLostToIt(t *testing.T) {
	p := newPage(t)
	p.tap("Delete this narrator")
	testkit.Check(t, p.another().fill(map[string]string{"name": "MINE", "extends": "widow"}))
	p.mend("Bring it back")
	same(t, "the draft", p.pack().Name, "Mine")
	p.mend("Bring it back")
	same(t, "the draft", p.pack().Name, "MINE")
}

// A fullStore can only give things up.
type fullStore struct{ store.Store }

func (fullStore) Write(string, fs.FileMode, []byte) error {
	return problem.StorageFull.Errorf("it is full")
}

func TestWithNoRoomADraftIsDeletedOnlyAfterAsking(t *testing.T) {
	p := newPage(t)
	p.studio.Bin.Store = fullStore{Store: p.studio.Bin.Store}
	p.tap("Delete this narrator")
	has(t, p.frame.Question.Text.String(), "There is no room")
	p.tap("No, keep it", "Delete this narrator")

	other := p.another()
	other.openKillersCall()
	other.record(speech)
	p.tap("Yes, delete it for good")
	p.isAt(studio.PackScreen) // since that yes was for a draft without the recording

	p.tap("Delete this narrator", "Yes, delete it for good")
	same(t, "drafts", len(p.studio.Drafts()), 0)
}

func TestRecordingOverASyntheticTakeCanBeTakenBack(t *testing.T) {
	p := newPage(t)
	p.withLines("killer.call: Up.")
	p.openKillersCall()
	p.tap("Speak it for me", "Speak it for me")
	same(t, "the bin, after one synthetic take replaced another", p.binned(), "")
	p.record(speech)
	p.record(speech) // as a page does that never got the answer
	same(
		t,
		"what is said of it",
		p.frame.Question.Rows[0].Label.String(),
		"The bin keeps the recording “Mine: Up.” for 30 days.",
	)
	testkit.Check(t, edit.Sweep(func() (*edit.Folder, error) { return p.studio.Open("mine") }))

	stale := p.another()
	p.tap("Bring back the take before")
	has(t, p.says(), "The earlier take is back.")
	same(t, "the take", p.take("killer.call").State, pack.Generated)
	stale.tap("Bring back the take before")
	has(t, stale.says(), "no longer the take before")
	same(t, "the take", p.take("killer.call").State, pack.Generated)
	p.tap("Bring back the take before")
	same(t, "the take", p.take("killer.call").State, pack.Recorded)
}

func TestATakeThatAReleasePutAsideIsOfferedAndStays(t *testing.T) {
	p := newPage(t)
	testkit.WriteFiles(
		t,
		p.dir,
		map[string]string{killersClip: string(speech), killersClip + ".bak": string(otherSpeech)},
	)
	p.openKillersCall()
	p.tap("Bring back the take before")
	same(t, "it is back", p.file(killersClip) == string(otherSpeech), true)
	p.tap("Bring back the take before")
	same(t, "the later one is back", p.file(killersClip) == string(speech), true)
	testkit.Check(t, os.RemoveAll(p.studio.Bin.Folder))
	p.openKillersCall()
	p.tap("Bring back the take before")
	same(t, "it is back", p.file(killersClip) == string(otherSpeech), true)
	p.record(speech)
	p.tap("Bring back an older take")
	same(t, "it outlasts the bin", p.file(killersClip+".bak") == string(otherSpeech), true)
}

func TestRecordingsThatCutsReplaceComeBackTogether(t *testing.T) {
	p := newPage(t)
	p.openKillersCall()
	p.record(speech)
	recorded := p.file(killersClip)
	testkit.WriteFiles(t, p.dir, map[string]string{"clips/Killer_Sleep.flac": string(otherSpeech)})
	p.withCuts().tap("That is right", "Keep the matched lines")
	has(t, p.says(), "2 clips saved", "The bin keeps the 2 recordings")
	same(t, "the recording stays", p.file(killersClip) == recorded, false)
	p.mend("Bring them back")
	same(t, "the recording is back", p.file(killersClip) == recorded, true)
	same(t, "the clips", strings.Join(p.pack().Files.Recordings("clips"), " "), "clips/Killer_Sleep.flac "+killersClip)
}

func TestALongRecordingComesBackWithItsCuts(t *testing.T) {
	p := newPage(t).withCuts()
	p.tap("That is right", "Throw the rest away")
	same(t, "the bin", p.binned(), "Mine: The night, read in one go")
	p.mend("Bring it back")
	p.tap("Go on with the long recording")
	same(t, "the count", p.frame.Question.Detail[0].String(), "Matched: 2 of 3.")

	other := p.another()
	other.tap("All lines", "Read them all in one go")
	p.studio.Speech = nil // since comparing the lines with a voice takes long
	quiet := testkit.Tone(300, 2, 0.0001)
	line := testkit.Tone(200, 1.5, 0.2)
	other.record(slices.Concat(quiet, line, quiet, line, quiet, line, quiet).WAV())
	newCuts := p.file(".studio/reading/cuts.json")
	for _, label := range []string{"Keep the matched lines", "Throw the rest away", "Listen"} {
		stale := p.another()
		stale.tap(label)
		stale.isAt(studio.PackScreen)
		has(t, stale.says(), "on another page")
	}
	same(t, "the new recording's cuts", p.file(".studio/reading/cuts.json"), newCuts)
	other.mend("Bring it back")
	same(t, "the count", other.frame.Question.Detail[0].String(), "Matched: 2 of 3.")
}

func TestASpellingComesBack(t *testing.T) {
	p := newPage(t)
	p.tap("The voice")
	testkit.Check(t, p.fill(map[string]string{"word": "Niamh", "spelling": "Neev"}))
	p.tapAmong(p.frame.Question.Rows[len(p.frame.Question.Rows)-1].Actions, "Remove it")
	p.mend("Bring it back")
	same(t, "how it is said", p.pack().SayAs.In("Niamh"), "Neev")
}

func TestAQuestionWhoseSubjectHasGoneCloses(t *testing.T) {
	p := newPage(t)
	p.tap("The roles", "Invent a role")
	testkit.Check(t, p.save(map[string]string{"name": "!!", "does": ""}))
	id := p.pack().Roles[7].ID
	p.tap("Remove this role")
	other := p.another()
	other.tap("Yes, remove it", "Invent a role")
	testkit.Check(t, other.save(map[string]string{"name": "??", "does": ""}))
	same(t, "the new role's id", p.pack().Roles[7].ID, id)
	p.tap("Yes, remove it")
	p.isAt(studio.RolesScreen)
	same(t, "the roles", len(p.pack().Roles), 8)

	other.tap("The roles", "All lines", "Delete this narrator")
	p.tap("Invent a role")
	p.isAt(studio.DraftsScreen)
	has(t, p.says(), "no longer in the studio")
}
