package journal

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"deceivers/internal/disk"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
)

type entry struct{ Do string }

func sample(t *testing.T) (path string, data []byte) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "game")
	j := testkit.Must(Open(disk.Store{}, path))
	defer j.Close()
	for _, record := range []any{NewLabel(), entry{"night"}, entry{"murder Zoë"}} {
		testkit.Check(t, j.Append(record))
	}
	return path, testkit.Must(os.ReadFile(path))
}

func TestCutAtEveryByte(t *testing.T) {
	_, data := sample(t)
	for cut := range len(data) {
		for _, tail := range []string{"", "\x00\x00\x00"} {
			left := string(data[:cut]) + tail
			path := filepath.Join(testkit.WriteFiles(t, t.TempDir(), map[string]string{"game": left}), "game")
			j := testkit.Must(Open(disk.Store{}, path))
			want := bytes.Count(data[:cut], []byte("\n"))
			if data[cut] == '\n' && tail == "" {
				want++ // only its line break is missing
			}
			kept := testkit.Must(j.Repair())
			if len(j.Records) != want {
				t.Fatalf("cut at %d: %d records, want %d", cut, len(j.Records), want)
			}
			if now := string(
				testkit.Must(os.ReadFile(path)),
			); now != left &&
				string(testkit.Must(os.ReadFile(kept))) != left {
				t.Fatalf("cut at %d: no copy was kept", cut)
			}
			testkit.Check(t, j.Append(NewLabel()))
			j.Close()
			if got := testkit.Must(Read(disk.Store{}, path)); len(got.Records) != want+1 || got.torn != nil {
				t.Fatalf("cut at %d: it did not carry on", cut)
			}
		}
	}
}

func TestDamageIsRefusedAndLeftAlone(t *testing.T) {
	path, data := sample(t)
	lines := strings.SplitAfter(string(data), "\n")
	cases := map[string]string{
		lines[0] + lines[2]:                            "damaged at line 2",
		lines[0] + lines[1] + lines[1]:                 "damaged at line 3",
		strings.Replace(string(data), `:4,`, `:5,`, 1): "format 5, which is newer",
		"My shopping list":                             "not a saved game",
		lines[0] + strings.Repeat(" ", MaxBytes):       "too large",
	}
	for i := range len(data) - 1 {
		flipped := bytes.Clone(data)
		flipped[i] ^= 0x40
		cases[string(flipped)] = "damaged at line"
	}
	for text, want := range cases {
		testkit.Check(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := Open(disk.Store{}, path)
		testkit.Refused(t, err, want, path)
		if string(testkit.Must(os.ReadFile(path))) != text {
			t.Errorf("%.80q was changed", text)
		}
	}
}

func TestAnEditorsHabitsAreNoDamage(t *testing.T) {
	_, data := sample(t)
	if c, err := parse([]byte("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n\r\n"))); len(c.Records) != 3 {
		t.Errorf("got %d records, %v", len(c.Records), err)
	}
}

// failing fails the steps whose bits are set, writing half of what it was given.
type failing struct {
	store.File
	steps uint
	log   []string
}

func (f *failing) fails(step string) bool {
	f.log = append(f.log, step)
	return f.steps>>(len(f.log)-1)&1 == 1
}

func (f *failing) WriteAt(p []byte, at int64) (int, error) {
	if f.fails("write") {
		return testkit.Must(f.File.WriteAt(p[:len(p)/2], at)), syscall.ENOSPC
	}
	return f.File.WriteAt(p, at)
}

func (f *failing) Sync() error {
	if f.fails("sync") {
		return syscall.EIO
	}
	return f.File.Sync()
}

func (f *failing) Truncate(size int64) error {
	if f.fails("truncate") {
		return syscall.EIO
	}
	return f.File.Truncate(size)
}

func TestEveryCombinationOfFailingSteps(t *testing.T) {
	for steps := range uint(64) {
		path, _ := sample(t)
		j := testkit.Must(Open(disk.Store{}, path))
		file := &failing{File: j.file, steps: steps}
		j.file = file
		var acknowledged, saved []string
		for _, do := range strings.Fields("a-long-first-entry b c d e f g h") {
			if err := j.Append(entry{do}); err != nil {
				testkit.Refused(t, err, "nothing was entered")
				continue
			}
			acknowledged = append(acknowledged, do)
			if file.log[len(file.log)-1] != "sync" {
				t.Fatalf("acknowledged after %v", file.log)
			}
		}
		j.Close()
		for _, r := range testkit.Must(Read(disk.Store{}, path)).Records[3:] {
			saved = append(saved, strings.Split(string(r.JSON), `"`)[3])
		}
		if strings.Join(saved, " ") != strings.Join(acknowledged, " ") || steps&3 != 0 && len(saved) == 8 {
			t.Errorf("failing %b of %v: acknowledged %v, but saved %v", steps, file.log, acknowledged, saved)
		}
	}
}

func TestASecondWriterIsRefused(t *testing.T) {
	path, _ := sample(t)
	first := testkit.Must(Open(disk.Store{}, path))
	_, err := Open(disk.Store{}, path)
	testkit.Refused(t, err, "already open in another")
	first.Close()
	testkit.Must(Open(disk.Store{}, path)).Close()
}

func TestAFileThatChangesUnderItsWriter(t *testing.T) {
	testkit.NotOnWindows(t, "replaces an open file")
	swapIn := func(path, text string) error {
		return cmp.Or(os.WriteFile(path+".new", []byte(text), 0o600), os.Rename(path+".new", path))
	}
	overwrite := func(path, text string) error { return os.WriteFile(path, []byte(text), 0o600) }
	path, data := sample(t)
	ours := string(data)
	lines := strings.SplitAfter(ours, "\n")
	other := testkit.Must(Open(disk.Store{}, path))
	testkit.Check(t, other.Append(entry{"banish Cat"}))
	other.Close()
	further := string(testkit.Must(os.ReadFile(path)))

	for text, safe := range map[string]bool{
		ours: true, "": true, lines[0]: true, ours[:len(ours)-9]: true, "\ufeff" + strings.ReplaceAll(ours, "\n", "\r\n"): true,
		further: false, further[:len(further)-9]: false, "My shopping list\n": false, lines[0] + lines[2]: false,
	} {
		for _, change := range []func(path, text string) error{swapIn, overwrite} {
			path, _ := sample(t)
			j := testkit.Must(Open(disk.Store{}, path))
			testkit.Check(t, change(path, text))
			err := j.Append(entry{"skip"})
			if changed, _ := errors.AsType[*ChangedError](err); !safe {
				if changed == nil || string(changed.Ours) != ours || string(testkit.Must(os.ReadFile(path))) != text {
					t.Fatalf("%q: got %v, or a version was lost", text, err)
				}
				testkit.Check(t, os.Remove(path))
				err = j.Append(entry{"skip"})
			}
			if got := testkit.Must(
				Read(disk.Store{}, path),
			).Records; err != nil || len(got) != 4 ||
				!bytes.Contains(got[3].JSON, []byte("skip")) {
				t.Errorf("%q: got %v, and %d records", text, err, len(got))
			}
			_, err = Open(disk.Store{}, path)
			testkit.Refused(t, err, "already open in another")
			j.Close()
		}
	}
}

// meddled has the file replaced just after a record is synced, by a copy from before or from after.
type meddled struct {
	store.File
	meddle func()
}

func (m meddled) Sync() error {
	defer m.meddle()
	return m.File.Sync()
}

func TestAFileThatIsReplacedWhileARecordIsWritten(t *testing.T) {
	testkit.NotOnWindows(t, "replaces an open file")
	for _, copiedLate := range []bool{false, true} {
		path, data := sample(t)
		j := testkit.Must(Open(disk.Store{}, path))
		j.file = meddled{j.file, func() {
			if copiedLate {
				data = testkit.Must(os.ReadFile(path))
			}
			testkit.Check(t, disk.Write(path, 0o600, data))
		}}
		testkit.Check(t, j.Append(entry{"skip"}))
		j.Close()
		if len(testkit.Must(Read(disk.Store{}, path)).Records) != 4 {
			t.Errorf("copied late, %v: got %s", copiedLate, testkit.Must(os.ReadFile(path)))
		}
	}
}

func TestAnOlderFileThatIsWrittenToGetsTheNewestFormat(t *testing.T) {
	path, newest := sample(t)
	testkit.Check(t, os.WriteFile(path, bytes.Replace(newest, []byte(":4,"), []byte(":1,"), 1), 0o600))
	j := testkit.Must(Open(disk.Store{}, path))
	defer j.Close()
	for range 2 {
		testkit.Check(t, j.Append(entry{"skip"}))
		data := testkit.Must(os.ReadFile(path))
		if !bytes.HasPrefix(data, []byte(opening+"4,")) || testkit.Must(parse(data)).format != Newest {
			t.Errorf("got %s", data)
		}
		testkit.NotOnWindows(t, "deletes an open file")
		testkit.Check(t, os.Remove(path))
	}
}
