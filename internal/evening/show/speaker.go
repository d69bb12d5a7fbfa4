package show

import (
	"cmp"
	"sync"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
	"deceivers/narrator"
)

// A Speaker is the Output of this computer's sound device. Between shows it plays the discussion's music.
type Speaker struct {
	Listener Listener
	Device   player.Device

	player     player.Player
	now        *performance
	discussion Discussion
	music      *player.Playback
}

// Play is part of [Output].
func (s *Speaker) Play(show Show) {
	d := s.discussion
	overMusic := isWarning(show.Scene()) && d.hasMusic()
	sound := later(func() beep.Streamer {
		if !overMusic {
			return show.stage.Stream(show.Timeline)
		}
		music := d.Stage.DiscussionMusic(audio.Full, d.left())
		return d.Stage.Limited(audio.Full, show.mix(audio.Full).With(music)).StreamFor(show.Timeline.Length)
	})
	s.now = perform(show, s.player.Play(s.Device, sound, show.length()), s.Listener)
}

// Pause is part of [Output].
func (s *Speaker) Pause(paused bool) { s.now.pause(paused) }

// Stop is part of [Output].
func (s *Speaker) Stop() {
	if s.now == nil {
		return
	}
	s.now.stop()
	s.now = nil
	s.restartMusic()
}

// Discuss is part of [Output].
func (s *Speaker) Discuss(d Discussion) {
	s.discussion = d
	if s.now == nil {
		s.restartMusic()
	}
}

// restartMusic leaves a device that fails for the next show to report.
func (s *Speaker) restartMusic() {
	const fade = audio.Rate / 3
	if s.music != nil {
		s.music.Stop()
		s.music = nil
	}
	if d := s.discussion; d.hasMusic() {
		music := d.Stage.DiscussionMusic(audio.Full, d.left()).Faded(audio.Rising(0, fade))
		length := cmp.Or(d.left(), settings.LongestTimer)
		s.music = s.player.Play(s.Device, music.StreamFor(narrator.SamplesIn(length)), length)
	}
}

// Status is part of [Output].
func (s *Speaker) Status() Status { return Status{Show: s.now.progress()} }

// Close waits until the device is free. It needs no lock.
func (s *Speaker) Close() { s.player.Close() }

// later puts off making a sound, and so its ambience, until the device pulls it on a goroutine of its own.
func later(mix func() beep.Streamer) beep.Streamer { return lazySound(sync.OnceValue(mix)) }

type lazySound func() beep.Streamer

func (l lazySound) Stream(frames [][2]float64) (int, bool) { return l().Stream(frames) }
func (l lazySound) Err() error                             { return l().Err() }
