package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

func deckCommand() *cobra.Command {
	var f tableFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "deck",
		Short:   "Show the cards to pick and how to deal them",
		Example: "  deceivers deck -p 6",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if f.players == 0 && f.deck == nil {
				return errNoTable
			}
			s, err := f.open(stage.NoScene)
			if err != nil {
				return err
			}
			deck, err := stage.Deck(s.Roles, f.customDeck(), f.players)
			if err != nil {
				return err
			}
			if asJSON {
				cards := map[rules.RoleID]int{}
				for _, stack := range deck {
					cards[stack.ID] = stack.Copies
				}
				return printJSON(map[string]any{"players": deck.Players(), "cards": cards})
			}
			fmt.Printf("For %d players, pick these %d cards:\n\n", deck.Players(), deck.Cards())
			for _, stack := range deck {
				fmt.Printf("  %2d  %s\n", stack.Copies, stack.Name)
			}
			fmt.Println()
			printLines(phrase.Strings(menu.HowToDeal(deck))...)
			return nil
		},
	}
	f.addDeck(cmd)
	f.addSetting(cmd, settings.Pack)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the deck as JSON")
	return cmd
}
