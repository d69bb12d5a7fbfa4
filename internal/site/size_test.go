//go:build slow

package site_test

import (
	"bytes"
	"compress/gzip"
	"maps"
	"path"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"deceivers/internal/notices"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/pages"
)

// sent counts the bytes from a host that compresses only text and WebAssembly.
func sent(site fstest.MapFS, names ...string) int {
	var all bytes.Buffer
	for _, name := range names {
		if !slices.Contains([]string{".html", ".css", ".js", ".json", ".svg", ".wasm"}, path.Ext(name)) {
			all.Write(site[name].Data)
			continue
		}
		w := gzip.NewWriter(&all)
		testkit.Must(w.Write(site[name].Data))
		w.Close()
	}
	return all.Len()
}

func TestWhatAPhoneHasToFetch(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	m := sitetest.ManifestOf(site)
	top := slices.Collect(maps.Keys(sitetest.InMemory(pages.Top)))
	isArt := func(name string) bool { return path.Ext(name) == ".svg" || path.Ext(name) == ".woff2" }
	art := sent(site, m.Core...) - sent(site, slices.DeleteFunc(slices.Clone(m.Core), isArt)...)
	t.Logf("the pictures and the typeface: %d bytes", art)
	if art == 0 || art > 400e3 {
		t.Error("the art is missing, or past 400 kB")
	}
	for name, of := range m.Catalogue.Bundles {
		whole := sent(
			site,
			slices.Concat(m.Core, top, []string{"index.html", sitetest.ManifestName}, of, m.Catalogue.Music)...)
		t.Logf("%s: %d bytes for a whole game", name, whole)
		if whole > 15e6 {
			t.Errorf("%s is past 15 MB", name)
		}
	}
	if !bytes.Contains(site[notices.Name].Data, []byte("gopxl/beep")) {
		t.Error("the site lacks its licence notices")
	}
	anyAddress := regexp.MustCompile(`https?://[^\s"')]+`)
	for name, file := range site {
		isOurText := slices.Contains([]string{".html", ".css", ".js"}, path.Ext(name))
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
