package pack

import (
	"slices"
	"sync"

	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Piece is a part of the score, and the name of its file in music/.
type Piece string

// The pieces.
const (
	FirstNight  Piece = "night"
	SecondNight Piece = "night-tense"
	LaterNights Piece = "night-dread"
	Talk        Piece = "discussion"
	Hurry       Piece = "hurry" // the timer's last half minute
	Murder      Piece = "murder"
	Banishment  Piece = "banishment"
)

// Ending is the piece for a side's win.
func Ending(side rules.Side) Piece { return Piece("ending-" + side) }

// Pieces lists them all.
func Pieces() []Piece {
	all := []Piece{FirstNight, SecondNight, LaterNights, Talk, Hurry, Murder, Banishment}
	for _, side := range rules.Sides() {
		all = append(all, Ending(side))
	}
	return all
}

// Loops reports whether the piece goes on for as long as it is wanted.
func (p Piece) Loops() bool {
	return p == FirstNight || p == SecondNight || p == LaterNights || p == Talk
}

// A Score is a way to use the built-in music. A pack's own pieces are played under any.
type Score string

// The scores.
const (
	UsualScore Score = "usual"
	CalmScore  Score = "calm" // the discussion's piece at night too, and none at a murder or a banishment
	NoScore    Score = "none"
)

// Scores lists them.
var Scores = []Score{UsualScore, CalmScore, NoScore}

// inPlaceOf returns the built-in piece that is played for another, or "".
func (s Score) inPlaceOf(piece Piece) Piece {
	switch {
	case s == NoScore, s == CalmScore && (piece == Murder || piece == Banishment):
		return ""
	case s == CalmScore && piece.Loops():
		return Talk
	case s == CalmScore && piece != Hurry:
		return Ending(rules.GuestSide)
	}
	return piece
}

// Period is how often a built-in piece loops. Its file is longer, and rings on into the next time round.
const Period = 32 * audio.Rate

// A pack's own piece does for the tenser ones that it lacks, so that two scores are not mixed.
var calmer = map[Piece]Piece{LaterNights: SecondNight, SecondNight: FirstNight}

func (p *Pack) findMusic() {
	p.music = map[string]Loop{}
	for id, name := range p.named("music") {
		if slices.Contains(Pieces(), Piece(id)) {
			p.music[id] = p.newLoop(id, name)
		} else {
			unused := Fault{Kind: UnusedFile, File: name}
			p.note(unused.Saying("%s is unused, since no piece has that name: %s", name, words.Suggest(id, Pieces())))
		}
	}
}

// OwnMusic lists the pieces that a user's pack brings, by name.
func (p *Pack) OwnMusic() []Loop {
	if p.BuiltIn() {
		return nil
	}
	return byName(p.music)
}

// piece finds the recording that is played for a piece, and the pack that has it, which is nil for none.
func (p *Pack) piece(piece Piece) (*Pack, Loop) {
	for next := piece; next != ""; next = calmer[next] {
		if own, found := p.music[string(next)]; found {
			return p, own
		}
	}
	if p.Base == nil {
		return nil, Loop{}
	}
	return p.Base.piece(p.Score.inPlaceOf(piece))
}

// Music plays a piece at an RMS level, leaving out so much of its start.
func (p *Pack) Music(f audio.Format, piece Piece, skip narrator.Samples, seed uint64, rms float64) audio.Source {
	owner, recording := p.piece(piece)
	switch {
	case owner == nil:
		return audio.Silence
	case owner.BuiltIn():
		return builtInMusic(f, owner.musicSound(recording), piece.Loops(), skip, rms)
	}
	loop, err := recording.Open()
	switch {
	case err != nil:
		return audio.Failing(err)
	case piece.Loops() && skip == 0:
		return loop.Forever(f, 0, rms) // from its start
	case piece.Loops():
		return loop.Forever(f, seed, rms)
	}
	return loop.Once(f, skip.Duration(), rms)
}

// musicSound is a built-in piece, which is short enough to be decoded whole.
func (p *Pack) musicSound(piece Loop) sound {
	decode := func(f audio.Format, open audio.Decoder) (audio.Clip, error) {
		r, err := open.DecodeFor(f, p.Files.audio(piece.Path), LongestClip)
		return r.Samples, err
	}
	return sound{pack: p, file: piece.Path, decode: decode}
}

// builtInMusic plays a built-in piece. It is decoded in the background, while a loop waits a moment to come in.
func builtInMusic(f audio.Format, music sound, loops bool, skip narrator.Samples, rms float64) audio.Source {
	const entrance = audio.Rate / 2
	var gain float64
	decode := sync.OnceValues(func() (audio.Clip, error) {
		clip, err := music.samples(f)
		gain = rms / clip.RMS()
		return clip, err
	})
	now := skip
	begun := false
	if loops {
		now -= entrance
	}
	return func(b *audio.Block) error {
		if !begun {
			begun = true
			go decode() //nolint:errcheck // it is asked again below
		}
		at := now
		now += audio.BlockTime
		if now <= 0 {
			return nil
		}
		clip, err := decode()
		if !loops {
			b.Add(clip, -f.Frames(at), gain, gain)
			return err
		}
		for round := max(at/Period-1, 0); round*Period < now; round++ {
			b.Add(clip, f.Frames(round*Period)-f.Frames(at), gain, gain)
		}
		return err
	}
}
