package main

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestAnHoursVoiceMemoIsRefusedWithLittleMemory(t *testing.T) {
	testkit.Slow(t)
	testkit.Home(t)
	dir := filepath.Join(t.TempDir(), "mine")
	testkit.Check(t, deceivers(t, "pack new "+dir).Run())
	memo := fixture.FFmpeg(t, "memo.m4a", "-f", "lavfi", "-i", "sine=d=10", "-b:a", "12k")

	split := deceivers(t, "pack split "+dir+" "+fixture.Looped(t, memo, time.Hour, ""))
	split.Args = append([]string{"prlimit", "--data=500000000", split.Path}, split.Args[1:]...)
	split.Path = testkit.Need(t, "prlimit")
	printed, err := split.CombinedOutput()
	if err == nil || !strings.Contains(string(printed), "longer than 20min") {
		t.Errorf("got %v: %.300s", err, printed)
	}
}
