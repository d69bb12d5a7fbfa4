package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestAnHoursVoiceMemoIsRefusedWithLittleMemory(t *testing.T) {
	testkit.TooHeavyToRace(t)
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

func TestAReadingOfNoStatedLengthComesThroughAPipe(t *testing.T) {
	testkit.Home(t)
	wav := testkit.Must(os.ReadFile(fixture.FFmpeg(t, "memo.wav", "-i", fixture.Memo(t, "", ".wav"), "-bitexact")))
	copy(wav[40:], []byte{0, 0, 0, 0}) // the length of its samples
	dir := filepath.Join(t.TempDir(), "mine")
	testkit.Check(t, deceivers(t, "pack new "+dir).Run())

	split := deceivers(t, "pack split "+dir+" /dev/stdin")
	split.Stdin = bytes.NewReader(wav)
	printed, err := split.CombinedOutput()
	if err != nil || !strings.Contains(string(printed), "clips saved") {
		t.Errorf("got %v: %s", err, printed)
	}
}
