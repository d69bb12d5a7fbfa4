package site

import (
	"fmt"
	"os"
	"testing"

	"deceivers/internal/testkit"
)

func TestAPackThatAPhoneCouldNotPlayIsNotPublished(t *testing.T) {
	testkit.Slow(t)
	broken := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": "lines: {dusk.out: New.}"})
	_, err := Build(t.Context(), t.TempDir(), Options{Packs: []string{broken}})
	testkit.Refused(t, err, "dusk.out has new words")
}

func TestANewSiteReplacesTheLastAndNothingElse(t *testing.T) {
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"CNAME":        "",
		"app-1/old.js": "",
		"index.html":   "",
		manifestName:   `{"version": "app-1", "files": {"app-1/old.js": {}}}`,
	})
	testkit.Check(t, write(dir, files{"app-2/new.js": nil}, nil, nil))
	if got := fmt.Sprint(read(os.DirFS(dir)).names()); got != "[CNAME app-2/new.js index.html site.json]" {
		t.Errorf("got %s", got)
	}
	taken := testkit.WriteFiles(t, t.TempDir(), map[string]string{"index.html": "mine"})
	testkit.Refused(t, write(taken, files{}, nil, nil), "another site's")
}
