package host

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"deceivers/internal/evening/settings"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// settable has no script, and its pack takes no path: whoever holds a phone
// must not be able to name this computer's files.
var settable = []string{
	settings.Deck,
	settings.Pack,
	settings.Pace,
	settings.Wording,
	settings.ActionTime,
	settings.Ambience,
	settings.VoiceVolume,
	settings.AmbienceVolume,
	settings.Timer,
	settings.UseInherited,
	settings.Votes,
	settings.Turns,
	settings.LawyerSide,
	settings.MusicVolume,
	settings.TalkMusic,
	settings.Language,
}

func planSet(from Snapshot, typed string) (order, error) {
	typedName, value := words.Cut(typed)
	name, err := settingNamed(from, typedName, value)
	if err != nil {
		return nil, err
	}
	var answer done
	switch name {
	case settings.Deck:
		value, err = deckList(from, value)
	case settings.Pack:
		value, err = words.Choose(phrase.New("pack"), value, from.house.Packs.Names())
	case settings.Timer, settings.ActionTime:
		answer.text = strings.TrimSuffix(typed, value) + words.WithUnit(value)
	}
	changes := settings.Settings{}
	if err == nil {
		err = changes.Set(name, value)
	}
	if err != nil {
		return nil, err
	}
	change, err := planChange(from, changes)
	if broken, ok := errors.AsType[*check.BrokenError](err); ok && broken.Mendable {
		err = problem.BadInput.Errorf(
			"%w\nOr let the inherited lines stand in: turn on \"Inherited lines for broken ones\" (set use-inherited yes)",
			err,
		)
	}
	return func(e *evening) (done, error) { return answer, change(e) }, err
}

// settingNamed reads a setting's name or an option's. Where a script's option
// has a setting's name, option.NAME means the option, and so does a value that only it takes.
func settingNamed(from Snapshot, typed, value string) (string, error) {
	var options []string
	for _, o := range from.Stage.Script.Options() {
		options = append(options, o.Name)
	}
	name, err := words.Choose(phrase.New("setting"), typed, slices.Concat(settable, options))
	if option, prefixed := strings.CutPrefix(words.Key(typed), settings.OptionPrefix); err != nil && prefixed {
		name, err = words.Choose(phrase.New("option"), option, options)
		return settings.OptionPrefix + name, err
	}
	_, _, notOption := from.Stage.Script.Choose(name, value)
	if slices.Contains(settable, name) && (notOption != nil || (settings.Settings{}).Set(name, value) == nil) {
		return name, nil
	}
	return settings.OptionPrefix + name, err
}

// deckList spells a deck by its roles' ids, which mean the same with every narrator.
func deckList(from Snapshot, typed string) (string, error) {
	if from.Game != nil {
		return "", errUnderWay
	}
	if words.Fold(typed) == settings.PrintedDeck {
		return settings.PrintedDeck, nil
	}
	deck, err := from.Stage.Roles.ParseDeck(typed)
	var stacks []string
	for _, stack := range deck {
		stacks = append(stacks, fmt.Sprintf("%s=%d", stack.ID, stack.Copies))
	}
	return strings.Join(stacks, ","), err
}

// planChange readies settings that take effect from the next scene on. They are
// kept by the game being played and remembered for new ones; other saved games keep their own.
func planChange(from Snapshot, changes settings.Settings) (func(*evening) error, error) {
	next, err := from.Stage.With(changes)
	if err == nil && from.Game != nil {
		next = next.Pinned()
		err = next.Rehearse(from.Public().Deck)
	}
	if err != nil {
		return nil, err
	}
	for name := range changes {
		changes[name] = next.Settings[name] // as the script spells it
	}
	return func(e *evening) error {
		if e.game != nil {
			// A saved setting that has given way, such as a missing pack, stays saved.
			if err := e.game.Set(settings.Merge(next.Settings, e.game.Setup.Settings, changes).OfGame()); err != nil {
				return err
			}
			_ = e.game.Rename(next.Roles) // only words are at stake
		}
		e.flags = maps.Clone(e.flags)
		maps.DeleteFunc(e.flags, func(name, _ string) bool { return changes[name] != "" })
		e.remember(changes)
		e.stage = next
		if changes[settings.Pack] != "" {
			e.noticeLosses()
		}
		e.notice(next.Warnings...)
		return nil
	}, nil
}

func (e *evening) remember(changes settings.Settings) {
	e.chosen = settings.Merge(e.chosen, changes)
	if err := e.house.config().Remember(changes); err != nil {
		e.notice(say("that will not be remembered next time: %v", err))
	}
}

// noticeLosses says what the game, or the lobby's own deck, loses with this narrator.
func (e *evening) noticeLosses() {
	e.notice(e.snapshot().LostTurns()...)
	if _, err := e.stage.OwnDeck(); err != nil && e.game == nil {
		e.notice(say("%s cannot deal your own deck (%v), so new games get the printed one", e.stage.Pack.Name, err))
	}
}
