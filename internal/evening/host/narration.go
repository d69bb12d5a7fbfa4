package host

import (
	"errors"
	"fmt"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/stage"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

const nightScene = string(rules.Night)

// browserGrace lets a page that started late, and then fell silent, finish first.
const browserGrace = 1500 * time.Millisecond

// A show is a scene that is being performed.
type show struct {
	id       int
	scene    string
	timeline narrator.Timeline
	stage    *stage.Stage
	sound    Sound
}

func (h *Host) nightPlaying() bool { return h.show != nil && h.show.scene == nightScene }

func (h *Host) nightBegun() bool {
	return h.game != nil && h.game.NightBegun() || h.nights != nil && h.nights.begun
}

func (h *Host) night(how string) error {
	how = words.Fold(how)
	switch {
	case how != "" && how != "again" && how != "fresh":
		return errors.New("write night, night again or night fresh")
	case h.sound == Mute || h.phase() != rules.Night:
		return h.dawn("") // outside the night, this gives the game's own refusal
	case h.nightPlaying() && how == "":
		return errors.New("the night is already playing")
	}
	s, err := h.compile(narrator.Moment{Scene: nightScene, Again: how != "fresh" && h.nightBegun()})
	if err != nil {
		return err
	}
	if h.nights != nil {
		h.nights.begun = true
	} else if err := h.game.BeginNight(); err != nil {
		return err
	}
	h.guide, h.welcome = 0, ""
	h.perform(s)
	return nil
}

func (h *Host) dawn(string) error {
	switch {
	case h.nights != nil:
		h.hush()
		h.nights.next()
		return nil
	case h.game == nil:
		return errNoGame
	}
	_, err := h.enter("night")
	return err
}

func (h *Host) pause(paused bool) error {
	if h.show == nil {
		return errors.New("nothing is playing")
	}
	h.player.Pause(paused)
	return nil
}

// narrate plays a scene that the game does not wait for.
func (h *Host) narrate(m narrator.Moment) {
	if h.sound == Mute {
		return
	}
	if s, err := h.compile(m); err != nil {
		h.notice(err.Error())
	} else if len(s.timeline.Cues) > 0 {
		h.perform(s)
	}
}

func (h *Host) compile(m narrator.Moment) (s *show, err error) {
	var seed uint64
	m.Table, seed = h.table()
	s = &show{scene: m.Scene, stage: h.stage, sound: h.sound}
	if h.sound == Prompter {
		s.timeline, err = h.stage.Prompt(m, seed)
	} else {
		s.timeline, err = h.stage.Compile(m, seed)
	}
	return s, err
}

func (h *Host) perform(s *show) {
	h.shows++
	h.show, s.id = s, h.shows
	var done <-chan error
	switch length := s.timeline.Length.Duration(); s.sound {
	case Speaker:
		done = h.player.Play(h.device, s.stage.Stream(s.timeline), length)
	case Browser:
		done = h.player.Play(nil, nil, length+browserGrace)
	default:
		done = h.player.Play(nil, nil, length)
	}
	go func() { h.finish(s, <-done) }()
}

func (h *Host) finish(s *show, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.show != s {
		return
	}
	h.show = nil
	if err != nil {
		h.notice(err.Error())
		_ = h.findSpeaker() // it leaves its own notice
	} else if s.scene == nightScene {
		if err := h.dawn(""); err != nil {
			h.notice(err.Error())
		}
	}
	if s.scene == nightScene {
		h.turn++
	}
	h.announce(Table)
}

func (h *Host) hush() {
	h.show = nil
	h.player.Stop()
}

// findSpeaker falls back to another kind of sound when there is no device.
func (h *Host) findSpeaker() (err error) {
	if h.device, err = h.opts.FindDevice(h.opts.Device); err != nil {
		instead := "someone who is not playing can read the captions aloud"
		if h.sound = h.opts.Fallback; h.sound == Browser {
			instead = "the moderator's page plays the sound"
		}
		h.notice(fmt.Sprintf("%v, so %s", err, instead))
	}
	return err
}

func (h *Host) sounds() []Sound {
	if h.opts.Fallback == Browser {
		return []Sound{Speaker, Browser, Prompter, Mute}
	}
	return []Sound{Speaker, Prompter, Mute}
}

func (h *Host) setSound(typed string) error {
	sound, err := words.Choose("place for sound", typed, h.sounds())
	if err != nil {
		return err
	}
	if sound == Speaker {
		device, err := h.opts.FindDevice(h.opts.Device)
		if err != nil {
			return err
		}
		h.device = device
	}
	if sound != h.sound {
		h.sound = sound
		h.hush()
	}
	return nil
}

// Follow sets the clock of a show to where the browser that plays it has got.
func (h *Host) Follow(id int, at time.Duration, blocked bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.show == nil || h.show.id != id || h.show.sound != Browser {
		return
	}
	if at >= h.show.timeline.Length.Duration() {
		at += browserGrace
	}
	_, paused := h.player.Position()
	h.player.Seek(max(at, 0), paused || blocked)
	h.announce(Table)
}

// Audio returns the samples of the show with that id, or for 0, of the coming
// night from its start. They are as public as the room that hears them.
func (h *Host) Audio(id int) (s beep.Streamer, frames int, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.show != nil && h.show.id == id {
		return h.show.stage.Stream(h.show.timeline), int(h.show.timeline.Length), nil
	}
	table, seed := h.table()
	if id != 0 || table.Phase != rules.Night {
		return nil, 0, errors.New("there is no such sound now")
	}
	tl, err := h.stage.Compile(narrator.Moment{Scene: nightScene, Table: table}, seed)
	if err != nil {
		return nil, 0, err
	}
	return h.stage.Stream(tl), int(tl.Length), nil
}
