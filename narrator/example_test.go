package narrator_test

import (
	"fmt"
	"log"

	"deceivers/narrator"
	"deceivers/rules"
)

// steady is a voice that takes two seconds over anything.
type steady struct{}

func (steady) Takes(line string) ([]narrator.Take, error) {
	return []narrator.Take{{Text: line, Length: 2 * narrator.Rate}}, nil
}

func (steady) SoundLength(string) (narrator.Samples, error) { return narrator.Rate, nil }

func Example() {
	script, err := narrator.Load(narrator.Cast{Roles: rules.PrintedRoles()})
	if err != nil {
		log.Fatal(err)
	}
	deck, err := rules.PrintedRoles().PrintedDeck(6)
	if err != nil {
		log.Fatal(err)
	}
	table, err := rules.BeforeNight(deck, 2, []rules.RoleID{rules.Detective})
	if err != nil {
		log.Fatal(err)
	}
	night, err := script.Compile(narrator.Moment{Scene: "night", Table: table}, narrator.Style{}, steady{})
	if err != nil {
		log.Fatal(err)
	}
	for _, cue := range night.Cues {
		if cue.Kind == narrator.Act {
			fmt.Println(cue.Role, cue.Length.Duration())
		}
	}
	// Output:
	// killer 8s
	// lawyer 5s
	// thief 8s
}
