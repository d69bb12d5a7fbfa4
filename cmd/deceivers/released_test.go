//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

// Each folder here was written by the released commit that it is named for. Never write one again.
const releases = "testdata/released"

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
		var then, now any
		testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile(file)), &then))
		testkit.Check(t, json.Unmarshal([]byte(output(t, command+" --json --game "+game, "")), &now))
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

func TestAReleasedDraftsLongRecordingCanStillBeCut(t *testing.T) {
	testkit.Slow(t)
	chromium := browser.Start(t)
	testkit.Home(t)
	draft := t.TempDir()
	testkit.Check(t, os.CopyFS(draft, os.DirFS(filepath.Join(releases, "99b76cb", "draft"))))
	studio := deceivers(t, "pack record "+draft)
	stdout := testkit.Must(studio.StdoutPipe())
	testkit.Start(t, studio)
	var url string
	testkit.Must(fmt.Fscanf(stdout, "booth: %s\n", &url))

	page := browser.Visit(t, chromium, url, 360, 740)
	page.Sees("The night: 1/")
	page.Tap("Go on with the long recording", "That is right", "Keep the matched")
	page.Sees("1 clip saved")
	for _, clip := range []string{"dusk.out.wav", "dusk.sleep.wav"} {
		testkit.Must(os.Stat(filepath.Join(draft, "clips", clip)))
	}
}

// A release is the program of a released commit.
type release struct {
	commit string
	format int // the newest of a saved game or a config file that it knows
	path   string
}

func (r release) run(t *testing.T, args ...string) (string, error) {
	printed, err := exec.CommandContext(t.Context(), r.path, args...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", r.commit, err, printed)
	}
	return string(printed), nil
}

func buildRelease(t *testing.T, commit string, format int) release {
	t.Helper()
	source := testkit.Checkout(t, commit)
	testkit.Go(t, source, "build", "-o", "deceivers", "./cmd/deceivers")
	return release{commit: commit, format: format, path: filepath.Join(source, "deceivers")}
}

// formats has the oldest format that can hold each game.
var formats = map[string]int{
	"new A B C D;set killer last;night;murder A;timer 5;banish B;reveal B killer;rematch": 1,
	"new A B C D E;leave B guest":          1,
	"new A B C D;set pack mayordomo;night": 1,

	"nights 6;night;shown thief":                                       2,
	"nights 6;night;shown thief;undo;redo;rematch;night":               2,
	"new A B C D;rematch A B C D E":                                    2,
	"new A B C D;rematch A B C E;rename E F;night":                     2,
	"new A B C D;note A protected":                                     2,
	"new A B C D;sheet killer=skull":                                   2,
	"new A B C D E;set lawyer-side guests":                             2,
	"new A B C D;set votes hidden":                                     2,
	"new A B C D;night;murder A;spare B":                               2,
	"new A B C D;night;rename A Z;undo entry":                          2,
	"new A B C D;night;murder A;banish B;reveal B killer;centre thief": 2,
	"nights 6;night;count;title Friday;night":                          2,

	"nights 6;night;banish;reveal thief":                              3,
	"nights 6;night;alive 4":                                          3,
	"new A B C D E;night;murder none;banish B;reveal B thief;leave B": 3,
	"new A B C D;rematch A B C E;rename E F;undo entry;redo":          3,
}

func TestEachReleaseReadsWhatItKnowsAndRefusesTheRestByName(t *testing.T) {
	released := []release{buildRelease(t, "d468bf5", 1), buildRelease(t, "99b76cb", 2)}
	for typed, format := range formats {
		t.Run(typed, func(t *testing.T) {
			testkit.Home(t)
			game := filepath.Join(t.TempDir(), "game")
			h := fixture.Host(t, computer("", []settings.Outlet{settings.Mute}), host.Options{File: game})
			fixture.Do(h, typed)
			for _, r := range released {
				r.checkGame(t, game, format)
			}
			fixture.Do(h, "lobby;set deck killer,guest=6")
			for _, r := range released {
				r.checkConfig(t, 2)
			}
		})
	}
	t.Run("a noisy room", func(t *testing.T) { checkRoomIsOnlyInTheConfig(t, released) })
}

func checkRoomIsOnlyInTheConfig(t *testing.T, released []release) {
	testkit.Home(t)
	game := filepath.Join(t.TempDir(), "game")
	h := fixture.Host(t, computer("", []settings.Outlet{settings.Mute}), host.Options{File: game})
	fixture.Do(h, "set room noisy;new A B C D;night;set pace fast")
	for _, r := range released {
		r.checkConfig(t, 3)
	}
	fixture.Do(h, "set room quiet")
	for _, r := range released {
		r.checkGame(t, game, 1)
	}
}

func (r release) checkGame(t *testing.T, game string, format int) {
	t.Helper()
	then, err := r.run(t, "status", "--json", "--game", game)
	if format > r.format {
		testkit.Refused(t, err, fmt.Sprintf("has format %d, which is newer", format))
		return
	}
	testkit.Check(t, err)
	if now := output(t, "status --json --game "+game, ""); then != now {
		t.Errorf("%s reads\n%s\nand not\n%s", r.commit, then, now)
	}
	r.checkConfig(t, format)
}

func (r release) checkConfig(t *testing.T, format int) {
	t.Helper()
	_, err := r.run(t, "deck", "-p", "4")
	if format > r.format {
		testkit.Refused(t, err, fmt.Sprintf("format %d is newer", format))
		return
	}
	testkit.Check(t, err)
}
