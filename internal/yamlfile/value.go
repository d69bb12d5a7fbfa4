package yamlfile

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// A Value is one node of a File. Asking it for the wrong shape notes a fault
// and gives nothing, so a reader carries on to the next mistake.
type Value struct {
	Place
	node *yaml.Node
}

// A Field is one entry of a mapping.
type Field struct {
	Name       string
	Key, Value Value
}

func (f *File) value(n *yaml.Node) Value {
	for n.Alias != nil {
		n = n.Alias
	}
	return Value{Place: Place{file: f, line: n.Line, column: n.Column}, node: n}
}

// Fail notes a mistake in this value.
func (v Value) Fail(format phrase.Format, args ...any) { v.file.faults.Add(v.Place, format, args...) }

// Check notes err, if any, as a mistake in this value.
func (v Value) Check(err error) bool {
	if err != nil {
		v.Fail("%v", err)
	}
	return err == nil
}

// Faults returns the mistakes noted anywhere in the value's file.
func (v Value) Faults() Faults { return v.file.faults }

// IsMap reports whether the value is a mapping.
func (v Value) IsMap() bool { return v.node.Kind == yaml.MappingNode }

// IsEmpty reports whether nothing was written.
func (v Value) IsEmpty() bool { return v.node.Tag == "!!null" }

// Text returns a scalar as one printable line.
func (v Value) Text() string {
	switch {
	case v.file.faults.Full():
	case v.IsMap():
		v.Fail(`expected plain text here: if it has a colon in it, put "double quotes" around it`)
	case v.node.Kind != yaml.ScalarNode:
		v.Fail(`expected plain text here, not a list: if it starts with [, put "double quotes" around it`)
	case v.IsEmpty() || strings.TrimSpace(v.node.Value) == "":
		v.Fail("something is missing here")
	default:
		return words.Line(v.node.Value)
	}
	return ""
}

// Prose is Text for words to be spoken, where YAML would silently drop
// everything from "#1" on.
func (v Value) Prose() string {
	if c := v.node.LineComment; v.node.Style == 0 && len(c) > 1 && c[1] != ' ' && c[1] != '#' {
		v.Fail(`%q is read as a comment: put "double quotes" around the words, or a space after the #`, c)
	}
	return v.Text()
}

// Items returns a list's entries. Any other value is a list of one.
func (v Value) Items() []Value {
	if v.IsEmpty() || v.file.faults.Full() {
		return nil
	}
	if v.node.Kind != yaml.SequenceNode {
		return []Value{v}
	}
	items := make([]Value, len(v.node.Content))
	for i, n := range v.node.Content {
		items[i] = v.file.value(n)
	}
	return items
}

// Fields returns a mapping's entries in order, with names in lower case.
// When known names are given, any other is a fault.
func (v Value) Fields(known ...string) []Field {
	if !v.IsMap() {
		if !v.IsEmpty() {
			v.Fail(`expected "name: value" here, with a space after the colon`)
		}
		return nil
	}
	var fields []Field
	seen := map[string]int{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		if v.file.faults.Full() {
			break
		}
		key := v.file.value(pair[0])
		name := strings.ToLower(key.Text())
		if name == "" {
			continue
		}
		if len(known) > 0 {
			var err error
			name, err = words.Choose(phrase.New("key"), name, known)
			if !key.Check(err) {
				continue
			}
		}
		if line, again := seen[words.Key(name)]; again {
			key.Fail("%q is given twice, first on line %d: keep one", name, line)
			continue
		}
		seen[words.Key(name)] = key.line
		fields = append(fields, Field{Name: name, Key: key, Value: v.file.value(pair[1])})
	}
	return fields
}

// Format refuses a file whose format is newer than this program's, before its
// unknown keys are blamed. A file that names no format has format 1.
func (v Value) Format(newest int) error {
	if !v.IsMap() {
		return nil
	}
	for pair := range slices.Chunk(v.node.Content, 2) {
		if !strings.EqualFold(pair[0].Value, "format") {
			continue
		}
		format := v.file.value(pair[1])
		n, err := strconv.ParseFloat(format.node.Value, 64)
		switch {
		case err != nil || n < 1 || n != float64(int(n)):
			format.Fail("the format is a whole number: write format: %d", newest)
		case int(n) > newest:
			said := phrase.New("format %d is newer than this program reads (%d): update deceivers", int(n), newest)
			v.file.faults.add(format.Place, problem.TooNew, said)
			return v.Faults().Err()
		}
	}
	return nil
}

// Choose reads a value that must be one of the choices.
func Choose[S ~string](v Value, what phrase.Phrase, choices []S) S {
	text := v.Text()
	if text == "" {
		return ""
	}
	choice, err := words.Choose(what, text, choices)
	v.Check(err)
	return choice
}
