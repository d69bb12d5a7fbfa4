package studio

import (
	"fmt"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/screen"
	"deceivers/internal/words"
	"deceivers/rules"
)

// The fields of the forms that rename.
const (
	renamedRole = "role"
	renamedName = "renamed"
	oldWord     = "old-word"
	newWord     = "new-word"
)

// theSkull stands among the roles. No role's id has a space.
const theSkull = "the skull"

// skull is the word for it in the pack's own lines.
func (j *job) skull() string { return say("skull").In(languages.For(j.draft.Pack.Language).Language) }

func (j *job) renameForm() Form {
	var options []screen.Option
	for _, role := range j.draft.Pack.Roles {
		options = append(options, screen.Option{Value: string(role.ID), Label: verbatim(role.Name)})
	}
	skull := j.draft.Old(edit.Rename{Word: j.skull()})
	options = append(options, screen.Option{Value: theSkull, Label: verbatim(skull)})
	hint := say("A new name goes into every line and screen. You see the lines first.")
	if j.draft.Pack.BareLanguage() == "es" {
		articles := say(
			"Type the name with its article, such as “el cofre” or “la Bruja”, and the articles will agree.",
		)
		hint = say("%s %s", hint, articles)
	}
	return Form{
		Title: say("A new name"),
		Hint:  hint,
		Fields: []screen.Field{
			{Name: renamedRole, Kind: screen.OptionField, Label: say("A role, or the skull"), Options: options},
			{Name: renamedName, Kind: screen.NameField, Label: say("Its new name")},
		},
		Submit: choice(say("Rename it"), TryRename, j.place),
	}
}

func (j *job) renameWordForm() Form {
	return Form{
		Title: say("Another word"),
		Fields: []screen.Field{
			{Name: oldWord, Kind: screen.NameField, Label: say("A word, such as victim")},
			{Name: newWord, Kind: screen.NameField, Label: say("What to say instead")},
		},
		Submit: choice(say("Change the word"), TryRename, j.place),
	}
}

// tryRename changes nothing yet.
func (j *job) tryRename() error {
	fields := j.tap.Fields
	var r edit.Rename
	switch fields[renamedRole] {
	case "":
		r = j.draft.RenameOf(fields[oldWord], fields[newWord])
	case theSkull:
		r = edit.Rename{Word: j.skull(), To: words.Line(fields[renamedName])}
	default:
		r = edit.Rename{Role: rules.RoleID(fields[renamedRole]), To: words.Line(fields[renamedName])}
	}
	j.place = j.at(RenameScreen)
	j.place.Rename = r
	_, err := j.draft.Rewordings(r)
	return err
}

func (j *job) renameQuestion() (Question, bool) {
	r := j.place.Rename
	rewordings, err := j.draft.Rewordings(r)
	if err != nil {
		return Question{}, false
	}
	form := Form{Submit: choice(say("Use these words"), Rename, j.place).asPrimary().of(beforeRename(rewordings))}
	for _, w := range rewordings {
		form.Fields = append(form.Fields, j.written(w.Name(), verbatim(j.inItsSentence(w.Take)), w.To))
	}
	back := choice(say("Back"), Look, j.at(RolesScreen))
	q := Question{
		ID:   RenameScreen,
		Text: say("%s becomes %s", j.draft.Old(r), r.To),
		Detail: []phrase.Phrase{phrase.Count(
			"That changes the screens, and %d line. Mend it if it reads badly.",
			"That changes the screens, and %d lines. Mend any that reads badly.",
			len(rewordings),
		)},
		Forms: []Form{form},
		Parts: Parts{Back: &back, Steps: []Choice{back}},
	}
	return q, true
}

// beforeRename stands for the lines that a person has been shown.
func beforeRename(rewordings []edit.Rewording) string {
	var shown []byte
	for _, w := range rewordings {
		shown = fmt.Appendln(shown, w.Name(), w.Words)
	}
	return pack.Checksum(shown)
}

func (j *job) rename() error {
	r := j.place.Rename
	rewordings, err := j.draft.Rewordings(r)
	if err != nil {
		return err
	}
	if j.tap.Of != beforeRename(rewordings) {
		return problem.Stale.Errorf("some of these lines have been changed on another page: look at them again")
	}
	j.tell(say("%s is now %s.", j.draft.Old(r), r.To))
	j.place = j.at(RolesScreen)
	return j.draft.Rename(r, j.tap.Fields)
}
