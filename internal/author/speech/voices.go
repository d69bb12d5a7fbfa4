package speech

import (
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
)

// An Offer is one of Kokoro's voices that can be chosen by ear. The site's engine has just these.
type Offer struct {
	pack.Voice
	About phrase.Phrase
}

func offer(name string, about phrase.Phrase) Offer {
	return Offer{Voice: pack.Voice{Engine: Kokoro, Name: name}, About: about}
}

var (
	britishMan    = phrase.New("a British man")
	britishWoman  = phrase.New("a British woman")
	americanMan   = phrase.New("an American man")
	americanWoman = phrase.New("an American woman")
)

// Offers lists them.
var Offers = []Offer{
	offer("bm_george", britishMan),
	offer("bm_fable", britishMan),
	offer("bf_emma", britishWoman),
	offer("bf_isabella", britishWoman),
	offer("am_michael", americanMan),
	offer("am_fenrir", americanMan),
	offer("af_heart", americanWoman),
	offer("af_bella", americanWoman),
	offer("em_alex", phrase.New("a man")),
	offer("em_santa", phrase.New("an older man")),
	offer("ef_dora", phrase.New("a woman")),
}

// kokoroLanguages go by a voice's first letter, and are named as espeak-ng has them.
var kokoroLanguages = map[byte]string{
	'a': "en-us",
	'b': "en-gb",
	'e': "es",
	'f': "fr-fr",
	'h': "hi",
	'i': "it",
	'p': "pt-br",
}

// Speaks reports whether the voice is of a language, such as "en".
func (o Offer) Speaks(language string) bool {
	own, _, _ := strings.Cut(kokoroLanguages[o.Name[0]], "-")
	return own == language
}

// Title is what people call the voice.
func (o Offer) Title() string { return strings.ToUpper(o.Name[3:4]) + o.Name[4:] }
