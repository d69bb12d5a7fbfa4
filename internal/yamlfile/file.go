// Package yamlfile reads YAML as people save it, and reports all of a file's
// mistakes at once, each with its source line.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"deceivers/internal/phrase"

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
	Faults
	name  string
	lines []string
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
	fail := func(line int, format phrase.Format, args ...any) (Value, error) {
		f.Add(Place{f, line, 1}, format, args...)
		return Value{}, f.Err()
	}
	if len(data) > MaxBytes {
		return fail(0, "the file is too large: the limit is %d MiB", MaxBytes>>20)
	}
	var err error
	f.lines, err = linesOf(data)
	if err != nil {
		return fail(0, "cannot be read as text: %v", err)
	}
	for i, line := range f.lines {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return fail(i+1, "this is not UTF-8 text: save the file as UTF-8")
		}
	}

	decoder := yaml.NewDecoder(bytes.NewBufferString(strings.Join(f.lines, "\n")))
	top := &yaml.Node{Kind: yaml.MappingNode, Line: 1, Column: 1}
	for found := false; ; {
		var doc yaml.Node
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			f.explain(err)
			return Value{}, f.Err()
		}
		if node := doc.Content[0]; node.Tag != "!!null" {
			if found {
				return fail(doc.Line, "a second document starts here: remove the --- line")
			}
			top = node
			found = true
		}
	}
	budget := maxNodes
	if err := measure(top, 0, &budget); err != nil {
		return fail(0, "%v", err)
	}
	return f.value(top), nil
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
		return fmt.Errorf("more than %d values once its aliases are written out: that is the limit", maxNodes)
	}
	if depth > maxDepth {
		return fmt.Errorf("nested more than %d levels deep, aliases included: that is the limit", maxDepth)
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

var (
	syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	tabIndent   = regexp.MustCompile(`^ *\t`)
	oddIndent   = regexp.MustCompile(`^ *\x{3000}`)
	secondColon = regexp.MustCompile(`^\s*(?:- )?[\w.-]+: +[^\s"'{\[|>#&][^#]*?(:)(?: |$)`)
)

// explain names the usual causes of a syntax error, which the parser's own
// message does not.
func (f *File) explain(err error) {
	line := 0
	text := err.Error()
	if m := syntaxError.FindStringSubmatch(text); m != nil {
		line, _ = strconv.Atoi(m[1])
		text = m[2]
	}
	for i, source := range f.lines {
		at := Place{f, i + 1, 1}
		switch m := secondColon.FindStringSubmatchIndex(source); {
		case tabIndent.MatchString(source):
			f.Add(at, "this line is indented with a tab: use spaces")
		case oddIndent.MatchString(source):
			f.Add(at, "this line is indented with a wide space: use plain spaces")
		case strings.HasPrefix(source, "```"):
			f.Add(at, "a Markdown fence was copied along with the YAML: delete this line")
		case m != nil && strings.Contains(text, "mapping values"):
			at.column = utf8.RuneCountInString(source[:m[2]]) + 1
			f.Add(at, `a colon inside the words: put "double quotes" around them`)
		}
	}
	if len(f.Faults) == 0 && strings.Contains(text, "expected ',' or") {
		f.Add(
			Place{f, line, 1},
			`a { or [ from here on is not closed, or has words with ? or : in it that need "double quotes"`,
		)
	} else if len(f.Faults) == 0 {
		f.Add(Place{f, line, 1}, "not valid YAML (%s): check the indentation and the quotes from here on", text)
	}
}
