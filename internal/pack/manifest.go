package pack

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

const (
	format       = 2
	maxTakes     = 20
	maxLineRunes = 1000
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
	Voice    Voice

	format int
	roles  []yamlfile.Field
	lines  []written
}

// written is a line's own words, one entry a take.
type written struct {
	id    string
	takes []string
	extra bool
}

var lineID = regexp.MustCompile(`^[a-z0-9]+([._ -][a-z0-9]+)*$`)

func readManifest(top yamlfile.Value, builtIn []string) (m Manifest) {
	keys := []string{
		"format", "name", "about", "language", "credits", "extends", "ambience", "voice", "roles", "lines", "extras",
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
