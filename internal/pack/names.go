package pack

import (
	"maps"
	"slices"
	"strings"

	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A Name is a recording of a player's name: one of the pack's own in names/, or else one from its book.
type Name struct {
	Key    string // finds it again
	Sound  string // the same for spellings that sound alike
	Length narrator.Samples
}

const namesFolder = "names/"

// PlayerTakes has a take for each of the pack's [Manifest.Players]. One that the book says is Inherited.
// None has to be recorded for the pack to play.
func (p *Pack) PlayerTakes() (takes []Take) {
	for _, name := range p.Players {
		t := Take{Line: namesFolder + name, Number: 1, Words: name + ",", Own: true, Clip: p.names[words.Key(name)]}
		_, isKnown := p.FindName(name)
		switch {
		case t.Clip != nil && t.Clip.Generated():
			t.State = Generated
		case t.Clip != nil:
			t.State = Recorded
		case isKnown && p.SayAs.In(name) == name:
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

// FindName finds exactly this spelling, in any case and with any accents.
func (p *Pack) FindName(spelling string) (Name, bool) {
	key := words.Key(spelling)
	name := Name{Key: key, Sound: p.SoundOf(spelling)}
	if own := p.names[key]; own != nil {
		m, err := own.Measure()
		name.Length = m.Length
		return name, err == nil
	}
	inBook, found := p.book().bySpelling[key]
	name.Length = inBook.length()
	return name, found && p.speaksBook()
}

// SoundOf is the same for two spellings that are known to sound alike.
func (p *Pack) SoundOf(spelling string) string {
	if inBook, found := p.book().bySpelling[words.Key(spelling)]; found {
		return words.Key(inBook.Spellings[0])
	}
	return words.Key(spelling)
}

// NameSamples returns the recording of a [Name], by its key.
func (p *Pack) NameSamples(f audio.Format, key string) (audio.Clip, error) {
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
