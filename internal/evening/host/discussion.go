package host

import (
	"context"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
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
		next = show.Discussion{Stage: e.stage, Moment: g.Moment(scene.TimeUp), Seed: g.Seed(), Ends: g.Timer.Ends}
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
	show.AtEachStretch(ctx, ends, func() {
		e.later(func(e *evening) bool {
			if e.outputs.outlet != settings.Browser {
				return false
			}
			e.outputs.browser.Discuss(e.discussion.Discussion)
			return true
		})
	})
}

// startDaysTimer starts the one of the settings, if there is one.
func (e *evening) startDaysTimer() {
	limit := e.stage.Settings.Timer
	if limit == 0 {
		return
	}
	if err := e.game.SetTimer(game.Running(limit)); err != nil {
		e.notice(AboutFile, say("the timer has not started: %v", err))
	}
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

// CallVote ends the talk, and counts to three.
func CallVote() Command { return command(quick((*evening).count), Count) }

func (e *evening) count() error {
	if err := e.endTalk(say("the count")); err != nil {
		return err
	}
	e.narrate(e.moment(scene.Count))
	return nil
}

// HaveVoted ends the talk of a table that has counted for itself.
func HaveVoted() Command { return command(quick((*evening).haveVoted), Voted) }

func (e *evening) haveVoted() error {
	if err := e.endTalk(say("the vote")); err != nil {
		return err
	}
	e.outputs.stop()
	return nil
}

func (e *evening) endTalk(what phrase.Phrase) error {
	if err := e.onlyByDay(what); err != nil {
		return err
	}
	if err := e.game.CallVote(true); err != nil {
		return err
	}
	e.updateDiscussion()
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

// TalkOn goes back to the discussion, or begins a taught table's first.
func TalkOn() Command { return command(quick((*evening).discuss), Discuss) }

func (e *evening) discuss() error {
	if e.game != nil && e.game.LearningSides() {
		return e.beginFirstTalk()
	}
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

// What may follow [Timer], besides a time.
const (
	timerOff      = "off"
	timerPause    = "pause"
	timerContinue = "continue"
)

// StartTimer limits the discussion afresh.
func StartTimer(limit time.Duration) Command {
	return timerCommand(words.Time(limit), func(game.Timer) (game.Timer, error) { return game.Running(limit), nil })
}

// ExtendTimer adds to the time that is left.
func ExtendTimer(more time.Duration) Command {
	return timerCommand("+"+words.Time(more), func(t game.Timer) (game.Timer, error) { return t.Extended(more), nil })
}

// PauseTimer holds the time that is left.
func PauseTimer() Command { return timerCommand(timerPause, game.Timer.Held) }

// ContinueTimer lets it run again.
func ContinueTimer() Command { return timerCommand(timerContinue, game.Timer.Continued) }

// StopTimer leaves the discussion without one.
func StopTimer() Command {
	return timerCommand(timerOff, func(game.Timer) (game.Timer, error) { return game.Timer{}, nil })
}

func timerCommand(word string, after func(game.Timer) (game.Timer, error)) Command {
	set := func(e *evening) error {
		if err := e.onlyByDay(say("the timer")); err != nil {
			return err
		}
		next, err := after(e.game.Timer)
		if err != nil {
			return err
		}
		return e.setTimer(next)
	}
	return command(quick(set), Timer, word)
}
