package host

import (
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Sample is a kind of thing that follows [Preview].
type Sample string

// The kinds.
const (
	OfNarrator Sample = "narrator"
	OfAmbience Sample = "ambience"
	OfTurn     Sample = "turn"
	OfPractice Sample = "practice" // the practice night, which teaches the cues by touch
)

// HearSample plays a little of the narrator, the ambience or the role's turn that has a name, or the practice night.
func HearSample(kind Sample, name string) Command {
	return command(func(from Snapshot) (action, error) { return planPreview(from, kind, name) }, Preview, kind, name)
}

func planPreview(from Snapshot, kind Sample, name string) (action, error) {
	sample, err := sampleStage(from, kind, name)
	if err != nil {
		return nil, err
	}
	moment, err := sampleMoment(from, kind, name)
	if err != nil {
		return nil, err
	}
	return func(e *evening) (result, error) {
		s, err := e.preview(sample, moment)
		if err != nil {
			return result{}, err
		}
		if kind == OfAmbience {
			addTurn(&s.Timeline)
		}
		e.outputs.play(s)
		e.outputs.sampling = true
		return result{}, nil
	}, nil
}

// stopWord follows [Preview] in place of a [Sample].
const stopWord = "stop"

// StopSample cuts short what [HearSample] began, and nothing else.
func StopSample() Command {
	stop := func(e *evening) error {
		if e.outputs.sampling {
			e.outputs.stop()
		}
		return nil
	}
	return command(quick(stop), Preview, stopWord)
}

// IsPractising reports whether the practice for the cues by touch is playing.
func (s Snapshot) IsPractising() bool { return s.Sampling && s.Show.Scene() == scene.Practice }

func sampleStage(from Snapshot, kind Sample, name string) (*stage.Stage, error) {
	var changes settings.Choices
	var err error
	switch kind {
	case OfTurn, OfPractice:
		return from.Stage, nil
	case OfNarrator:
		changes, err = from.parse(settings.Pack, name)
	case OfAmbience:
		changes, err = from.parse(settings.Ambience, name)
	}
	if err != nil {
		return nil, err
	}
	return from.Stage.With(changes)
}

func sampleMoment(from Snapshot, kind Sample, name string) (narrator.Moment, error) {
	if kind == OfPractice {
		return stage.At(scene.Practice, from.TableOrWhole()), nil
	}
	if kind != OfTurn {
		return stage.At(scene.SoundCheck, rules.Public{}), nil
	}
	role, err := from.Stage.Roles.Find(name)
	if err != nil {
		return narrator.Moment{}, err
	}
	if from.Stage.Sheet.Index(role.ID) < 0 {
		return narrator.Moment{}, problem.NotNow.Errorf("the %s sleeps, and has no turn to hear", role.Name)
	}
	return stage.TurnOf(role), nil
}

// TableOrWhole is the game's table, or in the lobby one with every role in its deck.
func (s Snapshot) TableOrWhole() rules.Public {
	if s.Game == nil {
		return s.Stage.WholeNight().Table
	}
	return rules.Public{Deck: s.Public().Deck, Round: 1, Phase: rules.Night}
}

// preview readies something that is no part of the game, if it can be heard now.
func (e *evening) preview(sample *stage.Stage, moment narrator.Moment) (show.Show, error) {
	if e.activity == EyesShut {
		return show.Show{}, errNightPlaying
	}
	if !e.snapshot().Audible() {
		return show.Show{}, problem.NoSound.Errorf(
			"there is nothing to hear it through: change where the sound goes first",
		)
	}
	return show.New(sample, e.outputs.outlet, moment, 0)
}

// addTurn lets a place be heard as it is while a role acts.
func addTurn(tl *narrator.Timeline) {
	turn := narrator.Cue{Kind: narrator.Act, Start: tl.Length, Length: 8 * narrator.Rate}
	tl.Cues = append(tl.Cues, turn)
	tl.Length = turn.End() + 2*narrator.Rate
}
