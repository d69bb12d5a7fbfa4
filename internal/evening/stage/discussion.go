package stage

import (
	"io"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/effects"
	"github.com/gopxl/beep/v2/generators"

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
func (s *Stage) DiscussionMusic(left time.Duration) beep.Streamer {
	const fade = audio.Rate
	gain := s.discussionGain()
	if left == 0 {
		return s.Pack.Music(pack.Talk, 0, 0, gain)
	}
	frames := int(narrator.SamplesIn(left))
	calmFrames := int(narrator.SamplesIn(left - HurryTime))
	hurry := s.Pack.Music(pack.Hurry, max(-calmFrames, 0), 0, 1.4*gain)
	if calmFrames <= 0 {
		return beep.Take(frames, hurry)
	}
	from := pack.Period - calmFrames%pack.Period // so that it ends on the turn of its tune
	calm := beep.Take(calmFrames+fade, s.Pack.Music(pack.Talk, from, uint64(calmFrames), gain))
	calmThenFading := beep.Seq(beep.Take(calmFrames, calm), fadeOut(calm, fade))
	silentThenHurry := beep.Seq(generators.Silence(calmFrames), hurry)
	return beep.Take(frames, beep.Mix(calmThenFading, silentThenHurry))
}

// DiscussionLoop is one time round of the calm music, whose end runs on into its start.
func (s *Stage) DiscussionLoop() beep.Streamer {
	const fade = 2 * audio.Rate
	calm := s.Pack.Music(pack.Talk, pack.Period, 0, s.discussionGain())
	ringing := s.Pack.Music(pack.Talk, pack.Period, 0, s.discussionGain())
	windToEnd := beep.Callback(func() {
		_, _ = io.CopyN(io.Discard, audio.PCM(ringing), pack.Period*audio.FrameBytes) // calm fails in the same way
	})
	fadingIn := effects.Transition(calm, fade, 0, 1, effects.TransitionLinear)
	join := beep.Take(fade, beep.Mix(fadingIn, fadeOut(ringing, fade)))
	return beep.Seq(windToEnd, join, beep.Take(pack.Period-fade, calm))
}

func fadeOut(s beep.Streamer, frames int) beep.Streamer {
	return effects.Transition(s, frames, 1, 0, effects.TransitionLinear)
}
