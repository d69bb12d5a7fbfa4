package site

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"deceivers/internal/testkit"
)

func TestAPackThatAPhoneCouldNotPlayIsNotPublished(t *testing.T) {
	testkit.TooHeavyToRace(t)
	broken := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": "lines: {dusk.out: New.}"})
	_, err := Build(t.Context(), t.TempDir(), Options{Packs: []string{broken}})
	testkit.Refused(t, err, "dusk.out has new words")
}

func TestANewSiteReplacesTheLastAndNothingElse(t *testing.T) {
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"CNAME":             "",
		"app-1/art/old.svg": "",
		"index.html":        "",
		manifestName:        `{"version": "app-1", "files": {"app-1/art/old.svg": {}}}`,
	})
	testkit.Check(t, write(dir, files{"app-2/new.js": nil}, nil, nil))
	if got := fmt.Sprint(read(os.DirFS(dir)).names()); got != "[CNAME app-2/new.js index.html site.json]" {
		t.Errorf("got %s", got)
	}
	if testkit.Exists(filepath.Join(dir, "app-1")) {
		t.Error("the last version's folder is left")
	}
	for _, other := range []string{"other.json", manifestName} {
		taken := testkit.WriteFiles(t, t.TempDir(), map[string]string{"index.html": "mine", other: `{"version": "2"}`})
		testkit.Refused(t, write(taken, files{}, nil, nil), "another site's")
	}
}
