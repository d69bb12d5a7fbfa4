//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"deceivers/internal/scripting"
	"deceivers/internal/testkit"
	"deceivers/rules"
)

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
	script := testkit.Must(scripting.Load(scripting.Cast{Roles: rules.PrintedRoles()}))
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

func (s surface) lines(t *testing.T) {
	for _, pack := range []string{"butler", "widow", "mayordomo"} {
		for line := range strings.Lines(output(t, "pack lines "+pack, "")) {
			file := strings.Fields(line)[0]
			id := strings.TrimSuffix(strings.TrimPrefix(file, "clips/"), ".wav")
			isLaterTake := strings.TrimRight(id, "0123456789") != id
			if !isLaterTake {
				s.add("line %s %s", pack, id)
			}
		}
	}
}

// typed adds the commands at the table, which are the words in lower case that start a line of the help.
func (s surface) typed(printed string) {
	for line := range strings.Lines(printed) {
		word := strings.TrimRight(strings.Fields(line)[0], ":,")
		if word != "ok" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
			s.add("typed %s", word)
		}
	}
}

// printed adds the fields of what each command prints.
func (s surface) printed(t *testing.T, commands ...string) {
	for _, args := range commands {
		s.json(t, args, []byte(output(t, args, "")))
	}
}

func (s surface) routes(t *testing.T, game string) {
	server := serve(t, "--mute")
	for seq, command := range strings.Split(game, ";") {
		s.json(t, "POST /api/command", server.command(t, command, seq))
		state := server.get(t, "api/state", server.tableKey)
		s.json(t, "GET /api/state", testkit.Must(io.ReadAll(state)))
	}
}

func surfaceToday(t *testing.T) surface {
	s := surface{}
	s.commands(root())
	s.scripts()
	s.lines(t)

	const play = "play --mute --names Ann,Bob,Cat,Dan"
	const untilTheVote = "deal 1=killer 2=thief 3=guest 4=guest;swap none;night;murder Bob;banish Ann;"
	const disproved = untilTheVote + "reveal Ann guest;note Cat is protected"
	for _, game := range []string{disproved, untilTheVote + "reveal Ann killer"} {
		s.typed(output(t, play, "help;"+game))
		s.printed(t, "status --json", "status --json --secrets", "history --json", "score --json")
	}
	s.routes(t, disproved)

	t.Chdir(t.TempDir())
	output(t, "pack new mine", "")
	s.printed(t, "deck -p 6 --json", "script -p 6 --json", "pack sheet mine --json")
	s.printed(t, "script -p 6 --json --seed 1 --turns killer=skull,thief=see-killer")
	return s
}

// To pin a new release, run this in a checkout of it, with DECEIVERS_PIN set to a new folder.
func TestNoReleasedNameIsLost(t *testing.T) {
	testkit.TooHeavyToRace(t)
	testkit.Home(t)
	pinned := testkit.Must(filepath.Abs(releases))
	today := surfaceToday(t)
	if dir := os.Getenv("DECEIVERS_PIN"); dir != "" {
		names := strings.Join(slices.Sorted(maps.Keys(today)), "\n") + "\n"
		testkit.WriteFiles(t, dir, map[string]string{"surface.txt": names})
	}
	for _, release := range testkit.Must(os.ReadDir(pinned)) {
		names := testkit.Must(os.ReadFile(filepath.Join(pinned, release.Name(), "surface.txt")))
		for name := range strings.Lines(string(names)) {
			name = strings.TrimSpace(name)
			if !today[name] {
				t.Errorf("%s released this, and it is gone: %s", release.Name(), name)
			}
		}
	}
}
