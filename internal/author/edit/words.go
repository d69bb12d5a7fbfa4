package edit

import (
	"slices"

	"gopkg.in/yaml.v3"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

var errNoWords = problem.BadInput.Errorf("a line needs words")

// Reword gives a take new words.
func (f *Folder) Reword(t pack.Take, to string) error {
	if words.Tidy(to) == "" {
		return errNoWords
	}
	return f.apply(change{section: f.Pack.SectionOf(t.Line), key: t.Line, to: func(old *yaml.Node) *yaml.Node {
		if old == nil || old.Kind != yaml.SequenceNode {
			if t.Number == 1 {
				return text(to, old)
			}
			old = list(wordsOf(f.takesByLine()[t.Line]), yaml.Style(0))
		}
		for len(old.Content) < t.Number { // a take past the list has had the first words
			old.Content = append(old.Content, text(t.Words, nil))
		}
		old.Content[t.Number-1] = text(to, old.Content[t.Number-1])
		return old
	}})
}

func (f *Folder) takesByLine() map[string][]pack.Take {
	takes := map[string][]pack.Take{}
	for _, t := range f.Pack.AllTakes() {
		takes[t.Line] = append(takes[t.Line], t)
	}
	return takes
}

func wordsOf(takes []pack.Take) (all []string) {
	for _, t := range takes {
		all = append(all, t.Words)
	}
	return all
}

// SayAs gives a synthetic voice a spelling to say a word by. An empty one takes it away.
func (f *Folder) SayAs(word, spelling string) error {
	if spelling == "" {
		return f.apply(setting("say-as", word, nil))
	}
	return f.apply(settingText("say-as", words.Line(word), spelling))
}

// AddPlayers adds to the names that the pack is to say.
func (f *Folder) AddPlayers(names []string) error {
	return f.apply(setting("", "names", list(slices.Concat(f.Pack.Players, names), yaml.FlowStyle)))
}

// RemovePlayer takes one of those off the list, and puts its recording in the bin.
func (f *Folder) RemovePlayer(t pack.Take) error {
	others := slices.DeleteFunc(slices.Clone(f.Pack.Players), func(name string) bool { return name == t.Player() })
	return f.replace(f.called(t.Words), []string{ownClip(t)}, func() error {
		return f.apply(setting("", "names", list(others, yaml.FlowStyle)))
	})
}
