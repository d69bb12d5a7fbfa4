package speech

import (
	"cmp"
	"strconv"
	"strings"
)

// ForEspeak returns what to give espeak-ng, as a program or in a browser, to say some words at a voice's speed.
func ForEspeak(text string, speed float64) (safeText, wordsAMinute string) {
	const usualPace = 155
	safeText = strings.ReplaceAll(text, "[", "(") // [[ would start raw phonemes
	return safeText, strconv.Itoa(int(usualPace * cmp.Or(speed, 1)))
}
