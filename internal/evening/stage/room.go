package stage

import (
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/shaping"
	"deceivers/narrator"
)

func (s *Stage) noisy() bool { return s.Settings.Room == settings.Noisy }

// Limited keeps a sum of this stage's sounds within full scale. Only those for a noisy room need that.
func (s *Stage) Limited(f audio.Format, sum audio.Source) audio.Source {
	if !s.noisy() {
		return sum
	}
	return shaping.Limited(f, sum)
}

// musicAlone is [pack.Pack.Music] as the room needs it, where no timeline is mixed with it.
func (s *Stage) musicAlone(
	f audio.Format, piece pack.Piece, skip narrator.Samples, seed uint64, rms float64,
) audio.Source {
	if !s.noisy() {
		return s.Pack.Music(f, piece, skip, seed, rms)
	}
	// A filter that starts in the middle of a note clicks, so it is given a moment to settle.
	var early narrator.Samples
	if skip > audio.BlockTime {
		early = audio.BlockTime
	}
	return shaping.Cover(f, s.Pack.Music(f, piece, skip-early, seed, rms)).From(early)
}
