package main

import (
	"os"
	"path/filepath"
	"testing"

	"deceivers/internal/author/studio"
	"deceivers/internal/disk"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/screen"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestTheLobbysStudioMakesItsDraftTheNarrator(t *testing.T) {
	testkit.Home(t)
	environment := fixture.New(t, settings.Mute)
	environment.Packs = packs()
	h := fixture.Host(t, environment, host.Options{})
	s := lobbyStudio(h)

	start := studio.Tap{
		Tap: screen.Tap{Fields: map[string]string{"name": "Gran", "extends": "widow"}},
		Do:  studio.Start,
	}
	place := testkit.Must(s.Do(t.Context(), start, nil)).Frame.Place
	testkit.Must(s.Do(t.Context(), studio.Tap{Do: studio.Play, Place: place}, nil))
	if got := h.Snapshot().Stage.Pack.Name; got != "Gran" {
		t.Errorf("the narrator is %s", got)
	}

	testkit.Must(s.Do(t.Context(), studio.Tap{Do: studio.Delete, Place: place}, nil))
	if drafts := s.Drafts(); len(drafts) > 0 {
		t.Errorf("%q is still there", drafts)
	}
}

func TestAStudioOnAnInstalledNarratorLeavesItsFolderInPlace(t *testing.T) {
	testkit.Home(t)
	files := map[string]string{"pack.yaml": "name: Gran\n", ".notes": "mine"}
	dir := testkit.WriteFiles(t, filepath.Join(disk.Packs(), "gran"), files)
	testkit.Must(folderStudio(dir).Do(t.Context(), studio.Tap{Do: studio.Play}, nil))
	testkit.Must(os.Stat(filepath.Join(dir, ".notes")))
}
