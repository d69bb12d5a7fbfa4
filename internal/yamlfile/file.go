// Package yamlfile reads YAML as people save it, and reports all of a file's
// mistakes at once, each with its source line.
package yamlfile

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"
)

// The limits of one file.
const (
	MaxBytes = 1 << 20
	maxDepth = 32
	maxNodes = 200_000 // with every alias written out
)

// A File is a parsed document and the faults found in it so far.
type File struct {
	faults Faults
	name   string
	lines  []string
}

// A Place is a position in a File.
type Place struct {
	file         *File
	line, column int
}

// Parse returns the document's top value. Mistakes found while reading
// values collect in [Value.Faults].
func Parse(name string, data []byte) (Value, error) {
	f := &File{name: name}
	if err := f.readLines(data); err != nil {
		return Value{}, err
	}
	top, err := f.document()
	if err != nil {
		return Value{}, err
	}
	budget := maxNodes
	if err := measure(top, 0, &budget); err != nil {
		return Value{}, f.refuse(0, problem.TooLarge, "%v", err)
	}
	return f.value(top), nil
}

// startOf is the place where a line begins. Line 0 stands for the whole file.
func (f *File) startOf(line int) Place { return Place{file: f, line: line, column: 1} }

// refuse notes a mistake that ends the reading, and returns it.
func (f *File) refuse(line int, code problem.Code, format phrase.Format, args ...any) error {
	f.faults.add(f.startOf(line), code, phrase.New(format, args...))
	return f.faults.Err()
}

func (f *File) readLines(data []byte) error {
	if len(data) > MaxBytes {
		return f.refuse(0, problem.TooLarge, "the file is too large: the limit is %d MiB", MaxBytes>>20)
	}
	lines, err := linesOf(data)
	if err != nil {
		return f.refuse(0, problem.Damaged, "cannot be read as text: %v", err)
	}
	f.lines = lines
	for i, line := range lines {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return f.refuse(i+1, problem.Damaged, "this is not UTF-8 text: save the file as UTF-8")
		}
	}
	return nil
}

// document returns the top of the file's one document. An empty file is an empty mapping.
func (f *File) document() (*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(f.lines, "\n")))
	top := &yaml.Node{Kind: yaml.MappingNode, Line: 1, Column: 1}
	found := false
	for {
		var doc yaml.Node
		err := decoder.Decode(&doc)
		switch {
		case errors.Is(err, io.EOF):
			return top, nil
		case err != nil:
			f.explain(err)
			return nil, f.faults.Err()
		case doc.Content[0].Tag == "!!null":
			continue
		case found:
			return nil, f.refuse(doc.Line, problem.BadInput, "a second document starts here: remove the --- line")
		}
		top = doc.Content[0]
		found = true
	}
}

func linesOf(data []byte) ([]string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(data)), "\n")
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			lines[i] = "" // YAML refuses a tab even on an empty line
		}
	}
	return lines, err
}

func measure(n *yaml.Node, depth int, budget *int) error {
	*budget--
	if *budget < 0 {
		return problem.TooLarge.Errorf(
			"more than %d values once its aliases are written out: that is the limit",
			maxNodes,
		)
	}
	if depth > maxDepth {
		return problem.TooLarge.Errorf("nested more than %d levels deep, aliases included: that is the limit", maxDepth)
	}
	if n.Alias != nil {
		return measure(n.Alias, depth+1, budget)
	}
	for _, child := range n.Content {
		if err := measure(child, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}
