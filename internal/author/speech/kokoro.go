package speech

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
)

// A Model is Kokoro's two halves, wherever they run.
type Model interface {
	// Phonemes has espeak-ng spell each clause in IPA. A clause has no punctuation.
	Phonemes(ctx context.Context, language string, clauses []string) ([]string, error)
	// Sound says some phonemes, at the rate of [audio.Small]. It passes over signs that it does not know.
	Sound(ctx context.Context, v pack.Voice, phonemes string) (audio.Clip, error)
}

// mostPhonemes are said at once. The model takes 509, but its memory grows with them, and a browser's never shrinks.
const mostPhonemes = 80

// sequels follow a name. Alone it ends oddly, so it is cut from a sentence, which goes on with just one stop to cut at.
var sequels = map[string]string{"en": " time we were away.", "es": " toma una mano llena."}

// A narration is the saying of one line.
type narration struct {
	Model
	ctx      context.Context
	voice    pack.Voice
	language string // such as en-gb
}

// WithKokoro says some words.
func WithKokoro(ctx context.Context, m Model, v pack.Voice, text string) (audio.Clip, error) {
	language, known := kokoroLanguages[v.Name[0]]
	if !known {
		return nil, problem.BadInput.Errorf(
			"%s is not a Kokoro voice that can be used: try bm_george or af_heart",
			v.Name,
		)
	}
	n := narration{Model: m, ctx: ctx, voice: v, language: language}
	say := n.line
	if n.isName(text) {
		say = n.name
	}
	said, err := say(text)
	if err != nil {
		return nil, err
	}
	return audio.Resampled(said, rate), nil
}

// Clauses lists what [WithKokoro] will ask the phonemes of for some texts, and in which language.
func Clauses(v pack.Voice, texts []string) (language string, clauses []string) {
	n := narration{language: kokoroLanguages[v.Name[0]]}
	for _, text := range texts {
		if n.isName(text) {
			text += n.sequel()
		}
		clauses = append(clauses, clausesOf(text)...)
	}
	return n.language, clauses
}

func (n narration) sequel() string { return sequels[strings.Split(n.language, "-")[0]] }

func (n narration) isName(text string) bool { return strings.HasSuffix(text, ",") && n.sequel() != "" }

func (n narration) isEnglish() bool { return strings.HasPrefix(n.language, "en") }

func (n narration) name(text string) (audio.Clip, error) {
	spelled, err := n.spell(strings.TrimSuffix(text, ","), text+n.sequel())
	if err != nil {
		return nil, err
	}
	alone, err := n.sound(spelled[0])
	if err != nil {
		return nil, err
	}
	whole, err := n.sound(spelled[1])
	if err != nil {
		return nil, err
	}
	return opening(whole, alone), nil
}

func (n narration) line(text string) (said audio.Clip, _ error) {
	parts := n.parts(text)
	var plain []string
	for _, part := range parts {
		plain = append(plain, strings.ReplaceAll(part, "...", "."))
	}
	spelled, err := n.spell(plain...)
	if err != nil {
		return nil, err
	}
	for i, phonemes := range spelled {
		part, err := n.sound(phonemes)
		if err != nil {
			return nil, err
		}
		if n.isEnglish() && getsExtraVowel(phonemes) {
			part = withoutExtraVowel(part)
		}
		said = append(said, part...)
		if strings.HasSuffix(parts[i], "...") {
			said = append(said, breath()...)
		}
	}
	return said, nil
}

// parts are said one by one. Only the English voices pause at a full stop by themselves.
func (n narration) parts(text string) []string {
	stops := []string{"..."}
	if !n.isEnglish() {
		stops = []string{".", "!", "?"}
	}
	for _, stop := range stops {
		text = strings.ReplaceAll(text, stop+" ", stop+"\n")
	}
	return strings.Split(text, "\n")
}

// sound says phonemes of any length.
func (n narration) sound(phonemes string) (audio.Clip, error) {
	if utf8.RuneCountInString(phonemes) <= mostPhonemes {
		return n.Sound(n.ctx, n.voice, phonemes)
	}
	before, after := halves(phonemes)
	first, err := n.sound(before)
	if err != nil {
		return nil, err
	}
	second, err := n.sound(after)
	return joined(first, second), err
}

// halves parts phonemes at the strongest stop, and of those the nearest to the middle.
func halves(phonemes string) (before, after string) {
	runes := []rune(phonemes)
	middle := len(runes) / 2
	for _, stops := range []string{".!?…", ";:—,", ""} {
		for off := range middle * 4 / 5 {
			for _, at := range []int{middle + off, middle - off} {
				if runes[at] == ' ' && (stops == "" || strings.ContainsRune(stops, runes[at-1])) {
					return string(runes[:at]), string(runes[at+1:])
				}
			}
		}
	}
	return string(runes[:middle]), string(runes[middle:])
}

// punctuation is heard by the model, and would be dropped by espeak-ng.
const punctuation = `;:,.!?¡¿—…"«»“”(){}[]`

// switchOfLanguage is how espeak-ng marks a foreign word.
var switchOfLanguage = regexp.MustCompile(`\([a-z-]+\)`)

// spell gives each text in phonemes, with its punctuation.
func (n narration) spell(texts ...string) (spelled []string, _ error) {
	var clauses []string
	for _, text := range texts {
		clauses = append(clauses, clausesOf(text)...)
	}
	if len(clauses) == 0 {
		return nil, problem.BadInput.Errorf("there is no word in that to say")
	}
	phonemes, err := n.Phonemes(n.ctx, n.language, clauses)
	if err != nil {
		return nil, err
	}
	if len(phonemes) != len(clauses) {
		return nil, problem.BadInput.Errorf("those words could not be spelled out: try writing them another way")
	}
	for _, text := range texts {
		whole := pieces(text)
		for i, piece := range whole {
			if !isBetweenClauses(piece) {
				whole[i] = strings.Join(strings.Fields(switchOfLanguage.ReplaceAllString(phonemes[0], "")), " ")
				phonemes = phonemes[1:]
			}
		}
		spelled = append(spelled, strings.Join(whole, ""))
	}
	return spelled, nil
}

func clausesOf(text string) []string { return slices.DeleteFunc(pieces(text), isBetweenClauses) }

func isBetweenClauses(piece string) bool { return strings.Trim(piece, punctuation+" ") == "" }

// pieces cuts a text into clauses and what lies between them. The point or comma of a number stays in it.
func pieces(text string) (all []string) {
	runes := []rune(text)
	isDigit := func(i int) bool { return i >= 0 && i < len(runes) && unicode.IsDigit(runes[i]) }
	start := 0
	add := func(end int) {
		piece := string(runes[start:end])
		clause := strings.TrimSpace(piece)
		before, after, _ := strings.Cut(piece, clause)
		all = append(all, before, clause, after)
	}
	for i, r := range runes {
		if strings.ContainsRune(punctuation, r) && (!isDigit(i-1) || !isDigit(i+1)) {
			add(i)
			all = append(all, string(r))
			start = i + 1
		}
	}
	add(len(runes))
	return all
}
