package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

const (
	format       = 3
	maxTakes     = 20
	maxLineRunes = 1000

	maxNameRunes     = 60
	mostReplacements = 100
	mostPlayers      = 200
)

// Engines lists the speech engines, best first.
var Engines = []string{"kokoro", "piper", "espeak-ng"}

// A Voice is a synthetic speaker.
type Voice struct {
	Engine string
	Name   string
	Speed  float64
}

func (v Voice) String() string {
	return v.Engine + " " + v.Name + " " + strconv.FormatFloat(cmp.Or(v.Speed, 1), 'g', -1, 64)
}

// VoiceName matches a speaker's name, which is never a path or an option.
var VoiceName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_+-]{0,63}$`)

// A Manifest is what pack.yaml says.
type Manifest struct {
	Name     string
	About    string
	Language string
	Credits  string
	Extends  string
	Ambience string
	Score    Score
	Voice    Voice

	Players []string           // whose names it is to say
	SayAs   words.Replacements // spellings for a synthetic voice
	Words   words.Replacements // in place of the screens' own

	format int
	roles  []yamlfile.Field
	lines  []written
}

// Format is the one that pack.yaml says it has, or 0.
func (m Manifest) Format() int { return m.format }

// written is a line's own words, one entry a take.
type written struct {
	id    string
	takes []string
	extra bool
}

var lineID = regexp.MustCompile(`^[a-z0-9]+([._ -][a-z0-9]+)*$`)

func readManifest(top yamlfile.Value, builtIn []string) (m Manifest) {
	keys := []string{
		"format", "name", "about", "language", "credits", "extends", "ambience", "music", "voice",
		"roles", "words", "names", "say-as", "lines", "extras",
	}
	for _, f := range top.Fields(keys...) {
		if f.Value.IsEmpty() {
			continue
		}
		switch f.Name {
		case "format":
			number, _ := strconv.ParseFloat(f.Value.Text(), 64) // the reader has checked it
			m.format = int(number)
		case "name":
			m.Name = f.Value.Text()
		case "about":
			m.About = f.Value.Text()
		case "credits":
			var credits []string
			for _, item := range f.Value.Items() {
				credits = append(credits, item.Text())
			}
			m.Credits = strings.Join(credits, "; ")
		case "language":
			tag, err := language.Parse(f.Value.Text())
			if err != nil {
				f.Value.Fail("expected a language code, such as en, es or pt-BR")
			}
			m.Language = tag.String()
		case "extends":
			m.Extends = yamlfile.Choose(f.Value, phrase.New("built-in pack"), builtIn)
		case "ambience":
			m.Ambience = f.Value.Text()
		case "voice":
			m.Voice = readVoice(f.Value)
		case "music":
			m.Score = yamlfile.Choose(f.Value, phrase.New("music"), Scores)
		case "words":
			m.Words = readReplacements(f.Value)
		case "say-as":
			m.SayAs = readReplacements(f.Value)
		case "names":
			m.Players = readPlayers(f.Value)
		case "roles":
			m.roles = f.Value.Fields()
		case "lines", "extras":
			for _, line := range f.Value.Fields() {
				if w, ok := readLine(line); ok {
					w.extra = f.Name == "extras"
					m.lines = append(m.lines, w)
				}
			}
		}
	}
	return m
}

func readVoice(v yamlfile.Value) (voice Voice) {
	for _, f := range v.Fields("engine", "name", "speed") {
		switch f.Name {
		case "engine":
			voice.Engine = yamlfile.Choose(f.Value, phrase.New("engine"), Engines)
		case "name":
			voice.Name = f.Value.Text()
			if !VoiceName.MatchString(voice.Name) {
				f.Value.Fail("expected a voice's name, such as bm_george or en_GB-cori-high")
			}
		case "speed":
			speed, err := strconv.ParseFloat(strings.Replace(f.Value.Text(), ",", ".", 1), 64)
			voice.Speed = speed
			if err != nil || !(speed >= 0.5 && speed <= 2) {
				f.Value.Fail("expected a speed from 0.5 to 2")
			}
		}
	}
	if voice.Name != "" && voice.Engine == "" {
		v.Fail("say which engine has this voice: add engine: %s", phrase.Or(Engines))
	}
	return voice
}

func readReplacements(v yamlfile.Value) (all words.Replacements) {
	for _, f := range v.Fields() {
		r := words.Replacement{Old: f.Key.Text(), New: f.Value.Text()}
		switch {
		case len(all) == mostReplacements:
			f.Key.Fail("more than %d words: that is the limit", mostReplacements)
			return all
		case r.New == "":
			f.Key.Fail("say what goes in the place of %q", r.Old)
		case utf8.RuneCountInString(r.Old) < 2, utf8.RuneCountInString(r.Old+r.New) > 2*maxNameRunes:
			f.Key.Fail("expected a word or a name, of 2 to %d characters", maxNameRunes)
		default:
			all = append(all, r)
		}
	}
	return all
}

// readPlayers takes only what can be a file's name anywhere.
func readPlayers(v yamlfile.Value) (names []string) {
	isOdd := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) && !strings.ContainsRune(" '’-", r) }
	for _, item := range v.Items() {
		name := item.Text()
		isListed := slices.ContainsFunc(names, func(other string) bool { return words.Key(other) == words.Key(name) })
		switch {
		case len(names) == mostPlayers:
			item.Fail("more than %d names: that is the limit", mostPlayers)
			return names
		case Slug(name) == "", strings.ContainsFunc(name, isOdd), utf8.RuneCountInString(name) > maxNameRunes:
			item.Fail("%q cannot be said as a name: use up to %d letters", name, maxNameRunes)
		case !isListed:
			names = append(names, name)
		}
	}
	return names
}

func readLine(f yamlfile.Field) (written, bool) {
	w := written{id: f.Name}
	switch id, take := splitTake(f.Name); {
	case !lineID.MatchString(f.Name) || len(f.Name) > 80:
		f.Key.Fail("a line's id is made of letters, digits, dots and dashes, like killer.wake")
		return w, false
	case take > 0:
		f.Key.Fail(`an id cannot end in a number: list every take under %s, each after "- "`, id)
		return w, false
	}
	for _, item := range f.Value.Items() {
		text := item.Prose()
		if utf8.RuneCountInString(text) > maxLineRunes {
			item.Fail("more than %d characters: that is the limit for a line", maxLineRunes)
		}
		w.takes = append(w.takes, text)
	}
	if len(w.takes) == 0 || len(w.takes) > maxTakes {
		f.Key.Fail("a line needs words, in at most %d takes", maxTakes)
		return w, false
	}
	return w, true
}

// splitTake parts "Killer_Wake.2" into its line's key and its take, which is 0 when none is named.
func splitTake(name string) (string, int) {
	key := words.Key(name)
	if i := strings.LastIndexByte(key, '.'); i >= 0 {
		if take, err := strconv.Atoi(key[i+1:]); err == nil && take > 0 {
			return key[:i], take
		}
	}
	return key, 0
}
