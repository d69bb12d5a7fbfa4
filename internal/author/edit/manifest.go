package edit

import (
	"cmp"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

// A change is to one entry of pack.yaml, as [yamlfile.Set] takes it.
type change struct {
	section, key string
	to           func(old *yaml.Node) *yaml.Node
	format       int // that it needs, if its section does not say
}

// formatTwo are the keys that came with that format.
var formatTwo = []string{"music", "words", "names", "say-as"}

// formatFor is the oldest that has all of some changes, so that earlier releases can read a pack for as long as possible.
func formatFor(changes []change) (format int) {
	for _, c := range changes {
		format = max(format, c.format)
		if slices.Contains(formatTwo, cmp.Or(c.section, c.key)) {
			format = max(format, 2)
		}
	}
	return format
}

func plain(s string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: s} }

// setting is the change that gives an entry a value, or with nil removes it.
func setting(section, key string, value *yaml.Node) change {
	return change{section: section, key: key, to: func(*yaml.Node) *yaml.Node { return value }}
}

func settingText(section, key, value string) change {
	return change{section: section, key: key, to: func(old *yaml.Node) *yaml.Node { return text(value, old) }}
}

// apply makes all the changes, and only if the pack can still be read.
func (f *Folder) apply(changes ...change) error {
	name := f.Pack.Files.Paths[slices.IndexFunc(f.Pack.Files.Paths, pack.IsManifest)]
	data, err := f.Read(name)
	if err != nil {
		return err
	}
	if needed := formatFor(changes); needed > f.Pack.Format() {
		changes = append(changes, setting("", "format", plain(strconv.Itoa(needed))))
	}
	for _, c := range changes {
		data, err = yamlfile.Set(data, c.section, c.key, c.to)
		if err != nil {
			return problem.BadPack.Errorf("%s: %w", name, err)
		}
	}
	if err := f.Pack.Admits(data); err != nil {
		return err
	}
	return f.Write(name, data)
}

// text keeps the comments of the value that it replaces.
func text(s string, old *yaml.Node) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: words.Line(s)}
	if old != nil {
		n.HeadComment = old.HeadComment
		n.LineComment = old.LineComment
		n.FootComment = old.FootComment
	}
	return n
}

func list(items []string, style yaml.Style) *yaml.Node {
	n := &yaml.Node{Kind: yaml.SequenceNode, Style: style}
	for _, item := range items {
		n.Content = append(n.Content, text(item, nil))
	}
	return n
}

func addField(mapping *yaml.Node, key, value string) {
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, text(value, nil))
}
