package journal

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"deceivers/internal/testkit"
)

type entry struct{ Do string }

func sample(t *testing.T) (path string, data []byte) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "game")
	j := testkit.Must(Open(path))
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
			j := testkit.Must(Open(path))
			want := bytes.Count(data[:cut], []byte("\n"))
			if data[cut] == '\n' && tail == "" {
				want++ // only its line break is missing
			}
			kept := testkit.Must(j.Repair())
			if len(j.Records) != want {
				t.Fatalf("cut at %d: %d records, want %d", cut, len(j.Records), want)
			}
			if now := string(testkit.Must(os.ReadFile(path))); now != left && string(testkit.Must(os.ReadFile(kept))) != left {
				t.Fatalf("cut at %d: no copy was kept", cut)
			}
			testkit.Check(t, j.Append(NewLabel()))
			j.Close()
			if got := testkit.Must(Read(path)); len(got.Records) != want+1 || got.torn != nil {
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
		strings.Replace(string(data), `:1,`, `:2,`, 1): "format 2, which is newer",
		"My shopping list":                             "not a saved game",
		lines[0] + strings.Repeat(" ", maxBytes):       "too large",
	}
	for i := range len(data) - 1 {
		flipped := bytes.Clone(data)
		flipped[i] ^= 0x40
		cases[string(flipped)] = "damaged at line"
	}
	for text, want := range cases {
		testkit.Check(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := Open(path)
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
	disk
	steps uint
	log   []string
}

func (f *failing) fails(step string) bool {
	f.log = append(f.log, step)
	return f.steps>>(len(f.log)-1)&1 == 1
}

func (f *failing) WriteAt(p []byte, at int64) (int, error) {
	if f.fails("write") {
		return testkit.Must(f.disk.WriteAt(p[:len(p)/2], at)), syscall.ENOSPC
	}
	return f.disk.WriteAt(p, at)
}

func (f *failing) Sync() error {
	if f.fails("sync") {
		return syscall.EIO
	}
	return f.disk.Sync()
}

func (f *failing) Truncate(size int64) error {
	if f.fails("truncate") {
		return syscall.EIO
	}
	return f.disk.Truncate(size)
}

func TestEveryCombinationOfFailingSteps(t *testing.T) {
	for steps := range uint(64) {
		path, _ := sample(t)
		j := testkit.Must(Open(path))
		disk := &failing{disk: j.file, steps: steps}
		j.file = disk
		var acknowledged, saved []string
		for _, do := range strings.Fields("a-long-first-entry b c d e f g h") {
			if err := j.Append(entry{do}); err != nil {
				testkit.Refused(t, err, "nothing was entered")
			} else if acknowledged = append(acknowledged, do); disk.log[len(disk.log)-1] != "sync" {
				t.Fatalf("acknowledged after %v", disk.log)
			}
		}
		j.Close()
		for _, r := range testkit.Must(Read(path)).Records[3:] {
			saved = append(saved, strings.Split(string(r.JSON), `"`)[3])
		}
		if strings.Join(saved, " ") != strings.Join(acknowledged, " ") || steps&3 != 0 && len(saved) == 8 {
			t.Errorf("failing %b of %v: acknowledged %v, but saved %v", steps, disk.log, acknowledged, saved)
		}
	}
}

func TestASecondWriterIsRefused(t *testing.T) {
	path, _ := sample(t)
	first := testkit.Must(Open(path))
	_, err := Open(path)
	testkit.Refused(t, err, "already open in another")
	first.Close()
	testkit.Must(Open(path)).Close()
}
