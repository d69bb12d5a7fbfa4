package stage

import (
	"io"
	"slices"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/effects"
	"github.com/gopxl/beep/v2/generators"

	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/mix"
	"deceivers/narrator"
	"deceivers/rules"
)

// The music's RMS levels, in dBFS.
const underSpeech, underNight, underTalk, alone = -42, -33, -39, -26

// HurryTime is how long before the call of time the discussion's music tightens.
const HurryTime = 30 * time.Second

func (s *Stage) musicVolume() float64 {
	if s.Settings.Get(settings.Ambience) == pack.NoAmbience ||
		s.Settings.Get(settings.Ambience) == "auto" && s.Pack.Ambience == pack.NoAmbience ||
		s.Settings.Factor(settings.AmbienceVolume) == 0 {
		return 0
	}
	return s.Settings.Factor(settings.MusicVolume)
}

// pieceFor returns a scene's music, or "", and where it comes in.
func pieceFor(tl narrator.Timeline) (pack.Piece, narrator.Samples) {
	switch m := tl.Moment; {
	case m.Scene == string(rules.Night):
		return []pack.Piece{pack.FirstNight, pack.SecondNight, pack.LaterNights}[min(max(m.Table.Round, 1), 3)-1], 0
	case m.Scene == "practice" || m.Scene == "story":
		return pack.FirstNight, 0
	case m.Scene == "murder":
		return pack.Murder, 0
	case m.Scene == "banished" || m.Scene == "taken":
		return pack.Banishment, 0
	case m.Card != "" && m.Table.Phase == rules.Over:
		toll := slices.IndexFunc(tl.Cues, func(c narrator.Cue) bool { return c.Kind == narrator.Sound })
		if toll < 0 {
			return pack.Ending(m.Table.Winner), 0
		}
		return pack.Ending(m.Table.Winner), tl.Cues[toll].Start
	}
	return "", 0
}

// score is nil for a scene with no music.
func (s *Stage) score(tl narrator.Timeline) ambience.Backdrop {
	piece, start := pieceFor(tl)
	if piece == "" || s.musicVolume() == 0 {
		return nil
	}
	level := float64(alone)
	if piece.Loops() {
		level = underNight
	}
	music := beep.Seq(
		generators.Silence(int(start)),
		s.Pack.Music(piece, 0, tl.Seed, audio.Gain(level)*s.musicVolume()),
	)
	return ambience.Ducked(
		music,
		func(swell float64) float64 { return audio.Gain((underSpeech - level) * max(1-swell/mix.Resting, 0)) },
	)
}

// HasBed reports whether there is music under the discussion.
func (s *Stage) HasBed() bool { return s.Settings.On(settings.TalkMusic) && s.musicVolume() > 0 }

// Bed is that music, with so much of the timer left, or for ever if that is 0. It keeps
// its place by the timer, so that it can be dropped and picked up again.
func (s *Stage) Bed(left time.Duration) beep.Streamer {
	const fade = audio.Rate
	level := audio.Gain(underTalk) * s.musicVolume()
	calm := int(narrator.SamplesIn(left - HurryTime))
	hurry := s.Pack.Music(pack.Hurry, max(-calm, 0), 0, 1.4*level)
	switch {
	case left == 0:
		return s.Pack.Music(pack.Talk, 0, 0, level)
	case calm <= 0:
		return beep.Take(int(narrator.SamplesIn(left)), hurry)
	}
	talk := beep.Take(calm+fade, s.Pack.Music(pack.Talk, pack.Period-calm%pack.Period, uint64(calm), level))
	talk = beep.Seq(beep.Take(calm, talk), effects.Transition(talk, fade, 1, 0, effects.TransitionLinear))
	return beep.Take(int(narrator.SamplesIn(left)), beep.Mix(talk, beep.Seq(generators.Silence(calm), hurry)))
}

// BedLoop is one time round of the calm music, whose end runs on into its start.
func (s *Stage) BedLoop() beep.Streamer {
	const fade = 2 * audio.Rate
	level := audio.Gain(underTalk) * s.musicVolume()
	talk := s.Pack.Music(pack.Talk, pack.Period, 0, level)
	ringing := s.Pack.Music(pack.Talk, pack.Period, 0, level)
	return beep.Seq(
		beep.Callback(func() { _, _ = io.CopyN(io.Discard, audio.PCM(ringing), pack.Period*audio.FrameBytes) }),
		beep.Take(fade, beep.Mix(
			effects.Transition(talk, fade, 0, 1, effects.TransitionLinear),
			effects.Transition(ringing, fade, 1, 0, effects.TransitionLinear),
		)),
		beep.Take(pack.Period-fade, talk),
	)
}
