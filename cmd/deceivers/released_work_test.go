//go:build linux

package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"deceivers/internal/author/studio"
	"deceivers/internal/disk"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// releasedFolder copies one of 1617bd0's folders, so that a test may write in it.
func releasedFolder(t *testing.T, name string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	testkit.Check(t, os.CopyFS(dir, os.DirFS(filepath.Join(releases, "1617bd0", name))))
	return dir
}

// checkPitch tells the fixtures' recordings apart, since each is a tone.
func checkPitch(t *testing.T, what string, sound audio.Clip, hz int) {
	t.Helper()
	const tenth = audio.Rate / 10
	middle := sound[len(sound)/2-tenth : len(sound)/2+tenth]
	cycles := 0
	for i := range middle[1:] {
		if middle[i] < 0 && middle[i+1] >= 0 {
			cycles++
		}
	}
	if got := cycles * 5; got < hz-10 || got > hz+10 {
		t.Errorf("%s is a tone of %d Hz, want %d", what, got, hz)
	}
}

func checkRecorded(t *testing.T, p *pack.Pack, line, words string, hz int) {
	t.Helper()
	takes := p.Spoken(line)
	if len(takes) != 1 || takes[0].State != pack.Recorded || takes[0].Words != words {
		t.Fatalf("%s has the takes %+v", line, takes)
	}
	checkPitch(t, line, testkit.Must(takes[0].Clip.Samples()), hz)
}

func TestReleasedNamesAreSaidAsTheyWereTaught(t *testing.T) {
	environment := fixture.New(t, settings.Mute)
	environment.Wishes = releasedFolder(t, "names")
	h := fixture.Host(t, environment, host.Options{})

	said := h.Snapshot().Stage.Names([]string{"Xiomara", "Jhon", "Dan"})
	if said[0].Source != names.Recorded || said[1].As != "John" || said[2].Source != names.Declined {
		t.Fatalf("got %+v", said)
	}
	folder := names.Folder{Store: disk.Store{}, Path: environment.Wishes}
	checkPitch(t, "Xiomara", testkit.Must(folder.Samples(audio.Full, said[0].Key)), 330)
}

func TestAReleasedPackKeepsAPersonsRecording(t *testing.T) {
	gran := testkit.Must(fixture.Packs.Open(releasedFolder(t, "pack")))
	checkRecorded(t, gran, "dusk.check", "Mind the carpet.", 300)
}

func TestAReleasedDraftKeepsBothTakesAndItsCuts(t *testing.T) {
	testkit.Home(t)
	s := folderStudio(releasedFolder(t, "draft"))
	draft := s.Drafts()[0]
	now := func() *pack.Pack { return testkit.Must(s.Open(draft)).Pack }
	do := func(action studio.Action, place studio.Place) {
		place.Draft = draft
		offered := testkit.Must(
			s.Do(t.Context(), studio.Tap{Do: studio.Look, Place: place}, nil),
		).Frame.Question.Choices
		i := slices.IndexFunc(offered, func(c studio.Choice) bool { return c.Tap.Do == action })
		testkit.Must(s.Do(t.Context(), offered[i].Tap, nil))
	}

	checkRecorded(t, now(), "dusk.sleep", "Eyes shut, my dears.", 500)
	do(studio.Swap, studio.Place{Screen: studio.TakeScreen, Take: "dusk.sleep"})
	checkRecorded(t, now(), "dusk.sleep", "Eyes shut, my dears.", 250)

	do(studio.KeepCuts, studio.Place{Screen: studio.CutsScreen})
	if cut := now().Spoken("killer.sleep")[0]; cut.State != pack.Recorded {
		t.Errorf("the line that was matched is %s", cut.State)
	}
}

func TestAReleasedConfigsSleepersWakeWithTheirEarlierTurns(t *testing.T) {
	environment := fixture.New(t, settings.Mute)
	environment.Config = filepath.Join(releasedFolder(t, "."), "config.yaml")
	h := fixture.Host(t, environment, host.Options{})

	const want = "thief=swap:12s,detective=see-killer:first,killer=skull"
	if got := h.Snapshot().Woken("detective").String(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
