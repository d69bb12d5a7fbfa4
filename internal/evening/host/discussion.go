package host

import (
	"context"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/words"
)

// A discussion is the one that the output has been told of, with its timer's alarm.
type discussion struct {
	show.Discussion
	stopAlarm context.CancelFunc // nil without a running timer
}

// updateDiscussion follows an event that may begin or end a discussion, or change its timer or its music.
func (e *evening) updateDiscussion() {
	var next show.Discussion
	if g := e.game; g != nil && g.Discussing() {
		next = show.Discussion{Stage: e.stage, Table: g.Public(), Seed: g.Seed(), Ends: g.Timer.Ends}
	}
	if next.SoundsLike(e.discussion.Discussion) {
		return
	}
	if !next.Ends.Equal(e.discussion.Ends) {
		e.setAlarm(next.Ends)
	}
	e.discussion.Discussion = next
	e.outputs.current().Discuss(next)
}

// setAlarm narrates the warnings of a timer that ends then. The zero time is none.
func (e *evening) setAlarm(ends time.Time) {
	if e.discussion.stopAlarm != nil {
		e.discussion.stopAlarm()
		e.discussion.stopAlarm = nil
	}
	if ends.IsZero() {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	e.discussion.stopAlarm = stop
	show.Alarm(ctx, ends, func(warning scene.ID) {
		e.later(func(e *evening) bool {
			if ctx.Err() != nil {
				return false
			}
			e.narrate(e.moment(warning))
			return true
		})
	})
}

func (e *evening) setTimer(t game.Timer) error {
	if err := e.game.SetTimer(t); err != nil {
		return err
	}
	e.updateDiscussion()
	return nil
}

// onlyByDay refuses something outside a discussion.
func (e *evening) onlyByDay(what phrase.Phrase) error {
	switch {
	case e.game == nil:
		return problem.NotNow.Errorf("not now: %s belongs to the day, and this is the lobby", what)
	case !e.game.Discussing():
		phase := game.PhaseName(e.game.Public().Phase)
		return problem.NotNow.Errorf("not now: %s belongs to the day, and this is the %s phase", what, phase)
	default:
		return nil
	}
}

func (e *evening) count() error {
	if err := e.onlyByDay(say("the count")); err != nil {
		return err
	}
	if err := e.game.CallVote(true); err != nil {
		return err
	}
	e.updateDiscussion()
	e.narrate(e.moment(scene.Count))
	return nil
}

// canDiscussAgain allows a table to come back from its vote, or without names from a night that it has only just begun.
func (e *evening) canDiscussAgain() error {
	if e.game != nil && e.game.LeftTheDay() && e.activity != EyesShut {
		return nil
	}
	if err := e.onlyByDay(say("the discussion")); err != nil {
		return err
	}
	if !e.game.Voting() {
		return problem.NotNow.Errorf("not now: the vote has not been called")
	}
	return nil
}

func (e *evening) discuss() error {
	if err := e.canDiscussAgain(); err != nil {
		return err
	}
	if err := e.game.CallVote(false); err != nil {
		return err
	}
	e.updateDiscussion()
	e.outputs.stop()
	return nil
}

func planTimer(_ Snapshot, typed string) (action, error) {
	return func(e *evening) (result, error) {
		if err := e.onlyByDay(say("the timer")); err != nil {
			return result{}, err
		}
		next, err := e.game.Timer.After(typed)
		if err != nil {
			return result{}, err
		}
		return result{text: words.WithUnit(typed)}, e.setTimer(next)
	}, nil
}
