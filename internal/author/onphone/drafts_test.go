package onphone

import (
	"testing"

	"deceivers/internal/author/studio"
	"deceivers/internal/pack"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/phone"
)

// A listCounter notices a listing of the whole bin.
type listCounter struct {
	store.Memory
	listed int
}

func (s *listCounter) List(folder string) ([]string, error) {
	if folder == "bin" {
		s.listed++
	}
	return s.Memory.List(folder)
}

func studioOn(t *testing.T, storage store.Store) *studio.Studio {
	bin := store.Bin{Store: storage, Folder: "bin"}
	s := newStudio(phone.Kept{Storage: storage, Bin: bin, Reader: fixture.Packs.Reader}, nil)
	s.Narrators = fixture.Library(t)
	s.Postpone = nil
	return s
}

func TestTheMirrorFollowsTheBinAndAnotherTab(t *testing.T) {
	storage := &listCounter{}
	tab := studioOn(t, storage)
	draft := testkit.Must(tab.Start("Gran", "widow"))
	take := func(s *studio.Studio) pack.Take { return testkit.Must(testkit.Must(s.Open(draft)).Take("killer.call")) }
	record := func(s *studio.Studio, seconds float64) string {
		testkit.Check(t, testkit.Must(s.Open(draft)).Keep(take(s), testkit.Tone(300, seconds, 0.2), s.Rate))
		return take(s).Clip.Made.SHA256
	}
	do := func(tap studio.Tap) studio.Frame { return testkit.Must(tab.Do(t.Context(), tap, nil)).Frame }
	isHeard := func(want string) {
		t.Helper()
		if got := pack.Checksum(
			testkit.Must(testkit.Must(tab.Open(draft)).Pack.Files.Read(take(tab).Clip.Path)),
		); got != want {
			t.Errorf("the mirror has %.8s, want %.8s", got, want)
		}
	}

	first := record(tab, 1)
	isHeard(record(studioOn(t, storage), 2))
	choices := do(studio.Tap{Do: studio.Look, Place: studio.Place{Draft: draft, Take: "killer.call"}}).Question.Choices
	do(choices[len(choices)-1].Tap)
	isHeard(first)

	deleted := do(studio.Tap{Do: studio.Delete, Place: studio.Place{Draft: draft}})
	if left := tab.Drafts(); left != nil {
		t.Errorf("%q is left", left)
	}
	do(deleted.Told[0].Mend.Tap)
	isHeard(first)

	testkit.Must(testkit.Must(tab.Open(draft)).PutAside(take(tab)))
	if state := take(tab).State; state != pack.Inherited {
		t.Errorf("a take that is in the bin is %s", state)
	}
	if storage.listed > 0 {
		t.Error("the whole bin was listed, which a phone is slow to do")
	}
}
