package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/files"
	"deceivers/internal/ui/plain"
)

func statusCommand() *cobra.Command {
	var file string
	var asJSON, secrets bool
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Show a saved game's table",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if file == "" {
				saved := game.Shelf(files.Games()).Paths()
				if len(saved) == 0 {
					return errors.New("no game has been saved yet: name one with --game")
				}
				file = saved[0]
			}
			g, err := game.Read(file)
			if err != nil {
				return err
			}
			screen := host.ScreenOf(g)
			if secrets {
				screen.Game = new(g.Moderator())
			}
			if asJSON {
				return printJSON(screen.Game)
			}
			printLines(plain.Status(screen)...)
			if secrets {
				printLines(plain.Secrets(screen)...)
			}
			printLines(append(screen.Game.Recap, screen.Status)...)
			return nil
		},
	}
	cmd.Flags().StringVar(&file, "game", "", "the saved game's `FILE` (default the one played last)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the view as JSON")
	cmd.Flags().BoolVar(&secrets, "secrets", false, "add what only the moderator knows")
	return cmd
}

func historyCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "history",
		Short: "List past games and their winners",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			matches := []game.Match{}
			for _, path := range slices.Backward(game.Shelf(files.Games()).Paths()) {
				if g, err := game.Read(path); err != nil {
					warn(err.Error())
				} else {
					matches = append(matches, g.Matches()...)
				}
			}
			if asJSON {
				return printJSON(matches)
			}
			if len(matches) == 0 {
				fmt.Println("No games yet.")
			}
			for _, m := range matches {
				result := fmt.Sprintf("Unfinished, in round %d", m.Round)
				if m.Winner != nil {
					result = strings.TrimSuffix(fmt.Sprintf("%s in round %d: %s", game.Victory(*m.Winner), m.Round, m.WinnerNames()), ": ")
				}
				printLines(m.At.Local().Format("2006-01-02 15:04")+"  "+result, "  "+m.PlayerNames(), "  "+m.File)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the games as JSON")
	return cmd
}
