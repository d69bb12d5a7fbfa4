package speech

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

// The engines.
const (
	Kokoro = "kokoro"
	Piper  = "piper"
	Espeak = "espeak-ng"
)

// HowToInstall names the command that installs an engine.
func HowToInstall(name string) phrase.Phrase {
	if name == Espeak {
		return phrase.New("install espeak-ng with your system's package manager")
	}
	return phrase.New(`run "deceivers pack engine %s"`, name)
}

var usualVoices = map[string]map[string]string{
	Kokoro: {
		"en": "bm_george",
		"es": "em_alex",
		"fr": "ff_siwis",
		"hi": "hm_omega",
		"it": "im_nicola",
		"pt": "pm_alex",
	},
	Piper: {
		"en": "en_US-john-medium",
		"es": "es_ES-davefx-medium",
		"de": "de_DE-thorsten-medium",
		"fr": "fr_FR-siwis-medium",
	},
}

// Choose picks what was asked for, or else the pack's voice, the inherited
// one, or the usual voice of the best engine that is present.
func Choose(ctx context.Context, engines Engines, p *pack.Pack, asked pack.Voice) (pack.Voice, error) {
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
		if name == Espeak {
			v.Name = language
		}
		for _, known := range []pack.Voice{p.InheritedVoice(), p.Voice} {
			if known.Engine == name || known.Engine == "" {
				v.Name = cmp.Or(known.Name, v.Name)
				v.Speed = cmp.Or(known.Speed, v.Speed)
			}
		}
		v.Name = cmp.Or(asked.Name, v.Name)
		present := name != "" && engines.Has(ctx, name)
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
		HowToInstall(cmp.Or(BetterEngine(p), Kokoro)),
		HowToInstall(Espeak),
	)
}

// BetterEngine is the best neural engine that has the pack's language, or "".
func BetterEngine(p *pack.Pack) string {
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
		return Espeak
	case strings.Contains(voice, "-"):
		return Piper
	}
	return Kokoro
}
