//go:build linux

package main

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/testkit"
)

// Each folder here was written by the released commit that it is named for. Never write one again.
const releases = "testdata/released"

// A release printed the day of a game without names as the night that would follow it.
var printedOtherwiseNow = map[string]map[string]any{
	releases + "/99b76cb/nameless.json":      {"round": 1.0, "phase": "day"}, // it was round 2, night
	releases + "/99b76cb/nameless.next.json": {"round": 3.0, "phase": "day"}, // it was round 4, night
}

// Beside each NAME.jsonl is what the release itself printed for it. Where there is a NAME.next.txt,
// the release was given those commands too, and what it printed then is under NAME.next.
func TestReleasedGamesOpenAndPlayOnAsTheyDid(t *testing.T) {
	testkit.Home(t)
	games := testkit.Must(filepath.Glob(filepath.Join(releases, "*", "*.jsonl")))
	if len(games) == 0 {
		t.Fatal("the fixtures are gone")
	}
	for _, game := range games {
		name := strings.TrimSuffix(game, ".jsonl")
		checkPrintedAlike(t, game, name)

		next, err := os.ReadFile(name + ".next.txt")
		if os.IsNotExist(err) {
			continue
		}
		copied := filepath.Join(t.TempDir(), "game.jsonl")
		testkit.Check(t, os.WriteFile(copied, testkit.Must(os.ReadFile(game)), 0o600))
		output(t, "play --mute --game "+copied, string(next))
		checkPrintedAlike(t, copied, name+".next")
	}
}

// checkPrintedAlike compares a game's status with NAME.json, and its score with NAME.score.json if there is one.
func checkPrintedAlike(t *testing.T, game, name string) {
	t.Helper()
	check := func(command, file string) {
		var then map[string]any
		var now any
		testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile(file)), &then))
		testkit.Check(t, json.Unmarshal([]byte(output(t, command+" --json --game "+game, "")), &now))
		maps.Copy(then, printedOtherwiseNow[filepath.ToSlash(file)])
		if !holds(now, then) {
			t.Errorf("%s:\n got %v\nwant %v", file, now, then)
		}
	}
	check("status --secrets", name+".json")
	if _, err := os.Stat(name + ".score.json"); err == nil {
		check("score", name+".score.json")
	}
}

// holds allows for fields that were added since.
func holds(now, then any) bool {
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range then {
			if field, found := fields[name]; !found || !holds(field, value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := now.([]any)
		return slices.EqualFunc(items, then, holds)
	}
	return now == then
}
