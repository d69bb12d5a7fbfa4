package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/ui/plain"
	"deceivers/internal/ui/session"
)

// savedGame reads the file, or without one, the game that was played last.
func savedGame(file string) (game.State, error) {
	if file != "" {
		return saves().Read(file)
	}
	const looked = 10 // a secret entry moves a file up, but not its game
	paths := saves().Paths()
	games, unreadable := saves().Games(paths[:min(len(paths), looked)])
	if len(games) == 0 {
		return game.State{}, cmp.Or(
			append(unreadable, errors.New("no game has been saved yet: name one with --game"))...)
	}
	for _, err := range unreadable {
		warn(err.Error())
	}
	return games[0], nil
}

func statusCommand() *cobra.Command {
	var file string
	var asJSON, secrets bool
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Show a saved game's table",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			g, err := savedGame(file)
			if err != nil {
				return err
			}
			frame := session.Saved(&g)
			view := g.View()
			if secrets {
				view = g.SecretView()
			}
			if asJSON {
				return printJSON(view)
			}
			printLines(phrase.Strings(plain.Status(frame))...)
			frame.Game = &view
			if secrets {
				printLines(phrase.Strings(plain.Secrets(frame))...)
			}
			printLines(phrase.Strings(append(view.Recap, frame.Question.Text))...)
			return nil
		},
	}
	cmd.Flags().StringVar(&file, "game", "", "the saved game's `FILE` (default the one played last)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the view as JSON")
	cmd.Flags().BoolVar(&secrets, "secrets", false, "add what only the moderator knows")
	return cmd
}
