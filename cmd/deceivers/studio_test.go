//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestOneRecordingBecomesAPackAndReplacesNobodyUnasked(t *testing.T) {
	memo := fixture.Memo(t, "", ".m4a")
	testkit.Home(t)
	dir := filepath.Join(t.TempDir(), "gran")
	output(t, "pack new "+dir+" --extends widow", "")
	lines := strings.Count(output(t, "pack sheet --json "+dir, ""), `"id"`)
	if said := output(t, "pack split "+dir+" "+memo, ""); !strings.Contains(said, fmt.Sprint(lines, " clips saved")) {
		t.Errorf("got %s", said)
	}
	if said := output(t, "pack lines "+dir, ""); strings.Contains(said, "killer.wake.2") {
		t.Error("a take that has been replaced is still listed")
	}
	again := root()
	again.SetArgs([]string{"pack", "split", dir, memo})
	testkit.Refused(t, again.ExecuteContext(t.Context()), "--replace")
	if aside := testkit.Must(filepath.Glob(filepath.Join(dir, "clips", "*.bak"))); aside != nil {
		t.Errorf("it replaced %v", aside)
	}
}
