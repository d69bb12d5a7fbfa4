package split

import (
	"cmp"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
)

func sameWords(a, b Line) bool { return pack.WordsOnly(a.Text) == pack.WordsOnly(b.Text) }

// synthesised finds a line's words among a pack's synthetic clips, or those that it inherits.
func synthesised(p *pack.Pack, line Line) *pack.Clip {
	for _, t := range slices.Concat(p.Spoken(line.ID), cmp.Or(p.Base, p).Spoken(line.ID)) {
		if t.Clip.Generated() && sameWords(Line{Text: t.Clip.Made.Words}, line) {
			return t.Clip
		}
	}
	return nil
}

// sayings has each line's sounds in a synthetic voice, or nil. The reader is learned best against a single voice,
// so if any line has to be sketched, all are tried.
func sayings(p *pack.Pack, lines []Line, sketch Sketcher) [][]sound {
	all := make([][]sound, len(lines))
	hasEngine := true
	needsSketches := slices.ContainsFunc(lines, func(l Line) bool { return synthesised(p, l) == nil })
	for i, line := range lines {
		var said audio.Clip
		if needsSketches && hasEngine {
			var err error
			said, err = sketch(p.SayAs.In(line.Text))
			hasEngine = err == nil || i > 0 // a later failure is only that line's
		}
		if clip := synthesised(p, line); said == nil && clip != nil {
			said, _ = clip.Samples() // without it the line is unsure
		}
		all[i] = hearAlone(said).sounds
	}
	return all
}

// modelsOf returns a model of each line, and the voice that they are in. One with no sound to go by has only a length.
func modelsOf(p *pack.Pack, lines []Line, sketch Sketcher) ([]model, *voice) {
	sounds := sayings(p, lines, sketch)
	normalise(sounds...)
	synthetic := sortIntoKinds(slices.Concat(sounds...))
	models := make([]model, len(lines))
	for i, line := range lines {
		for _, s := range sounds[i] {
			models[i] = append(models[i], synthetic.nearest(&s))
		}
		if models[i] == nil {
			models[i] = slices.Repeat(model{anyKind}, int(pack.SpeakingTime(line.Text)*4/5/frame))
		}
	}
	return models, synthetic
}
