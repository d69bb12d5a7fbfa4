package notices

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAPartsOwnLicenceIsGivenIfThePartIsUsed(t *testing.T) {
	top := t.TempDir()
	err := os.CopyFS(top, fstest.MapFS{
		"LICENSE":               {Data: []byte("whole\n")},
		"borrowed/COPYING":      {Data: []byte("part\n")},
		"borrowed/used/code.go": {},
		"unused/LICENSE":        {Data: []byte("other\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	w := work{top: top, inner: map[string]bool{}}
	w.use(filepath.Join(top, "borrowed", "used"))
	var text strings.Builder
	err = w.write(&text, "m")
	if want := "\n==== m ====\n\nwhole\n\n==== m/borrowed ====\n\npart\n"; text.String() != want || err != nil {
		t.Errorf("got %q, %v", text.String(), err)
	}
}
