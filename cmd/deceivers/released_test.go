//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
	"deceivers/rules"
)

// Each folder here was written by the released commit that it is named for. Never write one again.
const releases = "testdata/released"

// A surface is every name that a program outside this one may rely on.
type surface map[string]bool

func (s surface) add(format string, args ...any) { s[fmt.Sprintf(format, args...)] = true }

func (s surface) commands(cmd *cobra.Command) {
	s.add("command %s", cmd.CommandPath())
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		s.add("flag %s --%s, with a value: %t", cmd.CommandPath(), f.Name, f.NoOptDefVal == "")
		if f.Shorthand != "" {
			s.add("flag %s -%s for --%s", cmd.CommandPath(), f.Shorthand, f.Name)
		}
	})
	for _, sub := range cmd.Commands() {
		s.commands(sub)
	}
}

func (s surface) fields(path string, value any) {
	s.add("json %s is %T", path, value)
	switch v := value.(type) {
	case map[string]any:
		for name, field := range v {
			s.fields(path+"."+name, field)
		}
	case []any:
		for _, item := range v {
			s.fields(path+"[]", item)
		}
	}
}

func (s surface) json(t *testing.T, source string, data []byte) {
	var value any
	testkit.Check(t, json.Unmarshal(data, &value))
	s.fields(source+": ", value)
}

func (s surface) scripts() {
	script := testkit.Must(narrator.Load(narrator.Cast{Roles: rules.PrintedRoles()}))
	for _, scene := range script.Scenes() {
		s.add("scene %s", scene)
	}
	for _, o := range script.Options() {
		s.add("option %s defaults to %s", o.Name, o.Values[0])
		for _, value := range o.Values {
			s.add("option %s=%s", o.Name, value)
		}
	}
}

func output(t *testing.T, args, typed string) string {
	t.Helper()
	cmd := deceivers(t, args)
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(typed, ";", "\n"))
	return string(testkit.Must(cmd.Output()))
}

func surfaceToday(t *testing.T) surface {
	s := surface{}
	s.commands(root())
	s.scripts()
	for _, pack := range []string{"butler", "widow", "mayordomo"} {
		for line := range strings.Lines(output(t, "pack lines "+pack, "")) {
			if id := strings.TrimSuffix(
				strings.Fields(line)[0],
				".wav",
			); !strings.ContainsAny(
				id[len(id)-1:],
				"0123456789",
			) {
				s.add("line %s %s", pack, strings.TrimPrefix(id, "clips/"))
			}
		}
	}
	const game = "deal 1=killer 2=thief 3=guest 4=guest;swap none;night;murder Bob;banish Ann;reveal Ann killer"
	for line := range strings.Lines(output(t, "play --mute --names Ann,Bob,Cat,Dan", "help;"+game)) {
		s.add("typed %s", strings.TrimRight(strings.Fields(line)[0], ":,"))
	}
	for _, args := range []string{"status --json", "status --json --secrets", "history --json", "deck -p 6 --json", "script -p 6 --json"} {
		s.json(t, args, []byte(output(t, args, "")))
	}
	_, url, moderator, table := serve(t, "--mute")
	for seq, command := range strings.Split(strings.Replace(game, "Ann killer", "Ann guest", 1), ";") {
		s.json(
			t,
			"POST /api/command",
			testkit.Must(
				io.ReadAll(call(t, url+"api/command", moderator, fmt.Sprintf(`{"command":%q,"seq":%d}`, command, seq))),
			),
		)
		s.json(t, "GET /api/state", testkit.Must(io.ReadAll(call(t, url+"api/state", table, ""))))
	}
	return s
}

// To pin a new release, run this with DECEIVERS_PIN set to a new folder.
func TestNoReleasedNameIsLost(t *testing.T) {
	testkit.Home(t)
	today := surfaceToday(t)
	// Commands at the table are the words in lower case that start a line of the help.
	maps.DeleteFunc(today, func(name string, _ bool) bool {
		word, typed := strings.CutPrefix(name, "typed ")
		return typed && (word == "ok" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "")
	})
	if dir := os.Getenv("DECEIVERS_PIN"); dir != "" {
		testkit.WriteFiles(
			t,
			dir,
			map[string]string{"surface.txt": strings.Join(slices.Sorted(maps.Keys(today)), "\n") + "\n"},
		)
	}
	for _, release := range testkit.Must(os.ReadDir(releases)) {
		for name := range strings.Lines(string(testkit.Must(os.ReadFile(filepath.Join(releases, release.Name(), "surface.txt"))))) {
			name = strings.TrimSpace(name)
			if !today[name] {
				t.Errorf("%s released this, and it is gone: %s", release.Name(), name)
			}
		}
	}
}

// Each NAME.json is what the release itself printed for NAME.jsonl.
func TestReleasedGamesOpenAsTheyDid(t *testing.T) {
	testkit.Home(t)
	games := testkit.Must(filepath.Glob(filepath.Join(releases, "*", "*.jsonl")))
	if len(games) == 0 {
		t.Fatal("the fixtures are gone")
	}
	for _, game := range games {
		var then, now any
		testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile(strings.TrimSuffix(game, "l"))), &then))
		testkit.Check(t, json.Unmarshal([]byte(output(t, "status --json --secrets --game "+game, "")), &now))
		if !holds(now, then) {
			t.Errorf("%s: got %v, want %v", game, now, then)
		}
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

// build makes the program of a released commit.
func build(t *testing.T, commit string) string {
	t.Helper()
	dir := t.TempDir()
	archive := exec.CommandContext(t.Context(), testkit.Need(t, "git"), "-C", "../..", "archive", commit)
	source, err := archive.Output()
	if err != nil {
		testkit.Lack(t, "the repository's history")
	}
	unpack := exec.CommandContext(t.Context(), "tar", "-x", "-C", dir)
	unpack.Stdin = bytes.NewReader(source)
	testkit.Check(t, unpack.Run())
	compile := exec.CommandContext(
		t.Context(),
		"go",
		"build",
		"-C",
		dir,
		"-trimpath",
		"-o",
		"deceivers",
		"./cmd/deceivers",
	)
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(dir, "deceivers")
}

func TestTheFirstReleaseReadsWhatItKnowsAndRefusesTheRestByName(t *testing.T) {
	released := build(t, "d468bf5")
	for typed, refused := range map[string]bool{
		"new A B C D;set killer last;night;murder A;timer 5;banish B;reveal B killer;rematch": false,
		"nights 6;night;shown thief":                                       true,
		"new A B C D;rematch A B C D E":                                    true,
		"new A B C D;note A protected":                                     true,
		"new A B C D;sheet killer=skull":                                   true,
		"new A B C D E;set lawyer-side guests":                             true,
		"new A B C D;set pack mayordomo;night":                             false,
		"new A B C D;set votes hidden":                                     true,
		"new A B C D;night;murder A;spare B":                               true,
		"new A B C D;night;rename A Z;undo entry":                          true,
		"new A B C D;night;murder A;banish B;reveal B killer;centre thief": true,
	} {
		testkit.Home(t)
		game := filepath.Join(t.TempDir(), "game")
		h := fixture.Host(t, computer("", []settings.Outlet{settings.Mute}), host.Options{File: game})
		fixture.Do(h, typed)
		then, err := exec.CommandContext(t.Context(), released, "status", "--json", "--game", game).CombinedOutput()
		if refused {
			testkit.Refused(t, fmt.Errorf("%w %s", err, then), "has format 2, which is newer")
		} else if now := output(t, "status --json --game "+game, ""); string(then) != now {
			t.Errorf("after %s, the release reads\n%s\nand not\n%s", typed, then, now)
		}
		if !refused {
			testkit.Must(exec.CommandContext(t.Context(), released, "deck", "-p", "4").Output())
		}
		fixture.Do(h, "lobby;set deck killer,guest=6")
		then, err = exec.CommandContext(t.Context(), released, "deck", "-p", "4").CombinedOutput()
		testkit.Refused(t, fmt.Errorf("%w %s", err, then), "format 2 is newer")
	}
}
