package studio

import (
	"fmt"
	"math"

	"deceivers/internal/author/split"
)

// These are in seconds.
const (
	shortestCut = 0.2
	guessedCut  = 2.0 // is where correcting starts from, for a line that was not found
	nearby      = 8.0 // speech this close to a cut may be its line
)

// nudges are the steps by which either end of a cut can be moved.
var nudges = []float64{-1, -0.2, 0.2, 1}

// A span is a stretch of the long recording, in seconds.
type span struct{ start, end float64 }

func spanOf(cut split.Cut) span { return span{start: cut.Start, end: cut.End} }

// span starts no earlier than the recording, and ends no earlier than it starts.
func (t Tap) span() span {
	start := max(t.Start, 0)
	return span{start: start, end: max(t.End, start)}
}

func (s span) isEmpty() bool { return s.end <= s.start }

func (s span) orGuess() span {
	if s.isEmpty() {
		s.end = s.start + guessedCut
	}
	return s
}

func (s span) startMoved(by float64) span {
	latest := s.end - shortestCut
	s.start = max(min(s.start+by, latest), 0)
	return s
}

func (s span) endMoved(by float64) span {
	s.end = max(s.end+by, s.start+shortestCut)
	return s
}

func (s span) isNear(other span) bool {
	return other.end > s.start-nearby && other.start < s.end+nearby
}

// clock reads as 1:05.3.
func clock(seconds float64) string {
	tenths := int(math.Round(seconds * 10))
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// signed reads as +1 or −0.2.
func signed(seconds float64) string {
	if seconds < 0 {
		return fmt.Sprintf("−%g", -seconds)
	}
	return fmt.Sprintf("+%g", seconds)
}
