package phone

import (
	"context"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/pack/speech"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
)

// A SpeakingSite is a [Site] that can run Kokoro and espeak-ng. Each call fails until the page has fetched them.
type SpeakingSite interface {
	speech.Model
	// Espeak gives a WAV file of some words.
	Espeak(language, text string) ([]byte, error)
}

// engines are a site's [speech.Engines].
type engines struct{ site SpeakingSite }

func enginesOf(site Site, c Catalogue) speech.Engines {
	if speaking, can := site.(SpeakingSite); can && c.Speaks {
		return engines{speaking}
	}
	return nil
}

func (engines) Has(_ context.Context, engine string) bool { return engine == speech.Kokoro }

func (e engines) Speak(ctx context.Context, v pack.Voice, text string) (audio.Clip, error) {
	if !slices.ContainsFunc(speech.Offers, func(o speech.Offer) bool { return o.Name == v.Name }) {
		return nil, problem.NotFound.Errorf("the site does not have the voice %s: choose another under The voice", v.Name)
	}
	return speech.WithKokoro(ctx, e.site, v, text)
}

func (e engines) Sketch(_ context.Context, p *pack.Pack, text string) (audio.Clip, error) {
	wav, err := e.site.Espeak(p.BareLanguage(), text)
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
