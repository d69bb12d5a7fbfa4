package yamlfile

import (
	"bytes"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"deceivers/internal/words"
)

// Set changes one entry of a top-level section, given its old value or nil. Only that
// entry's lines are written again, since encoding a whole file loses its blank lines
// and moves its comments.
func Set(data []byte, section, key string, to func(old *yaml.Node) *yaml.Node) ([]byte, error) {
	lines, err := linesOf(data)
	var doc yaml.Node
	if err == nil {
		err = yaml.Unmarshal([]byte(strings.Join(lines, "\n")), &doc)
	}
	if err != nil {
		return nil, err
	}
	e := editor{lines: lines}
	top := &yaml.Node{Kind: yaml.MappingNode}
	if len(doc.Content) > 0 && doc.Content[0].Kind == yaml.MappingNode {
		top = doc.Content[0]
	}
	inner := func(old *yaml.Node) *yaml.Node {
		if old == nil || old.Kind != yaml.MappingNode {
			old = &yaml.Node{Kind: yaml.MappingNode}
		}
		return withEntry(old, key, to)
	}
	switch i := entryAt(top, section); {
	case top.Style == yaml.FlowStyle:
		e.replace(top.Line-1, len(lines), 0, withEntry(top, section, inner))
	case i < 0 || top.Content[i+1].Style == yaml.FlowStyle || top.Content[i+1].Value != "":
		e.set(top, 0, len(lines), 0, section, inner)
	case top.Content[i+1].Kind == yaml.MappingNode:
		e.set(
			top.Content[i+1],
			top.Content[i].Line,
			e.limit(top, i, len(lines)),
			top.Content[i+1].Content[0].Column-1,
			key,
			to,
		)
	default:
		e.set(&yaml.Node{}, top.Content[i].Line, e.limit(top, i, len(lines)), top.Content[i].Column+1, key, to)
	}
	ending := "\n"
	if bytes.Contains(data, []byte("\r\n")) {
		ending = "\r\n"
	}
	return []byte(strings.TrimRight(strings.Join(e.lines, ending), ending) + ending), e.err
}

func entryAt(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if words.Key(mapping.Content[i].Value) == words.Key(key) {
			return i
		}
	}
	return -1
}

func withEntry(mapping *yaml.Node, key string, to func(*yaml.Node) *yaml.Node) *yaml.Node {
	if i := entryAt(mapping, key); i >= 0 {
		mapping.Content[i+1] = to(mapping.Content[i+1])
	} else {
		mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, to(nil))
	}
	return mapping
}

// An editor counts lines from 0, and a range does not include its end.
type editor struct {
	lines []string
	err   error
}

// limit is where the entry after a mapping's ith node begins, or else the mapping's own limit.
func (e *editor) limit(mapping *yaml.Node, i, last int) int {
	if i+2 < len(mapping.Content) {
		return mapping.Content[i+2].Line - 1
	}
	return last
}

// trimmed leaves out the comments and blank lines that end a range.
func (e *editor) trimmed(from, to int) int {
	for ; to > from; to-- {
		if text := strings.TrimSpace(e.lines[to-1]); text != "" && text[0] != '#' && text != "..." && text != "---" {
			break
		}
	}
	return to
}

// set changes an entry of a block mapping that lies in a range. A new one goes under a comment that stands for it, or else last.
func (e *editor) set(mapping *yaml.Node, from, limit, indent int, key string, to func(*yaml.Node) *yaml.Node) {
	entry := &yaml.Node{Kind: yaml.MappingNode}
	start := e.trimmed(from, limit)
	if len(mapping.Content) == 0 && from == 0 {
		start = limit
	}
	for at := start; from == 0 && at < limit; at++ { // indented comments belong to the last section
		if text := strings.TrimSpace(e.lines[at]); text != "" && text[0] == '#' && e.lines[at][0] != '#' {
			start = at + 1
		}
	}
	end := start
	if i := entryAt(mapping, key); i >= 0 {
		name := mapping.Content[i]
		start = name.Line - 1
		end = e.trimmed(name.Line, e.limit(mapping, i, limit))
		name.HeadComment = ""
		entry.Content = mapping.Content[i : i+2]
		for n := entry; len(n.Content) > 0; n = n.Content[len(n.Content)-1] { // those lines stay where they are
			for _, last := range n.Content[max(len(n.Content)-2, 0):] {
				last.FootComment = ""
			}
		}
	} else if at := slices.IndexFunc(e.lines[from:limit], func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "# "+key+":") }); at >= 0 && from > 0 {
		start = from + at + 1
		end = from + at + 1
	}
	e.replace(start, end, indent, withEntry(entry, key, to))
}

func (e *editor) replace(from, to, indent int, with *yaml.Node) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	e.err = encoder.Encode(with)
	var lines []string
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.Repeat(" ", indent)+strings.TrimSuffix(line, "\n"))
	}
	e.lines = slices.Replace(e.lines, from, to, lines...)
}
