package voice

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

const kokoro, piper, espeak = "kokoro", "piper", "espeak-ng"

// An engine turns words into a WAV file. The words reach it on its standard input.
type engine interface {
	speak(ctx context.Context, text string) ([]byte, error)
	close()
}

// Find returns the program that runs an engine, or "" when it is not installed.
func Find(ctx context.Context, name string) string {
	if name != espeak {
		return pythonFor(ctx, name)
	}
	path, err := exec.LookPath(espeak)
	if err != nil {
		return ""
	}
	return path
}

// HowToInstall names the command that installs an engine.
func HowToInstall(name string) phrase.Phrase {
	if name == espeak {
		return phrase.New("install espeak-ng with your system's package manager")
	}
	return phrase.New(`run "deceivers pack engine %s"`, name)
}

var usualVoices = map[string]map[string]string{
	kokoro: {
		"en": "bm_george",
		"es": "em_alex",
		"fr": "ff_siwis",
		"hi": "hm_omega",
		"it": "im_nicola",
		"pt": "pm_alex",
	},
	piper: {
		"en": "en_US-john-medium",
		"es": "es_ES-davefx-medium",
		"de": "de_DE-thorsten-medium",
		"fr": "fr_FR-siwis-medium",
	},
}

// choose picks what was asked for, or else the pack's voice, the inherited
// one, or the usual voice of the best engine that is present.
func choose(ctx context.Context, p *pack.Pack, asked pack.Voice) (pack.Voice, error) {
	if asked.Name != "" && !pack.VoiceName.MatchString(asked.Name) {
		return asked, problem.BadInput.Errorf("%q is not a voice's name: try bm_george or en_GB-cori-high", asked.Name)
	}
	candidates := slices.Insert(slices.Clone(pack.Engines), 0, p.Voice.Engine)
	if named := cmp.Or(asked.Engine, engineOf(asked.Name)); named != "" {
		candidates = []string{named}
	}
	language := p.BareLanguage()
	for _, name := range candidates {
		v := pack.Voice{Engine: name, Name: usualVoices[name][language]}
		if name == espeak {
			v.Name = language
		}
		for _, known := range []pack.Voice{p.InheritedVoice(), p.Voice} {
			if known.Engine == name || known.Engine == "" {
				v.Name = cmp.Or(known.Name, v.Name)
				v.Speed = cmp.Or(known.Speed, v.Speed)
			}
		}
		v.Name = cmp.Or(asked.Name, v.Name)
		present := name != "" && Find(ctx, name) != ""
		switch {
		case present && v.Name != "":
			return v, nil
		case len(candidates) > 1:
			continue
		case present:
			return v, problem.MissingTool.Errorf(
				"%s has no usual voice for the language %q: name one with --voice",
				name,
				p.Language,
			)
		default:
			return v, problem.MissingTool.Errorf("%s is not installed: %s", name, HowToInstall(name))
		}
	}
	return asked, problem.MissingTool.Errorf(
		"no speech engine for the language %q is installed: %s, or %s",
		p.Language,
		HowToInstall(cmp.Or(betterEngine(p), kokoro)),
		HowToInstall(espeak),
	)
}

// betterEngine is the best neural engine that has the pack's language, or "".
func betterEngine(p *pack.Pack) string {
	language := p.BareLanguage()
	for _, name := range pack.Engines {
		if usualVoices[name][language] != "" {
			return name
		}
	}
	return ""
}

// engineOf tells an engine by the shape of its voices' names.
func engineOf(voice string) string {
	switch {
	case voice == "":
		return ""
	case !strings.Contains(voice, "_"):
		return espeak
	case strings.Contains(voice, "-"):
		return piper
	}
	return kokoro
}

func start(ctx context.Context, v pack.Voice, model string) (engine, error) {
	if v.Engine == espeak {
		return espeakNG(v), nil
	}
	return startWorker(ctx, v, model)
}

type espeakNG pack.Voice

func (e espeakNG) speak(ctx context.Context, text string) ([]byte, error) {
	const wordsAMinute = 155
	speed := fmt.Sprint(int(wordsAMinute * cmp.Or(e.Speed, 1)))
	cmd := exec.CommandContext(ctx, espeak, "-b", "1", "-v", e.Name, "-s", speed, "--stdin", "--stdout")
	var stderr bytes.Buffer
	// [[ would start raw phonemes, and some builds drop the last byte that they read.
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(text, "[", "(") + "\n")
	cmd.Stderr = &stderr
	wav, err := cmd.Output()
	if err != nil && stderr.Len() > 0 {
		err = problem.MissingTool.Errorf("%s", words.Line(stderr.String()))
	}
	return wav, err
}

func (espeakNG) close() {}
