//go:build linux

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deceivers/internal/disk"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
)

func prints(t *testing.T, args string, texts ...string) string {
	t.Helper()
	printed := output(t, args, "")
	for _, text := range texts {
		if !strings.Contains(printed, text) {
			t.Errorf("%s printed no %q:\n%s", args, text, printed)
		}
	}
	return printed
}

func TestAllThatAReleaseStoredGoesThroughABackup(t *testing.T) {
	stored := filepath.Join(releases, "1617bd0")
	testkit.Home(t)
	for from, to := range map[string]string{
		"names": disk.Names(),
		"pack":  filepath.Join(disk.Packs(), "gran"),
		"draft": filepath.Join(disk.Drafts(), "aunt"),
	} {
		testkit.Check(t, os.CopyFS(to, os.DirFS(filepath.Join(stored, from))))
	}
	config := testkit.Must(os.ReadFile(filepath.Join(stored, "config.yaml")))
	testkit.Check(t, disk.Write(disk.Config(), 0o644, config))
	prints(t, "restore "+filepath.Join(stored, "backup.zip"), "Brought back: 3 evenings.")
	prints(t, "restore "+filepath.Join(stored, "leave.jsonl"), "Brought back: 1 evening.")
	const night = "script -p 7 --seed 1"
	before := prints(t, night) + prints(t, "score --all")

	file := filepath.Join(t.TempDir(), "all.zip")
	const all = "4 evenings, 3 taught names, "
	prints(t, "backup -o "+file, all, "the narrator “Gran” and the draft “Aunt”")
	prints(t, "backup -o "+file, "is kept as "+strings.TrimSuffix(file, ".zip")+"-earlier.zip")

	testkit.Home(t)
	prints(t, "restore "+file, "Brought back: "+all)
	if again := prints(t, "restore "+file, "Here already: "+all); strings.Count(again, "\n") != 1 {
		t.Errorf("a second restore did something:\n%s", again)
	}
	if after := prints(t, night) + prints(t, "score --all"); after != before {
		t.Errorf("got\n%s\nwant\n%s", after, before)
	}
	for _, file := range testkit.Must(store.Walk(disk.Store{}, filepath.Join(stored, "draft"))) {
		brought := filepath.Join(
			disk.Drafts(),
			"aunt",
			testkit.Must(filepath.Rel(filepath.Join(stored, "draft"), file.Path)),
		)
		if string(testkit.Must(os.ReadFile(brought))) != string(testkit.Must(os.ReadFile(file.Path))) {
			t.Errorf("%s differs", brought)
		}
	}

	prints(t, "pack remove gran")
	var things []store.Listed
	testkit.Check(t, json.Unmarshal([]byte(prints(t, "bin --json")), &things))
	prints(t, "bin restore "+strings.ToUpper(things[0].ID), "given back the narrator “Gran”")
	prints(t, "pack lines gran", "Mind the carpet.")
}
