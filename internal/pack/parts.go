package pack

import (
	"slices"
	"time"
	"unicode"

	"deceivers/internal/scene"
	"deceivers/internal/scripting"
)

// A Part is lines that are recorded together.
type Part string

// The parts, in the order that they matter.
const (
	NightPart     Part = "night"
	DayPart       Part = "day"
	GuidePart     Part = "guide"
	AbilitiesPart Part = "abilities" // for character sheets
	ExtrasPart    Part = "extras"    // remarks, the story and the lines around names
)

// Parts lists them.
var Parts = []Part{NightPart, DayPart, GuidePart, AbilitiesPart, ExtrasPart}

// TakesByPart gives every line to one part, with the takes that a person would record:
// the first, and any that the pack has itself.
func (p *Pack) TakesByPart(script *scripting.Script) map[Part][]Take {
	anyNight := script.Lines(string(scene.Night))
	usualNight := script.NightLines()
	day := script.DayLines()
	abilities := script.SheetLines()
	remarks := script.RemarkLines()
	partOf := func(t Take) Part {
		atNight := slices.Contains(anyNight, t.Line)
		switch {
		case p.IsExtra(t.Line), slices.Contains(remarks, t.Line):
			return ExtrasPart
		case atNight && (t.Own || slices.Contains(usualNight, t.Line)):
			return NightPart
		case slices.Contains(day, t.Line):
			return DayPart
		case atNight || slices.Contains(abilities, t.Line): // it takes a sheet to hear these
			return AbilitiesPart
		default:
			return GuidePart
		}
	}

	parts := map[Part][]Take{}
	for _, t := range p.AllTakes() {
		if t.Number > 1 && !t.Own && t.State == Inherited {
			continue
		}
		part := partOf(t)
		parts[part] = append(parts[part], t)
	}
	return parts
}

// SpeakingTime is about how long some words take to say.
func SpeakingTime(text string) time.Duration {
	d := 250 * time.Millisecond
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana), unicode.IsDigit(r):
			d += 190 * time.Millisecond
		case unicode.IsLetter(r):
			d += 72 * time.Millisecond
		case unicode.IsPunct(r):
			d += 60 * time.Millisecond
		}
	}
	return d
}
