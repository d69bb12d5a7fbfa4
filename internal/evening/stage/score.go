package stage

import (
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/scene"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/mix"
	"deceivers/narrator"
	"deceivers/rules"
)

// The music's RMS levels, in dBFS.
const (
	underSpeech     = -42
	underNight      = -33
	underDiscussion = -39
	alone           = -26
)

// musicVolume is 0 for a table that wants only the voice.
func (s *Stage) musicVolume() float64 {
	if s.Ambience() == pack.NoAmbience || s.Settings.AmbienceVolume == 0 {
		return 0
	}
	return s.Settings.MusicVolume.Factor()
}

// pieceFor returns a scene's music, or "", and where it comes in.
func pieceFor(tl narrator.Timeline) (pack.Piece, narrator.Samples) {
	m := tl.Moment
	switch scene.ID(m.Scene) {
	case scene.Night:
		return nightPiece(m.Table.Round), 0
	case scene.Practice, scene.Story:
		return pack.FirstNight, 0
	case scene.Murder:
		return pack.Murder, 0
	case scene.Banished, scene.Taken:
		return pack.Banishment, 0
	}
	endsGame := m.Card != "" || scene.ID(m.Scene) == scene.Ending
	if !endsGame || m.Table.Phase != rules.Over {
		return "", 0
	}
	toll := slices.IndexFunc(tl.Cues, func(c narrator.Cue) bool { return c.Kind == narrator.Sound })
	if toll < 0 {
		return pack.Ending(m.Table.Winner), 0
	}
	return pack.Ending(m.Table.Winner), tl.Cues[toll].Start
}

func nightPiece(round int) pack.Piece {
	switch {
	case round > 2:
		return pack.LaterNights
	case round == 2:
		return pack.SecondNight
	default:
		return pack.FirstNight
	}
}

// score is nil for a scene with no music.
func (s *Stage) score(f audio.Format, tl narrator.Timeline) ambience.Backdrop {
	piece, start := pieceFor(tl)
	if piece == "" || s.musicVolume() == 0 {
		return nil
	}
	level := float64(alone)
	if piece.Loops() {
		level = underNight
	}
	music := s.Pack.Music(f, piece, 0, tl.Seed, audio.Gain(level)*s.musicVolume())
	gain := func(swell float64) float64 {
		speaking := max(1-swell/mix.Resting, 0)
		return audio.Gain((underSpeech - level) * speaking)
	}
	return ambience.Ducked(music.After(start), gain)
}
