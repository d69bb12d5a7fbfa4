package studio

import (
	"cmp"
	"slices"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/screen"
	"deceivers/internal/words"
)

// The fields of the form that starts a draft.
const (
	draftName = "name"
	draftBase = "extends"
)

func (j *job) draftsQuestion() Question {
	start := Form{
		Fields: []screen.Field{
			{Name: draftName, Kind: screen.NameField, Label: say("Its name")},
			{Name: draftBase, Kind: screen.OptionField, Label: say("Based on"), Options: j.bases()},
		},
		Submit: choice(say("Start a narrator"), Start, j.place),
	}
	q := Question{
		ID:    DraftsScreen,
		Text:  say("The studio"),
		Forms: []Form{start},
		Parts: Parts{Upload: j.bringingZip(), Footer: offered(j.leaving()), Back: j.leaving()},
	}
	q.explain(say("Make a narrator with your own words, in your voice or a synthetic one. " +
		"Whatever you leave out is said by a built-in one."))
	for _, draft := range j.studio.Drafts() {
		q.offer(choice(verbatim(words.Titled(draft)), Look, Place{Screen: PackScreen, Draft: draft}))
	}
	return q
}

// bases lists the packs to start from, with those in the page's language first.
func (j *job) bases() []screen.Option {
	var own, others []screen.Option
	for _, name := range j.studio.BuiltIn.Names() {
		manifest, err := j.studio.BuiltIn.Describe(name)
		option := screen.Option{Value: name, Label: verbatim(cmp.Or(manifest.Name, name))}
		if err == nil && manifest.Language == j.tap.Menus {
			own = append(own, option)
		} else {
			others = append(others, option)
		}
	}
	theme := screen.Option{Value: edit.SnowDay, Label: say("Snow Day, a gentle game for children, in English")}
	return append(append(own, others...), theme)
}

func (j *job) start() error {
	name := j.tap.Fields[draftName]
	switch {
	case j.studio.hasOneDraft():
		return errCannot
	case pack.Slug(name) == "":
		return problem.BadInput.Errorf("the narrator needs a name")
	case slices.Contains(j.studio.Narrators.Names(), pack.Slug(name)):
		return problem.BadInput.Errorf("there is a narrator called %s already: choose another name", name)
	}
	draft, err := j.studio.Start(words.Tidy(name), j.tap.Fields[draftBase])
	j.place = Place{Screen: PackScreen, Draft: draft}
	return err
}
