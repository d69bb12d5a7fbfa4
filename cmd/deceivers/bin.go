package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"deceivers/internal/disk"
	"deceivers/internal/evening/menu"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

func binCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "bin", Short: "List what was deleted or replaced, which is kept for 30 days", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			things, err := disk.Bin().List()
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(store.Listing(things))
			}
			return printBin(things)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print them as JSON")
	cmd.AddCommand(binRestore(), binEmpty())
	return cmd
}

func printBin(things []store.Binned) error {
	w := columns()
	for _, t := range things {
		at := t.At.Local().Format("2006-01-02 15:04")
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", t.ID, t.Kind, at, store.Size(t.Size), words.Line(t.Name))
	}
	if err := w.Flush(); err != nil {
		return err
	}
	printLines(menu.AboutBin(things).String())
	if len(things) > 0 {
		printLines("To bring one back: deceivers bin restore ID")
	}
	return nil
}

func binRestore() *cobra.Command {
	return &cobra.Command{
		Use: "restore ID", Short: "Bring one thing back. Whatever has its place goes to the bin", Args: oneArgument,
		ValidArgsFunction: completeBinned,
		RunE: func(_ *cobra.Command, args []string) error {
			writing.Lock()
			defer writing.Unlock()
			thing, replaced, err := computer("", nil).BringBack(args[0])
			if err == nil {
				printLines(thing.ToldBack().String())
			}
			printBinned(replaced...)
			return err
		},
	}
}

func completeBinned(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
	things, _ := disk.Bin().List() // there is then nothing to offer
	for _, t := range things {
		ids = append(ids, cobra.CompletionWithDesc(t.ID, words.Line(t.Phrase().String())))
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

func binEmpty() *cobra.Command {
	return &cobra.Command{
		Use: "empty", Short: "Delete all that is in the bin for good, after asking", Args: cobra.NoArgs,
		Example: "  echo yes | deceivers bin empty",
		RunE: func(*cobra.Command, []string) error {
			things, err := disk.Bin().List()
			if err != nil {
				return err
			}
			if len(things) > 0 && !confirm(fmt.Sprintf("Delete %s for good?", store.Amount(things))) {
				return errors.New("the bin was not emptied")
			}
			if err := disk.Bin().Discard(things...); err != nil {
				return err
			}
			printLines("The bin is empty.")
			return nil
		},
	}
}

// printBinned says what went to the bin, and how to get it back.
func printBinned(things ...store.Binned) {
	for _, thing := range things {
		if !thing.IsZero() {
			printLines(thing.Told().String() + " To bring it back: deceivers bin restore " + thing.ID)
		}
	}
}

// printReplaced is printBinned for a thing that has given way to another of its name.
func printReplaced(thing store.Binned) {
	if !thing.IsZero() {
		printLines("It takes the place of another of that name.")
		printBinned(thing)
	}
}
