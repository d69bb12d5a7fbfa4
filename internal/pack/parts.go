package pack

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"deceivers/narrator"
	"deceivers/rules"
)

// A Part is lines that are recorded together.
type Part string

// The parts, in the order that they matter.
const (
	NightPart     Part = "night"
	DayPart       Part = "day"
	GuidePart     Part = "guide"
	AbilitiesPart Part = "abilities" // for character sheets
)

// Parts lists them.
var Parts = []Part{NightPart, DayPart, GuidePart, AbilitiesPart}

var dayScenes = []string{
	"murder", "no-murder", "one-minute-left", "ten-seconds-left", "time-up", "count",
	"banished", "skipped", "split", "spared", "taken", "banished-card", "victim-card", "left",
}

// TakesByPart gives every line to one part, with the takes that a person would record: the first, and any that the pack has itself.
func (p *Pack) TakesByPart(script *narrator.Script) map[Part][]Take {
	night := script.Lines(string(rules.Night))
	day := script.Lines(dayScenes...)
	abilities := script.SheetLines()
	parts := map[Part][]Take{}
	for _, t := range p.AllTakes() {
		part := GuidePart
		switch {
		case t.Number > 1 && !t.Own && t.State == Inherited:
			continue
		case strings.HasPrefix(t.Line, "dusk.skull.open") && !t.Own: // no option leads to these
			part = AbilitiesPart
		case slices.Contains(night, t.Line):
			part = NightPart
		case slices.Contains(day, t.Line):
			part = DayPart
		case slices.Contains(abilities, t.Line):
			part = AbilitiesPart
		}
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
