package pack

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A Name is a recording of a player's name: one of the pack's own in names/, or else one from its book.
type Name struct {
	Key    string // finds it again
	Length narrator.Samples
	IsSure bool // otherwise it is only spelled nearly alike
}

const namesFolder = "names/"

// PlayerTakes has a take for each of the pack's [Manifest.Players]. One that the book says is Inherited.
// None has to be recorded for the pack to play.
func (p *Pack) PlayerTakes() (takes []Take) {
	for _, name := range p.Players {
		t := Take{Line: namesFolder + name, Number: 1, Words: name + ",", Own: true, Clip: p.names[words.Key(name)]}
		inBook, isKnown := p.findWord(name)
		switch {
		case t.Clip != nil && t.Clip.Generated():
			t.State = Generated
		case t.Clip != nil:
			t.State = Recorded
		case isKnown && inBook.IsSure && p.SayAs.In(name) == name:
			t.State = Inherited
			t.Own = false
		default:
			t.State = Missing
		}
		takes = append(takes, t)
	}
	return takes
}

// Player returns the name that such a take says.
func (t Take) Player() string { return strings.TrimPrefix(t.Line, namesFolder) }

func (p *Pack) findNames() {
	p.names = map[string]*Clip{}
	for id, file := range p.named("names") {
		p.names[words.Key(id)] = p.newClip(file, speech)
	}
	p.findBook()
}

// between joins the keys of a name that is said a word at a time. No file's name has it.
const between = "/"

// FindName finds a spelling in any case. One of two words that it has only apart, such as Tom H, is said so.
func (p *Pack) FindName(spelling string) (Name, bool) {
	parts := words.OfName(spelling)
	if whole, found := p.findWord(spelling); found || len(parts) != 2 {
		return whole, found
	}
	first, hasFirst := p.findWord(parts[0])
	second, hasSecond := p.findWord(parts[1])
	return Name{
		Key:    first.Key + between + second.Key,
		Length: first.Length + second.Length,
		IsSure: first.IsSure && second.IsSure,
	}, hasFirst && hasSecond
}

func (p *Pack) findWord(spelling string) (Name, bool) {
	if own := p.names[words.Key(spelling)]; own != nil {
		m, err := own.Measure()
		return Name{Key: words.Key(spelling), Length: m.Length, IsSure: true}, err == nil
	}
	key, isSure := p.book().find(spelling)
	return Name{Key: key, Length: p.book().bySpelling[key].length(), IsSure: isSure}, key != "" && p.speaksBook()
}

// IsFirstName reports whether the book has a name, whether or not it is in this pack's voice.
func (p *Pack) IsFirstName(spelling string) bool {
	key, _ := p.book().find(spelling)
	return utf8.RuneCountInString(key) > 1 // it has the letters too
}

// SoundOf is the same for two spellings that are known to sound alike.
func (p *Pack) SoundOf(spelling string) string {
	var sounds []string
	for _, word := range words.OfName(spelling) {
		if key, _ := p.book().find(word); key != "" {
			word = p.book().bySpelling[key].Spellings[0]
		}
		sounds = append(sounds, exactKey(word))
	}
	return strings.Join(sounds, ".")
}

// NameSamples returns the recording of a [Name], by its key.
func (p *Pack) NameSamples(f audio.Format, key string) (whole audio.Clip, _ error) {
	for word := range strings.SplitSeq(key, between) {
		clip, err := p.wordSamples(f, word)
		if err != nil {
			return nil, err
		}
		whole = append(whole, clip...)
	}
	return whole, nil
}

func (p *Pack) wordSamples(f audio.Format, key string) (audio.Clip, error) {
	if own := p.names[key]; own != nil {
		return own.SamplesFor(f)
	}
	return p.book().samples(f, p.book().bySpelling[key])
}

// Spellings lists all that [Pack.FindName] finds.
func (p *Pack) Spellings() (all []string) {
	for _, own := range p.OwnNames() {
		all = append(all, words.Line(stem(own.Path)))
	}
	if p.speaksBook() {
		all = append(all, p.book().spellings...)
	}
	return all
}

// OwnNames lists the pack's own recordings of names.
func (p *Pack) OwnNames() (clips []*Clip) {
	for _, key := range slices.Sorted(maps.Keys(p.names)) {
		clips = append(clips, p.names[key])
	}
	return clips
}
