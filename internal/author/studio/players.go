package studio

import (
	"slices"

	"deceivers/internal/guestlist"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/screen"
)

// playersNames is the field that adds some.
const playersNames = "names"

func (j *job) playersQuestion() (Question, bool) {
	hint := say("A built-in voice knows most first names. Add any that it does not, or all of them for another voice.")
	q := j.inside(PlayersScreen, say("Players' names"), hint)
	q.Choices = j.speakingAll()
	for _, t := range j.draft.Pack.PlayerTakes() {
		q.Parts.Takes = append(q.Parts.Takes, j.listed(t))
	}
	names := screen.Field{Name: playersNames, Kind: screen.WordsField, Label: say("Names, with commas between them")}
	q.Forms = []Form{{Fields: []screen.Field{names}, Submit: choice(say("Add the names"), AddPlayers, j.place)}}
	return q, true
}

func (j *job) addPlayers() error {
	reader := guestlist.Reader{And: languages.For(j.tap.Menus).And, IsFirstName: j.draft.Pack.IsFirstName}
	list, err := reader.Read(j.tap.Fields[playersNames])
	if err != nil {
		return err
	}
	isUnnamed := func(name string) bool { return slices.Contains(list.Unnamed, name) }
	return j.draft.AddPlayers(slices.DeleteFunc(list.Names, isUnnamed))
}

func (j *job) removePlayer() error {
	take, err := j.draft.Take(j.place.Take)
	if err != nil {
		return err
	}
	if !take.IsPlayer() {
		return errCannot
	}
	if err := j.draft.RemovePlayer(take); err != nil {
		return err
	}
	j.place = j.at(PlayersScreen)
	j.tellBinned(BringBack, Undo{Player: take.Player()}, j.draft.Went(), say("%s is off the list.", take.Player()))
	return nil
}
