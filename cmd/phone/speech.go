//go:build js && wasm

package main

import (
	"cmp"
	"context"
	"syscall/js"

	"deceivers/internal/author/onphone"
	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
)

var _ onphone.SpeakingSite = site{}

// askEngine makes one of the calls of pages/phone/speech-worker.js.
func askEngine(request map[string]any) (js.Value, error) {
	return await(browser.Call("speak", asJSON(request)))
}

func (site) Phonemes(_ context.Context, language string, clauses []string) (phonemes []string, _ error) {
	answer, err := askEngine(map[string]any{"do": "phonemes", "language": language, "clauses": clauses})
	if err == nil {
		err = fromJSON(answer, &phonemes)
	}
	return phonemes, err
}

func (site) Sound(_ context.Context, v pack.Voice, phonemes string) (audio.Clip, error) {
	pcm, err := askEngine(
		map[string]any{"do": "sound", "voice": v.Name, "speed": cmp.Or(v.Speed, 1), "phonemes": phonemes},
	)
	if err != nil {
		return nil, err
	}
	return audio.FromPCM(fromJS(pcm)), nil
}

func (site) Espeak(language, text string) ([]byte, error) {
	text, speed := speech.ForEspeak(text, 1)
	wav, err := askEngine(map[string]any{"do": "espeak", "language": language, "text": text, "speed": speed})
	if err != nil {
		return nil, err
	}
	return fromJS(wav), nil
}
