package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/narrator"
	"deceivers/rules"
)

// A NightStart says where a night is played from.
type NightStart string

// The places.
const (
	AsUsual NightStart = ""
	Again   NightStart = "again" // from the top, without the card check if anybody could have acted
	Fresh   NightStart = "fresh" // from the card check
)

var errNightPlaying = problem.NotNow.Errorf("not now: the night is playing")

// PlayNight begins the night that is next.
func PlayNight(how NightStart) Command {
	return command(func(from Snapshot) (action, error) { return planNight(from, how) }, Dusk, how)
}

func planNight(from Snapshot, how NightStart) (action, error) {
	if from.probed != nil {
		<-from.probed // or the night would go to a speaker that has just failed
	}
	return func(e *evening) (result, error) { return result{}, e.playNight(how) }, nil
}

func (e *evening) playNight(how NightStart) error {
	now := e.snapshot()
	moment, possible := now.nextNight()
	switch {
	case !possible:
		return e.insteadOfNight()
	case e.outputs.outlet == settings.Mute:
		return e.endNight()
	case e.activity == EyesShut && how == AsUsual:
		return problem.NotNow.Errorf("the night is already playing")
	case how == Fresh:
		moment.Again = false
	}
	night := now.layOut(e.outputs.outlet, moment)
	if night.err != nil {
		return night.err
	}
	if err := e.game.BeginNight(moment.Again); err != nil {
		return err
	}
	e.activity = EyesShut
	e.ending = ending{finale: Cheer} // in case it follows a good night
	e.updateDiscussion()
	e.outputs.play(e.outputs.carryInto(night.show, scripting.UntilHeard))
	return nil
}

func (e *evening) endNight() error {
	_, err := e.enter(game.OfMove(rules.Wake{}))
	return err
}

// GoToDawn ends the night without the rest of it.
func GoToDawn() Command { return command(quick((*evening).goToDawn), Dawn) }

// goToDawn does not wait for everyone to be woken.
func (e *evening) goToDawn() error {
	if err := e.endNight(); err != nil {
		return err
	}
	if e.narrate(e.moment(scene.WakeEveryone)) {
		if m, follows := e.morning(); follows {
			e.narrateNext(m)
		}
	}
	return nil
}

// PauseNarration holds it.
func PauseNarration() Command {
	return command(quick(func(e *evening) error { return e.setPaused(true) }), Pause)
}

// ContinueNarration carries on after a pause.
func ContinueNarration() Command {
	return command(quick(func(e *evening) error { return e.setPaused(false) }), Continue)
}

func (e *evening) setPaused(paused bool) error {
	output := e.outputs.current()
	if output.Status().Show == nil {
		return problem.NotNow.Errorf("nothing is playing")
	}
	output.Pause(paused)
	return nil
}

func (e *evening) moment(id scene.ID) narrator.Moment { return e.snapshot().moment(id) }

// narrate plays a scene that the game does not wait for, and reports whether there was anything to play.
func (e *evening) narrate(m narrator.Moment) bool {
	s, audible := e.prepare(m)
	if audible {
		e.outputs.play(s)
	}
	return audible
}

// narrateEntry is narrate for an entry's answer, which first says what the last one had not yet got to.
// Nothing is left to be done once the game is over, so its verdict comes at once.
func (e *evening) narrateEntry(m narrator.Moment, carried scripting.Until) bool {
	s, audible := e.prepare(m)
	if !audible {
		return false
	}
	if m.Table.Phase != rules.Over {
		s = e.outputs.carryInto(s, carried)
	}
	e.outputs.play(s)
	e.outputs.answering = true
	return true
}

// narrateNext lets what is being said finish first.
func (e *evening) narrateNext(m narrator.Moment) {
	if e.outputs.current().Status().Show == nil {
		e.narrate(m)
		return
	}
	e.outputs.next = &m
}

func (e *evening) prepare(m narrator.Moment) (_ show.Show, audible bool) {
	if e.outputs.outlet == settings.Mute {
		return show.Show{}, false
	}
	var seed uint64
	if e.game != nil {
		seed = e.game.Seed()
	}
	s, err := show.New(e.stage, e.outputs.outlet, m, seed) // afresh, with the names as they are said now
	if err != nil {
		e.notice(AboutSound, phrase.Of(err))
	}
	return s, len(s.Timeline.Cues) > 0
}

// A listener brings the outputs' events to the evening, under its lock.
type listener struct{ host *Host }

// handle passes over an event of a show that has been replaced.
func (l listener) handle(showID int, audience Audience, event func(*evening)) {
	h := l.host
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closed && h.evening.outputs.isPlaying(showID) {
		event(&h.evening)
		h.signal(audience)
	}
}

func (l listener) CueBegan(showID int, cue narrator.Cue) {
	audience := Captioner
	if cue.OfEvent { // the screens turn to the story
		audience = Everyone
	}
	l.handle(showID, audience, func(e *evening) { e.cueBegan(cue) })
}

func (l listener) Ended(showID int, err error) {
	l.handle(showID, Everyone, func(e *evening) { e.showEnded(err) })
}

// pageFellSilent stops the screens that were running on from the page's last report.
func (l listener) pageFellSilent() {
	l.host.later(func(e *evening) bool { return e.outputs.browser.Status().Show != nil })
}

// Report takes the word of the page that plays the sound, which alone moves a browser's show on.
func (h *Host) Report(r show.Report) {
	h.later(func(e *evening) bool {
		news := e.outputs.browser.Report(r)
		finale := e.ending.finale
		for _, cue := range news.Cues {
			e.cueBegan(cue)
		}
		if news.Ended {
			e.showEnded(nil)
		}
		return news.Noticeable || e.ending.finale != finale
	})
}

// cueBegan records that cards may have moved, once the night comes to its first turn.
func (e *evening) cueBegan(cue narrator.Cue) {
	if cue.OfEvent && e.ending.finale == Cheer {
		e.ending.turnTo(Retelling)
	}
	inTurn := cue.Role != "" || cue.Kind == narrator.Act
	if e.activity == EyesShut && inTurn && !e.game.NightActed {
		_ = e.game.BeginNight(true) // the next cue tries again, and dawn reports a failure to save
	}
}

func (e *evening) showEnded(err error) {
	wasNight := e.activity == EyesShut
	next := e.outputs.next
	if err == nil {
		e.followNarration(e.snapshot())
	}
	e.stopNarration()
	if wasNight {
		e.turn++
	}
	if err != nil {
		e.notice(AboutSound, phrase.Of(err))
		e.probeSpeaker()
		return
	}
	if next != nil {
		e.narrate(*next)
	}
	if !wasNight {
		return
	}
	if err := e.endNight(); err != nil {
		e.notice(AboutFile, phrase.Of(err))
	}
}
