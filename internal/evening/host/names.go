package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/words"
	"deceivers/rules"
)

// What may follow the player in [Name].
const (
	Like   = "like"
	NoName = "none"
)

var errNameUsage = problem.BadInput.Errorf(
	`write name Ann, name Shaun like Sean, name Ann none or name Ann auto, with "quotes" around a name that has spaces`,
)

func planName(from Snapshot, typed string) (action, error) {
	all, err := game.Words(typed)
	if err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, errNameUsage
	}
	player, err := from.playerCalled(all[0])
	if err != nil {
		return nil, err
	}
	if len(all) == 1 {
		return func(e *evening) (result, error) { return result{}, e.sayName(player) }, nil
	}
	wish, err := readWish(from.Stage, all[1:])
	if err != nil {
		return nil, err
	}
	return func(e *evening) (result, error) {
		replaced, err := e.env.names().Set(player, wish)
		if err != nil {
			return result{}, err
		}
		_ = e.sayName(player) // where it can be heard
		return binning(replaced), nil
	}, nil
}

// playerCalled finds a player as other commands do. A name in quotes, or in the lobby, need not have a seat yet.
func (s Snapshot) playerCalled(typed game.Word) (string, error) {
	if typed.Quoted || s.Game == nil || !s.Game.Named() {
		return tidyName(typed.Text)
	}
	seat, err := s.Game.Table().Find(typed.Text)
	if err != nil {
		return "", err
	}
	return s.Game.Table().Player(seat).Name, nil
}

func tidyName(typed string) (string, error) {
	tidied, err := rules.TidyNames([]string{typed})
	if err != nil {
		return "", err
	}
	return tidied[0], nil
}

func readWish(s *stage.Stage, typed []game.Word) (names.Wish, error) {
	how := words.Fold(typed[0].Text)
	switch {
	case len(typed) == 1 && how == NoName:
		return names.Wish{Silent: true}, nil
	case len(typed) == 1 && how == settings.Auto:
		return names.Wish{}, nil
	case len(typed) != 2 || how != Like:
		return names.Wish{}, errNameUsage
	}
	like := words.Tidy(typed[1].Text)
	if _, found := s.Pack.FindName(like); !found {
		suggestion := words.Suggest(like, names.Nearest(s.Pack, like, 3))
		return names.Wish{}, problem.NotFound.Errorf("%s cannot say %q: %s", s.Pack.Name, like, suggestion)
	}
	return names.Wish{Like: like}, nil
}

func (e *evening) sayName(player string) error {
	if !e.stage.Names([]string{player})[0].Spoken() {
		return problem.NotFound.Errorf("%s does not say %q", e.stage.Pack.Name, player)
	}
	naming, err := e.stage.With(settings.Settings{SayNames: true}.Only(settings.SayNames))
	if err != nil {
		return err
	}
	m := stage.At(scene.SayName, rules.Public{})
	m.Players = []string{player}
	m.Everyone = m.Players
	s, err := e.preview(naming, m)
	if err != nil {
		return err
	}
	e.outputs.play(s)
	return nil
}

// RecordName keeps a sound file of somebody saying their name, and plays it back.
func (h *Host) RecordName(typed string, file []byte) error {
	_, err := h.run(func(from Snapshot, _ string) (action, error) {
		player, err := tidyName(typed)
		if err != nil {
			return nil, err
		}
		replaced, err := from.env.names().Record(player, file)
		if err != nil {
			return nil, err
		}
		return func(e *evening) (result, error) {
			_ = e.sayName(player) // where it can be heard
			return binning(replaced), nil
		}, nil
	}, "", always)
	return err
}
