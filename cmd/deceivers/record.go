package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/disk"
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/record"
	"deceivers/internal/phrase"
)

// recordFlags are shared by score and history.
type recordFlags struct {
	asJSON, asCSV bool
	year          int
}

func (f *recordFlags) add(cmd *cobra.Command, what string) {
	cmd.Args = cobra.NoArgs
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print "+what+" as JSON")
	cmd.Flags().BoolVar(&f.asCSV, "csv", false, "print "+what+" for a spreadsheet")
	cmd.Flags().IntVar(&f.year, "year", record.AllTime, "only the games of one `YEAR`, over every evening")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
}

// read warns of the files that cannot be read.
func (f *recordFlags) read() record.Record {
	all := record.Read(saves(), names.Folder{Store: disk.Store{}, Path: disk.Names()}.People())
	for _, err := range all.Unreadable {
		warn(err.Error())
	}
	return all.In(f.year)
}

func scoreCommand() *cobra.Command {
	var f recordFlags
	var file string
	var all bool
	cmd := &cobra.Command{
		Use:   "score",
		Short: "Show an evening's standings, or everybody's record",
		RunE: func(*cobra.Command, []string) error {
			if all || f.year != record.AllTime {
				everyone := f.read()
				return f.printScore(everyone.Regulars(), everyone.Standings(), menu.RegularLines(everyone))
			}
			g, err := savedGame(file)
			if err != nil {
				return err
			}
			return f.printScore(g.Score(), g.Score(), menu.Standings(&g))
		},
	}
	f.add(cmd, "the standings")
	cmd.Flags().StringVar(&file, "game", "", "the saved game's `FILE` (default the one played last)")
	cmd.Flags().BoolVar(&all, "all", false, "add up every saved evening, by side and by role too")
	cmd.MarkFlagsMutuallyExclusive("all", "game")
	cmd.MarkFlagsMutuallyExclusive("year", "game")
	return cmd
}

func (f *recordFlags) printScore(players any, standings []game.Standing, lines []phrase.Phrase) (err error) {
	switch {
	case f.asJSON:
		err = printJSON(map[string]any{"players": players})
	case f.asCSV:
		_, err = fmt.Print(record.ScoreCSV(standings))
	default:
		printLines(phrase.Strings(lines)...)
	}
	return err
}

func historyCommand() *cobra.Command {
	var f recordFlags
	cmd := &cobra.Command{
		Use:   "history",
		Short: "List past games and their winners",
		RunE: func(*cobra.Command, []string) (err error) {
			switch {
			case f.asJSON:
				err = printJSONList(f.everyMatch)
			case f.asCSV:
				_, err = fmt.Print(f.read().GamesCSV())
			default:
				printHistory(f.everyMatch)
			}
			return err
		},
	}
	f.add(cmd, "the games")
	return cmd
}

// everyMatch goes through the saved games, oldest first, and warns of the files that cannot be read.
func (f *recordFlags) everyMatch(yield func(game.Match) bool) {
	for evening, err := range saves().OldestFirst() {
		if err != nil {
			warn(err.Error())
			continue
		}
		for m := range evening.EachMatch {
			isWanted := f.year == record.AllTime || m.At.Local().Year() == f.year
			if isWanted && !yield(m) {
				return
			}
		}
	}
}

func printHistory(matches iter.Seq[game.Match]) {
	none := true
	for m := range matches {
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
