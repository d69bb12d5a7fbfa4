package host

import (
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// What can be previewed, besides an ambience.
const (
	Narrator = "narrator"
	Turn     = "turn"
)

func planPreview(from Snapshot, typed string) (order, error) {
	kind, name := words.Cut(typed)
	kind, err := words.Choose(phrase.New("thing to preview"), kind, []string{Narrator, settings.Ambience, Turn})
	if err != nil {
		return nil, err
	}
	sample, moment, err := previewOf(from, kind, name)
	return func(e *evening) (done, error) {
		outlet := e.performer.Outlet
		switch {
		case e.activity == EyesShut:
			return done{}, problem.BadInput.Errorf("not now: the night is playing")
		case outlet != settings.Speaker && outlet != settings.Browser:
			return done{}, problem.BadInput.Errorf(
				"there is nothing to hear it through: change where the sound goes first",
			)
		}
		s, err := show.New(sample, outlet, moment, 0)
		if kind == settings.Ambience { // as it is while a role acts
			s.Timeline.Cues = append(
				s.Timeline.Cues,
				narrator.Cue{Kind: narrator.Act, Start: s.Timeline.Length, Length: 8 * narrator.Rate},
			)
			s.Timeline.Length += 10 * narrator.Rate
		}
		if err == nil {
			e.performer.Begin(s, e.finish)
		}
		return done{}, err
	}, err
}

func previewOf(from Snapshot, kind, name string) (sample *stage.Stage, m narrator.Moment, err error) {
	switch kind {
	case Turn:
		role, err := from.Stage.Roles.Find(name)
		if err == nil && from.Stage.Sheet.Index(role.ID) < 0 {
			err = problem.BadInput.Errorf("the %s sleeps, and has no turn to hear", role.Name)
		}
		return from.Stage, stage.TurnOf(role), err
	case Narrator:
		kind = settings.Pack
		name, err = words.Choose(phrase.New("pack"), name, from.house.Packs.Names())
	}
	if err == nil {
		sample, err = from.Stage.With(settings.Settings{kind: name})
	}
	return sample, narrator.Moment{Scene: "sound-check"}, err
}
