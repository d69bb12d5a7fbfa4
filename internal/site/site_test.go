package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"deceivers/internal/notices"
	"deceivers/internal/pack"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/pages"
)

func gzipped(site fstest.MapFS, names ...string) int {
	var all bytes.Buffer
	for _, name := range names {
		w := gzip.NewWriter(&all)
		testkit.Must(w.Write(site[name].Data))
		w.Close()
	}
	return all.Len()
}

func TestWhatAPhoneHasToFetch(t *testing.T) {
	site := built(t)
	m := manifestOf(site)
	butler := m.Catalogue.Bundles[pack.Default]
	night := gzipped(site, append(m.Core, "index.html", manifestName, butler[0], m.Catalogue.Music[0])...)
	whole := night + gzipped(site, slices.Concat(butler[1:], m.Catalogue.Music[1:], read(pages.Top).names())...)
	t.Logf("gzipped: %d bytes for the first night, %d for a whole game", night, whole)
	if night > 5e6 || whole > 12e6 {
		t.Error("that is past 5 MB, or 12 MB")
	}
	if !bytes.Contains(site[notices.Name].Data, []byte("gopxl/beep")) {
		t.Error("the site lacks its licence notices")
	}
	anyAddress := regexp.MustCompile(`https?://[^\s"')]+`)
	for name, file := range site {
		isOurText := slices.Contains([]string{".html", ".css", ".js"}, path.Ext(name)) &&
			path.Base(name) != "wasm_exec.js"
		if !isOurText {
			continue
		}
		for _, address := range anyAddress.FindAll(file.Data, -1) {
			if !bytes.Contains(address, []byte("w3.org")) {
				t.Errorf("%s names %s", name, address)
			}
		}
	}
}

func TestAPackThatAPhoneCouldNotPlayIsNotPublished(t *testing.T) {
	testkit.Slow(t)
	broken := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": "lines: {dusk.out: New.}"})
	_, err := Build(t.Context(), t.TempDir(), []string{broken})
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
