package studio

import (
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// This file says what has gone to the bin, and brings it back.

// An Undo is what it takes to put things back as they were.
type Undo struct {
	Binned []string `json:"binned,omitempty"` // by their IDs

	Player string `json:"player,omitempty"` // was on the list of names

	// Of a draft that was deleted.
	WasInGames  bool `json:"wasInGames,omitempty"`
	WasNarrator bool `json:"wasNarrator,omitempty"`
}

// tellBinned names what went, after any other news, and offers it back.
func (j *job) tellBinned(do Action, undo Undo, things []store.Binned, news ...phrase.Phrase) {
	label := say("Bring it back")
	switch {
	case len(things) > 1 && things[0].Kind == store.Recording:
		news = append(
			news,
			say("The bin keeps the %d recordings that were replaced, for %d days.", len(things), store.BinDays),
		)
		label = say("Bring them back")
	case len(things) > 0:
		news = append(news, things[0].Told())
	}
	for _, thing := range things {
		undo.Binned = append(undo.Binned, thing.ID)
	}
	back := choice(label, do, j.place)
	back.Tap.Undo = &undo
	j.told = append(j.told, Notice{Text: say("%s", phrase.Sentences(news)), Mend: &back})
}

// tellWhatWent is for the recordings that the draft has given up. A take's screen has its own way back.
func (j *job) tellWhatWent() {
	if j.draft == nil || j.place.Screen == TakeScreen {
		return
	}
	if went := j.draft.Went(); len(went) > 0 {
		j.tellBinned(BringBack, Undo{}, went)
	}
}

// toBringBack finds all that the tap names, or nothing.
func (j *job) toBringBack() (things []store.Binned, _ error) {
	if j.tap.Undo == nil {
		return nil, errCannot
	}
	for _, id := range j.tap.Undo.Binned {
		thing, err := j.studio.Bin.Find(id)
		if err != nil {
			return nil, problem.NotFound.Errorf("that is no longer in the bin")
		}
		things = append(things, thing)
	}
	return things, nil
}

// bringBack is for a draft's recordings, and for a narrator whose place its copy took.
func (j *job) bringBack() error {
	things, err := j.toBringBack()
	if err != nil {
		return err
	}
	if name := j.tap.Undo.Player; name != "" && !slices.Contains(j.draft.Pack.Players, name) {
		if err := j.draft.AddPlayers([]string{name}); err != nil {
			return err
		}
	}
	j.tell(say("It is back as it was."))
	for _, thing := range things {
		restore := j.draft.BringBack
		if thing.Kind == store.Pack {
			restore = j.bringBackNarrator
		}
		if err := restore(thing); err != nil {
			return err
		}
	}
	return nil
}
