package main

import (
	"deceivers/internal/store"
)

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
