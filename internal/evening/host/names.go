package host

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/rules"
)

// What may follow the player in [Name].
const (
	nameLike = "like"
	noName   = "none"
)

// HearName has the narrator say a player's name, as it would among everyone, or else at the open table.
func HearName(player string, everyone ...string) Command {
	hear := func(e *evening) error { return e.sayName(player, everyone...) }
	return command(quick(hear), Name, game.InQuotes(player))
}

// SayNameAs keeps a player's wish about their name.
func SayNameAs(player string, wish names.Wish) Command {
	set := planned(func(e *evening) (result, error) {
		replaced, err := e.env.names().Set(player, wish)
		if err != nil {
			return result{}, err
		}
		_ = e.sayName(player) // where it can be heard
		return binning(replaced), nil
	})
	switch quoted := game.InQuotes(player); {
	case wish.Silent:
		return command(set, Name, quoted, noName)
	case wish.Like != "":
		return command(set, Name, quoted, nameLike, game.Quote(wish.Like))
	default:
		return command(set, Name, quoted, settings.Auto)
	}
}

func tidyName(typed string) (string, error) {
	tidied, err := rules.TidyNames([]string{typed})
	if err != nil {
		return "", err
	}
	return tidied[0], nil
}

func (e *evening) sayName(player string, everyone ...string) error {
	if everyone == nil && e.game != nil {
		everyone = e.game.Table().Names()
	}
	if !slices.Contains(everyone, player) {
		everyone = []string{player}
	}
	name := e.stage.Names(everyone)[slices.Index(everyone, player)]
	if !name.Audible() {
		return problem.NotFound.Errorf("%s does not say %q", e.stage.Pack.Name, player)
	}
	naming, err := e.stage.With(settings.Settings{SayNames: true}.Only(settings.SayNames))
	if err != nil {
		return err
	}
	m := stage.At(scene.SayName, rules.Public{})
	m.Players = []string{player}
	m.Everyone = everyone
	s, err := e.preview(naming, m)
	if err != nil {
		return err
	}
	e.outputs.play(s)
	return nil
}

// RecordName keeps a sound file of somebody saying their name, and plays it back.
func (h *Host) RecordName(typed string, file []byte) error {
	_, err := h.run(func(from Snapshot) (action, error) {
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
	}, always)
	return err
}
