package sounds_test

import (
	"context"
	"log"

	"deceivers/narrator"
	"deceivers/rules"
	"deceivers/sounds"
)

func Example_night() {
	butler, err := sounds.Open("butler")
	check(err)
	script, err := butler.Script()
	check(err)

	deck, err := butler.Roles().PrintedDeck(6)
	check(err)
	table, err := rules.BeforeNight(deck, 1, nil)
	check(err)

	night, err := script.Compile(narrator.Moment{Scene: "night", Table: table}, narrator.Style{}, butler)
	check(err)
	check(butler.Play(context.Background(), night))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
