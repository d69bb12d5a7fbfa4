package pack

import (
	"slices"

	"deceivers/internal/scene"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/mix"
	"deceivers/narrator"
	"deceivers/rules"
)

// The music's RMS levels, in dBFS.
const (
	underSpeech = -42
	underNight  = -33
	alone       = -26
)

// PieceFor returns a scene's music, or "", and where it comes in.
func PieceFor(tl narrator.Timeline) (Piece, narrator.Samples) {
	m := tl.Moment
	switch scene.ID(m.Scene) {
	case scene.Night:
		return nightPiece(m.Table.Round), 0
	case scene.Practice, scene.Story:
		return FirstNight, 0
	case scene.Murder:
		return Murder, 0
	case scene.Banished, scene.Taken:
		return Banishment, 0
	}
	endsGame := m.Card != "" || scene.ID(m.Scene) == scene.Ending
	if !endsGame || m.Table.Phase != rules.Over {
		return "", 0
	}
	toll := slices.IndexFunc(tl.Cues, func(c narrator.Cue) bool { return c.Kind == narrator.Sound })
	if toll < 0 {
		return Ending(m.Table.Winner), 0
	}
	return Ending(m.Table.Winner), tl.Cues[toll].Start
}

func nightPiece(round int) Piece {
	switch {
	case round > 2:
		return LaterNights
	case round == 2:
		return SecondNight
	default:
		return FirstNight
	}
}

// score is nil for a scene with no music.
func (p *Performer) score(f audio.Format, tl narrator.Timeline) ambience.Backdrop {
	piece, start := PieceFor(tl)
	if piece == "" || p.mixing.HeardMusic() == 0 {
		return nil
	}
	level := float64(alone)
	if piece.Loops() {
		level = underNight
	}
	music := p.pack.Music(f, piece, 0, tl.Seed, audio.Gain(level)*p.mixing.HeardMusic())
	gain := func(swell float64) float64 {
		speaking := max(1-swell/mix.Resting, 0)
		return audio.Gain((underSpeech - level) * speaking)
	}
	return ambience.Ducked(music.After(start), gain)
}
