package speech_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

// A model spells a clause as itself, and gives the sounds that it is told to.
type model struct {
	asked  []string
	sounds []audio.Clip
}

func (*model) Phonemes(_ context.Context, _ string, clauses []string) (spelled []string, _ error) {
	for _, clause := range clauses {
		spelled = append(spelled, "(en)"+strings.ToLower(clause)+"\n")
	}
	return spelled, nil
}

func (m *model) Sound(_ context.Context, _ pack.Voice, phonemes string) (audio.Clip, error) {
	m.asked = append(m.asked, phonemes)
	if len(m.sounds) >= len(m.asked) {
		return m.sounds[len(m.asked)-1], nil
	}
	return tone(200, 0.2), nil
}

func tone(hz, seconds float64) audio.Clip {
	return audio.Small.Converted(testkit.Tone(hz, seconds, 0.2))
}

func quiet(seconds float64) audio.Clip { return make(audio.Clip, audio.Small.FramesIn(seconds)) }

func say(t *testing.T, m *model, voice, text string) (seconds float64) {
	said := testkit.Must(speech.WithKokoro(t.Context(), m, pack.Voice{Name: voice}, text))
	return float64(len(said)) / audio.Rate
}

func TestALineKeepsItsPunctuationAndIsSaidInParts(t *testing.T) {
	long := strings.Repeat("word ", 12) + "end."
	for _, c := range []struct{ voice, text, want string }{
		{"bm_george", `Ann said: "Take 1,000 or 2.5 [[now]]". Go!`, `["ann said: \"take 1,000 or 2.5 [[now]]\". go!"]`},
		{"bm_george", "One... Two... Point!", `["one." "two." "point!"]`},
		{"em_alex", "¿Quién es? Nadie. Mira, ahí.", `["¿quién es?" "nadie." "mira, ahí."]`},
		{"bm_george", long + " " + long, fmt.Sprintf("[%q %[1]q]", long)},
		{"bm_george", strings.Repeat("x", 120), fmt.Sprintf("[%q %[1]q]", strings.Repeat("x", 60))},
	} {
		m := &model{}
		say(t, m, c.voice, c.text)
		if got := fmt.Sprintf("%q", m.asked); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	_, err := speech.WithKokoro(t.Context(), &model{}, pack.Voice{Name: "bm_george"}, "?!")
	testkit.Refused(t, err, "no word")
}

func TestANameIsCutFromASentenceAtItsPause(t *testing.T) {
	m := &model{sounds: []audio.Clip{tone(200, 0.5), slices.Concat(tone(200, 0.45), quiet(0.05), tone(200, 1))}}
	if got := say(t, m, "bm_george", "Ann,"); got < 0.6 || got > 0.7 || m.asked[1] != "ann, time we were away." {
		t.Errorf("%.2f s, of %q", got, m.asked)
	}
}

func TestAVowelAfterALastHissIsCutOff(t *testing.T) {
	word := slices.Concat(tone(200, 0.3), tone(6000, 0.1))
	for _, c := range []struct {
		text  string
		sound audio.Clip
		want  float64
	}{
		{"Thief.", slices.Concat(word, tone(200, 0.1)), 0.61},
		{"Thief.", slices.Concat(word, tone(200, 0.3)), 0.7}, // which is too long to be an extra one
		{"Thiefer.", slices.Concat(word, tone(200, 0.1)), 0.5},
	} {
		if got := say(t, &model{sounds: []audio.Clip{c.sound}}, "bm_george", c.text); math.Abs(got-c.want) > 0.025 {
			t.Errorf("%s takes %.2f s, not %.2f", c.text, got, c.want)
		}
	}
}
