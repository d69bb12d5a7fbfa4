package rules_test

import (
	"fmt"
	"log"

	"deceivers/rules"
)

func Example() {
	deck, err := rules.PrintedRoles().PrintedDeck(4)
	if err != nil {
		log.Fatal(err)
	}
	table, err := rules.NewTable(deck, []string{"Ann", "Bob", "Cat", "Dan"})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range []rules.Move{
		rules.Wake{},
		rules.Murder{Seat: 1},
		rules.Banish{Seat: 1},
		rules.Counts{2: 2, rules.Nobody: 1},
		rules.Reveal{Seat: 2, Card: rules.Killer},
	} {
		table, err = table.Apply(move)
		if err != nil {
			fmt.Println("refused:", err)
		}
	}
	fmt.Println(table.Phase(), table.Winner())
	// Output:
	// refused: Bob is already out (murdered)
	// over guests
}
