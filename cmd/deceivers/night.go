package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/disk"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
	"deceivers/internal/sound/speaker"
	"deceivers/internal/ui/terminal"
	"deceivers/narrator"
	"deceivers/rules"
	"deceivers/scripts"
)

// nightFlags describe one night. night, script and export are three views of it.
type nightFlags struct {
	tableFlags
	revealed []string
	night    int
	game     string // a saved one, whose latest answer takes the night's place
}

// addGame rules out the flags that only describe a table.
func (f *nightFlags) addGame(cmd *cobra.Command) {
	const help = "a saved game's `FILE`: in place of a night, what the narrator says to its latest public entry"
	cmd.Flags().StringVar(&f.game, "game", "", help)
	f.addSetting(cmd, settings.SayNames)
	for _, name := range []string{"players", "deck", "revealed", "night", "seed"} {
		cmd.MarkFlagsMutuallyExclusive("game", name)
	}
}

func (f *nightFlags) add(cmd *cobra.Command) *cobra.Command {
	f.addAll(cmd)
	cmd.Flags().StringArrayVar(&f.revealed, "revealed", nil, "the `CARDS` shown so far, such as thief,guest")
	cmd.Flags().IntVar(&f.night, "night", 1, "the night's number `K`")
	complete(cmd, "revealed", f.fromPack(listRoles))
	cmd.Args = cobra.NoArgs
	return cmd
}

var errNoTable = errors.New("say how many are playing, such as -p 6, or give a custom deck with --deck")

// ready checks the narrator against the table.
func (f *nightFlags) ready() (s *stage.Stage, table rules.Public, err error) {
	if f.players == 0 && f.deck == nil {
		return nil, table, errNoTable
	}
	s, err = f.open(scene.Night)
	if err != nil {
		return nil, table, err
	}
	table, err = f.table(s.Roles)
	if err != nil {
		return nil, table, err
	}
	warn(phrase.Strings(s.LostTurns(table.Unseen(), nil))...)
	return s, table, s.Rehearse(table.Deck, scene.Night)
}

func (f *nightFlags) anySeed() uint64 { return *cmp.Or(f.seed, new(rand.Uint64())) }

func (f *nightFlags) compile() (*stage.Stage, narrator.Timeline, error) {
	if f.game != "" {
		answer, err := host.LatestAnswer(computer("", nil), f.game, f.asked)
		warn(phrase.Strings(answer.Warnings)...)
		return answer.Stage, answer.Timeline, err
	}
	s, table, err := f.ready()
	if err != nil {
		return nil, narrator.Timeline{}, err
	}
	tl, err := s.Compile(stage.At(scene.Night, table), f.anySeed())
	return s, tl, err
}

func (f *nightFlags) table(roles rules.Roles) (rules.Public, error) {
	deck, err := stage.Deck(roles, f.customDeck(), f.players)
	if err != nil {
		return rules.Public{}, err
	}
	shown, err := roles.ParseCards(strings.Join(f.revealed, ","))
	if err != nil {
		return rules.Public{}, err
	}
	return rules.BeforeNight(deck, f.night, shown)
}

func nightCommand() *cobra.Command {
	var f nightFlags
	var device string
	cmd := f.add(&cobra.Command{
		Use:     "night",
		Short:   "Play one night aloud",
		Example: "  deceivers night -p 6\n  deceivers night -p 6 --night 2 --revealed thief,guest",
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, tl, err := f.compile()
			if err != nil {
				return err
			}
			return perform(cmd.Context(), s, tl, device, "night")
		},
	})
	addDevice(cmd, &device)
	return cmd
}

// perform plays a timeline, or with no sound device, prints it and saves it as NAME.wav.
func perform(ctx context.Context, s *stage.Stage, tl narrator.Timeline, deviceName, name string) error {
	device, err := findSpeaker(deviceName)
	if errors.Is(err, player.ErrNoDevice) {
		fmt.Fprintf(
			os.Stderr,
			"There is no sound device, so here is the script to read aloud. For sound, %s.\n",
			speaker.Help,
		)
		terminal.PrintScript(os.Stdout, tl)
		dir := disk.Cache()
		if os.MkdirAll(dir, 0o755) != nil {
			dir = "."
		}
		return save(ctx, s, tl, filepath.Join(dir, name+".wav"), audio.Tags{})
	} else if err != nil {
		return err
	}
	var p player.Player
	defer p.Close()
	playback := p.Play(device, s.Stream(tl), tl.Length.Duration())
	playing := terminal.Playing{Timeline: tl, Playback: playback, Menus: s.Menus()}
	if interactive() {
		return playing.Show(ctx)
	}
	return playing.Caption(ctx, os.Stdout)
}

func scriptCommand() *cobra.Command {
	var f nightFlags
	var asJSON, source bool
	cmd := f.add(&cobra.Command{
		Use:     "script",
		Short:   "Print one night as a timed script",
		Example: "  deceivers script -p 6\n  deceivers script --game friday.jsonl\n  deceivers script --source > my-night.yaml",
		RunE: func(*cobra.Command, []string) error {
			if source {
				fmt.Print(scripts.Night)
				return nil
			}
			_, tl, err := f.compile()
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(tl)
			}
			terminal.PrintScript(os.Stdout, tl)
			return nil
		},
	})
	f.addGame(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the cues as JSON")
	cmd.Flags().BoolVar(&source, "source", false, "print the built-in night's YAML instead, to edit")
	return cmd
}

func addOutput(cmd *cobra.Command, path *string, help string) {
	cmd.Flags().StringVarP(path, "output", "o", "", help)
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
}
