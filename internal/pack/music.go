package pack

import (
	"slices"
	"sync"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/generators"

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

// Music plays a piece at an RMS level, leaving out so many frames of its start.
func (p *Pack) Music(piece Piece, skip int, seed uint64, rms float64) beep.Streamer {
	own, found := p.music[string(piece)]
	for next := calmer[piece]; !found && next != ""; next = calmer[next] {
		own, found = p.music[string(next)]
	}
	switch {
	case !found && p.Base != nil:
		return p.Base.Music(piece, skip, seed, rms)
	case !found:
		return generators.Silence(0)
	case p.BuiltIn():
		return p.builtInMusic(own.Path, piece.Loops(), skip, rms)
	}
	loop, err := own.Open()
	switch {
	case err != nil:
		return audio.Blocks(func(*audio.Block) error { return err })
	case piece.Loops() && skip == 0:
		return loop.Forever(0, rms) // from its start
	case piece.Loops():
		return loop.Forever(seed, rms)
	}
	return loop.Once(narrator.Samples(skip).Duration(), rms)
}

// builtInMusic plays a built-in piece. It is decoded in the background, while a loop waits a moment to come in.
func (p *Pack) builtInMusic(name string, loops bool, skip int, rms float64) beep.Streamer {
	const entrance = audio.Rate / 2
	var gain float64
	decode := sync.OnceValues(func() (audio.Clip, error) {
		r, err := p.reader.Decode.Decode(p.Files.audio(name), LongestClip)
		gain = rms / r.Samples.RMS()
		return r.Samples, err
	})
	now := skip
	begun := false
	if loops {
		now -= entrance
	}
	return audio.Blocks(func(b *audio.Block) error {
		if !begun {
			begun = true
			go decode() //nolint:errcheck // it is asked again below
		}
		at := now
		now += audio.BlockSize
		if now <= 0 {
			return nil
		}
		clip, err := decode()
		if !loops {
			b.Add(clip, -at, gain, gain)
			return err
		}
		for round := max(at/Period-1, 0); round*Period < now; round++ {
			b.Add(clip, round*Period-at, gain, gain)
		}
		return err
	})
}
