package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/menu"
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

func scoreCommand() *cobra.Command {
	var file string
	var asJSON, all bool
	cmd := &cobra.Command{
		Use:   "score",
		Short: "Show an evening's standings, or everybody's record",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if all {
				return printRegulars(asJSON)
			}
			g, err := savedGame(file)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(map[string]any{"players": g.Score()})
			}
			printLines(phrase.Strings(menu.Standings(&g))...)
			return nil
		},
	}
	cmd.Flags().StringVar(&file, "game", "", "the saved game's `FILE` (default the one played last)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the standings as JSON")
	cmd.Flags().BoolVar(&all, "all", false, "add up every saved evening, by side and by role too")
	cmd.MarkFlagsMutuallyExclusive("all", "game")
	return cmd
}

func printRegulars(asJSON bool) error {
	people, unreadable := saves().Regulars()
	for _, err := range unreadable {
		warn(err.Error())
	}
	if asJSON {
		return printJSON(map[string]any{"players": people})
	}
	printLines(phrase.Strings(menu.RegularLines(people))...)
	return nil
}

func historyCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "history",
		Short: "List past games and their winners",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if asJSON {
				return printJSONList(everyMatch)
			}
			printHistory()
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the games as JSON")
	return cmd
}

// everyMatch goes through the saved games, oldest first, and warns of the files that cannot be read.
func everyMatch(yield func(game.Match) bool) {
	for evening, err := range saves().OldestFirst() {
		if err != nil {
			warn(err.Error())
			continue
		}
		for m := range evening.EachMatch {
			if !yield(m) {
				return
			}
		}
	}
}

func printHistory() {
	none := true
	for m := range everyMatch {
		none = false
		result := fmt.Sprintf("Unfinished, in round %d", m.Round)
		if m.Winner != nil {
			result = strings.TrimSuffix(fmt.Sprintf("%s in round %d: %s", m.Victory, m.Round, m.WinnerNames()), ": ")
		}
		if m.Title != "" {
			result += " (" + m.Title + ")"
		}
		printLines(m.At.Local().Format("2006-01-02 15:04")+"  "+result, "  "+m.Who().String(), "  "+m.File)
	}
	if none {
		fmt.Println("No games yet.")
	}
}

// printJSONList prints what printJSON would of a slice, without holding all of it.
func printJSONList[T any](items iter.Seq[T]) error {
	var item bytes.Buffer
	encoder := json.NewEncoder(&item)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("  ", "  ")
	before := "["
	end := "[]"
	for v := range items {
		item.Reset()
		if err := encoder.Encode(v); err != nil {
			return err
		}
		if _, err := fmt.Printf("%s\n  %s", before, bytes.TrimSpace(item.Bytes())); err != nil {
			return err
		}
		before = ","
		end = "\n]"
	}
	_, err := fmt.Println(end)
	return err
}
