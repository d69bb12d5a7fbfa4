package host

import (
	"errors"
	"fmt"
	"strings"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack/check"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// Choose gives one setting the value that it has in these settings.
func Choose(name settings.Name, in settings.Settings) Command {
	plan := func(from Snapshot) (action, error) { return planSetting(from, in.Only(name)) }
	return command(plan, Set, name, in.Text(name))
}

// ChooseValue gives a setting or an option one of the values that are listed for it.
func ChooseValue(name settings.Name, value settings.Value) Command {
	plan := func(from Snapshot) (action, error) {
		changes, err := from.parse(name, value.Typed)
		if err != nil {
			return nil, err
		}
		return planSetting(from, changes)
	}
	if option, isOption := strings.CutPrefix(string(name), settings.OptionPrefix); isOption {
		return command(plan, Set, settings.Option(words.Key(option)), value.Typed) // as one word
	}
	return command(plan, Set, name, value.Typed)
}

// ChooseMended chooses a narrator, with the inherited lines in place of its broken ones.
func ChooseMended(narrator string) Command {
	inherit := settings.Settings{UseInherited: true}
	plan := func(from Snapshot) (action, error) {
		changes, err := from.parse(settings.Pack, narrator)
		if err != nil {
			return nil, err
		}
		return planSetting(from, settings.Merge(changes, inherit.Only(settings.UseInherited)))
	}
	return command(plan, Set, settings.UseInherited, inherit.Text(settings.UseInherited))
}

func planSetting(from Snapshot, changes settings.Choices) (action, error) {
	if changes.Has(settings.Deck) && from.Game != nil {
		return nil, errUnderWay
	}
	choose, err := planChoice(from, changes)
	if broken, ok := errors.AsType[*check.BrokenError](err); ok && broken.Mendable {
		return nil, problem.Wrapf(
			"%w\nOr let the inherited lines stand in: turn on \"Inherited lines for broken ones\"%s",
			err, from.env.typing(Choose(settings.UseInherited, settings.Settings{UseInherited: true})),
		)
	}
	return choose.action(), err
}

// parse reads a value as a command may give it. A narrator is never a path:
// whoever holds a phone must not be able to name this computer's files.
func (s Snapshot) parse(name settings.Name, typed string) (_ settings.Choices, err error) {
	switch name.Declaration().From {
	case settings.Cards:
		typed, err = s.spellDeck(typed)
	case settings.Narrators:
		typed, err = words.Choose(say("pack"), typed, s.env.Packs.Names())
	}
	if err != nil {
		return settings.Choices{}, err
	}
	return settings.Parse(name, typed)
}

func (s Snapshot) spellDeck(typed string) (string, error) {
	if words.Fold(typed) == settings.PrintedDeck {
		return settings.PrintedDeck, nil
	}
	deck, err := s.Stage.Roles.ParseDeck(typed)
	return DeckText(deck), err
}

// DeckText spells a deck by its roles' ids, which mean the same with every narrator.
func DeckText(deck rules.Deck) string {
	var stacks []string
	for _, stack := range deck {
		stacks = append(stacks, fmt.Sprintf("%s=%d", stack.ID, stack.Copies))
	}
	return strings.Join(stacks, ",")
}

// planChoice readies settings that take effect from the next scene on. They are
// kept by the game being played and remembered for new ones; other saved games keep their own.
func planChoice(from Snapshot, changes settings.Choices) (change, error) {
	next, err := from.stageWith(changes)
	if err != nil {
		return nil, err
	}
	changes = next.Choices.Only(changes.Names()...) // as the script spells them
	if earlier := from.turnsLostTo(next); !earlier.IsZero() {
		next = next.Noting(earlier)
		changes = settings.Merge(changes, earlier)
	}
	return func(e *evening) error {
		if err := e.changeSettings(next, changes); err != nil {
			return err
		}
		e.flags = e.flags.Without(changes.Names()...)
		e.remember(changes)
		return nil
	}, nil
}

func (s Snapshot) stageWith(changes settings.Choices) (*stage.Stage, error) {
	next, err := s.Stage.With(changes)
	if err != nil || s.Game == nil {
		return next, err
	}
	next = next.Pinned()
	return next, next.Rehearse(s.Public().Deck)
}

// changeSettings goes on with the stage that some changes have led to.
func (e *evening) changeSettings(next *stage.Stage, changes settings.Choices) error {
	if e.game != nil {
		// A saved setting that has given way, such as a missing pack, stays saved.
		kept := settings.Merge(next.Choices, e.game.Setup.Settings, changes)
		if err := e.game.Set(kept.OfGame()); err != nil {
			return err
		}
		_ = e.game.RenameRoles(next.Roles) // only words are at stake
	}
	e.useStage(next)
	if changes.Has(settings.Pack) {
		e.noticeLosses()
	}
	e.notice(AboutSettings, next.Warnings...)
	return nil
}

func (e *evening) remember(changes settings.Choices) {
	if err := e.env.config().Remember(changes); err != nil {
		e.unsaved = settings.Merge(e.unsaved, changes)
		e.notice(AboutFile, say("that will not be remembered next time: %v", err))
		return
	}
	e.unsaved = e.unsaved.Without(changes.Names()...)
	e.config = settings.Merge(e.config, changes)
}

// noticeLosses says what the game, or the lobby's own deck, loses with this narrator.
func (e *evening) noticeLosses() {
	e.notice(AboutLostTurn, e.snapshot().LostTurns()...)
	if _, err := e.stage.OwnDeck(); err != nil && e.game == nil {
		e.notice(AboutSettings, say(
			"%s cannot deal your own deck (%v), so new games get the printed one", e.stage.Pack.Name, err,
		))
	}
}
