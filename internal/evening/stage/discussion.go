package stage

import (
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// HurryTime is how long before the call of time the discussion's music tightens.
const HurryTime = 30 * time.Second

// HasDiscussionMusic reports whether there is music under the discussion.
func (s *Stage) HasDiscussionMusic() bool { return s.Settings.DiscussionMusic && s.musicVolume() > 0 }

func (s *Stage) discussionGain() float64 { return audio.Gain(underDiscussion) * s.musicVolume() }

// DiscussionMusic is that music, with so much of the timer left, or for ever if that is 0.
// It keeps its place by the timer, so that it can be dropped and picked up again.
func (s *Stage) DiscussionMusic(f audio.Format, left time.Duration) audio.Source {
	return s.Limited(f, s.timedMusic(f, left))
}

func (s *Stage) timedMusic(f audio.Format, left time.Duration) audio.Source {
	const fade = audio.Rate
	gain := s.discussionGain()
	if left == 0 {
		return s.musicAlone(f, pack.Talk, 0, 0, gain)
	}
	end := narrator.SamplesIn(left)
	calmFor := narrator.SamplesIn(left - HurryTime)
	hurry := s.musicAlone(f, pack.Hurry, max(-calmFor, 0), 0, 1.4*gain)
	if calmFor <= 0 {
		return hurry.Until(end)
	}
	from := pack.Period - calmFor%pack.Period // so that it ends on the turn of its tune
	calm := s.musicAlone(f, pack.Talk, from, uint64(calmFor), gain)
	return fadeOut(calm, calmFor, fade).With(hurry.After(calmFor)).Until(end)
}

// DiscussionLoop is the calm music, whose end at [pack.Period] runs on into its start.
func (s *Stage) DiscussionLoop(f audio.Format) audio.Source {
	const fade = 2 * audio.Rate
	calm := s.musicAlone(f, pack.Talk, pack.Period, 0, s.discussionGain())
	ringing := s.musicAlone(f, pack.Talk, pack.Period, 0, s.discussionGain()).From(pack.Period)
	return s.Limited(f, calm.Faded(audio.Rising(0, fade)).With(fadeOut(ringing, 0, fade)))
}

func fadeOut(s audio.Source, start, length narrator.Samples) audio.Source {
	rising := audio.Rising(start, length)
	falling := func(at narrator.Samples) float64 { return 1 - rising(at) }
	return s.Faded(falling).Until(start + length)
}
