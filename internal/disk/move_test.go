package disk

import (
	"os"
	"path/filepath"
	"testing"

	"deceivers/internal/testkit"
)

func TestAFileOrAFolderReachesAnotherDiskWhole(t *testing.T) {
	from := testkit.WriteFiles(t, t.TempDir(), map[string]string{"game": "entries", "pack/clips/a.wav": "sound"})
	to := t.TempDir()
	for name, file := range map[string]string{"game": "game", "pack": "pack/clips/a.wav"} {
		before := testkit.Must(os.Stat(filepath.Join(from, file)))
		testkit.Check(t, moveByCopy(filepath.Join(from, name), filepath.Join(to, name)))
		after := testkit.Must(os.Stat(filepath.Join(to, file)))
		if after.Size() != before.Size() || !after.ModTime().Equal(before.ModTime()) {
			t.Errorf("%s was %v, and is %v", file, before, after)
		}
	}
	if left, came := testkit.Must(os.ReadDir(from)), testkit.Must(os.ReadDir(to)); len(left) != 0 || len(came) != 2 {
		t.Errorf("%v are left, and %v came", left, came)
	}
}
