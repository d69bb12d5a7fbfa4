package host

import (
	"cmp"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

var errNoGame = problem.BadInput.Errorf("no game has begun: start one with new and the players' names")

// enter puts a command in the game, then narrates what it did.
func (e *evening) enter(command string) (done, error) {
	if e.game == nil {
		return done{}, errNoGame
	}
	e.game.Roles, e.game.MostSwaps = e.stage.Roles, len(e.snapshot().swappers())
	out, err := e.game.Enter(command)
	if err != nil {
		return done{}, err
	}
	if !out.Warning.IsZero() {
		e.notice(out.Warning)
	}
	if out.Verb == game.Swap || out.Verb == game.Murder {
		if doubt := e.game.Doubt(e.snapshot().night()); !doubt.IsZero() {
			e.notice(doubt)
		}
	}
	if out.Secret {
		return done{text: string(out.Verb), told: out.Told, audience: Moderator}, nil
	}
	moment := sceneAfter(out)
	d := done{text: out.Text, told: out.Told}
	if out.Verb == game.Vote {
		d.text += " (" + moment.Scene + ")"
	}
	slippedAway := out.Verb == game.Leave && e.activity == EyesShut && e.game.Public().Phase == rules.Night
	if out.Verb == game.Rename || out.Verb == game.Shown || out.Verb == game.Centre ||
		out.Verb == game.Reveal && out.Before.Phase == rules.Over ||
		slippedAway {
		return d, nil // the narration carries on
	}
	e.rest()
	if moment.Scene != "" {
		e.narrate(moment)
	}
	if limit := e.stage.Settings.Time(settings.Timer); limit > 0 && out.NewDay {
		if err := e.game.SetTimer(game.Running(limit)); err != nil {
			e.notice(say("the timer has not started: %v", err))
		}
	}
	return d, nil
}

func sceneAfter(out game.Outcome) narrator.Moment {
	switch m := out.Move.(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return narrator.Moment{Scene: "no-murder"}
		}
		return narrator.Moment{Scene: "murder"}
	case rules.Banish:
		return narrator.Moment{Scene: "banished"}
	case rules.Skip:
		return narrator.Moment{Scene: "skipped"}
	case rules.Split:
		return narrator.Moment{Scene: "split"}
	case rules.Spare:
		return narrator.Moment{Scene: "spared"}
	case rules.Take:
		return narrator.Moment{Scene: "taken"}
	case rules.Reveal:
		scenes := map[rules.Phase]string{rules.Banishment: "banished-card", rules.Victim: "victim-card"}
		return narrator.Moment{Scene: scenes[out.Before.Phase], Card: m.Card}
	case rules.Leave:
		if out.Before.Phase != rules.Over {
			return narrator.Moment{Scene: "left", Card: m.Card}
		}
	}
	return narrator.Moment{}
}

func (e *evening) byDay(what phrase.Phrase) error {
	if e.game == nil || !e.game.Discussing() {
		return problem.BadInput.Errorf(
			"not now: %s belongs to the day, and this is the %s phase",
			what,
			cmp.Or(e.snapshot().Public().Phase, "lobby"),
		)
	}
	return nil
}

func (e *evening) count(string) error {
	if err := e.byDay(say("the count")); err != nil {
		return err
	}
	if e.game.Timer.On() {
		if err := e.game.SetTimer(game.Timer{}); err != nil {
			return err
		}
	}
	e.narrate(narrator.Moment{Scene: "count"})
	return nil
}

func planTimer(_ Snapshot, typed string) (order, error) {
	return func(e *evening) (done, error) {
		if err := e.byDay(say("the timer")); err != nil {
			return done{}, err
		}
		next, err := e.game.Timer.After(typed)
		if err == nil {
			err = e.game.SetTimer(next)
		}
		return done{text: words.WithUnit(typed)}, err
	}, nil
}
