package onphone

import (
	"context"
	"slices"

	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/ui/phone"
)

// A SpeakingSite is a [phone.Site] that can run Kokoro and espeak-ng. Each call fails until the page has fetched them.
type SpeakingSite interface {
	speech.Model
	// Espeak gives a WAV file of some words.
	Espeak(language, text string) ([]byte, error)
}

// engines are a site's [speech.Engines]. The studio calls them one at a time.
type engines struct {
	SpeakingSite
	spelled map[clause]string
}

type clause struct{ language, text string }

func enginesOf(site phone.Site, c phone.Catalogue) speech.Engines {
	if speaking, can := site.(SpeakingSite); can && c.Speaks {
		return engines{SpeakingSite: speaking, spelled: map[clause]string{}}
	}
	return nil
}

func (engines) Has(_ context.Context, engine string) bool { return engine == speech.Kokoro }

// Expect runs espeak-ng once, and before the model is loaded. A run is slow to start, and takes 100 MB.
func (e engines) Expect(ctx context.Context, v pack.Voice, texts []string) {
	clear(e.spelled)
	language, clauses := speech.Clauses(v, texts)
	phonemes, _ := e.SpeakingSite.Phonemes(ctx, language, clauses) // each line asks again, and says what is wrong
	if len(phonemes) != len(clauses) {
		return
	}
	for i, text := range clauses {
		e.spelled[clause{language, text}] = phonemes[i]
	}
}

// Phonemes implements [speech.Model].
func (e engines) Phonemes(ctx context.Context, language string, clauses []string) (phonemes []string, _ error) {
	for _, text := range clauses {
		spelled, isKnown := e.spelled[clause{language, text}]
		if !isKnown {
			return e.SpeakingSite.Phonemes(ctx, language, clauses)
		}
		phonemes = append(phonemes, spelled)
	}
	return phonemes, nil
}

func (e engines) Speak(ctx context.Context, v pack.Voice, text string) (audio.Clip, error) {
	if !slices.ContainsFunc(speech.Offers, func(o speech.Offer) bool { return o.Name == v.Name }) {
		return nil, problem.NotFound.Errorf(
			"the site does not have the voice %s: choose another under The voice",
			v.Name,
		)
	}
	return speech.WithKokoro(ctx, e, v, text)
}

func (e engines) Sketch(_ context.Context, p *pack.Pack, text string) (audio.Clip, error) {
	wav, err := e.Espeak(p.BareLanguage(), text)
	if err != nil {
		return nil, err
	}
	recording, err := audio.Decode(wav, pack.LongestClip)
	return recording.Samples, err
}

func (engines) Encode(_ context.Context, said audio.Clip, _ bool) (data []byte, ext string, err error) {
	data, err = said.FLAC()
	return data, ".flac", err
}
