package yamlfile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"deceivers/internal/words"
)

// Set changes one entry of a top-level section, or with no section, of the top level. The function is given its
// old value or nil, and removes it by returning nil. Only that entry's lines are written again,
// since encoding a whole file loses its blank lines and moves its comments. The result is UTF-8, and its lines end in LF.
func Set(data []byte, section, key string, to func(old *yaml.Node) *yaml.Node) ([]byte, error) {
	lines, err := linesOf(data)
	if err != nil {
		return nil, err
	}
	var doc yaml.Node
	if err := yaml.Unmarshal([]byte(strings.Join(lines, "\n")), &doc); err != nil {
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
		return WithEntry(old, key, to)
	}
	i := entryAt(top, section)
	switch {
	case top.Style == yaml.FlowStyle && section == "":
		e.replace(top.Line-1, len(lines), 0, WithEntry(top, key, to))
	case section == "":
		e.set(top, 0, len(lines), 0, key, to)
	case top.Style == yaml.FlowStyle: // the whole file is written again
		e.replace(top.Line-1, len(lines), 0, WithEntry(top, section, inner))
	case i < 0 || top.Content[i+1].Style == yaml.FlowStyle || top.Content[i+1].Value != "": // the whole section is
		e.set(top, 0, len(lines), 0, section, inner)
	default:
		name := top.Content[i]
		entries := top.Content[i+1]
		indent := name.Column + 1
		if entries.Kind == yaml.MappingNode {
			indent = entries.Content[0].Column - 1
		} else {
			entries = &yaml.Node{}
		}
		e.set(entries, name.Line, e.limit(top, i, len(lines)), indent, key, to)
	}
	return []byte(strings.TrimRight(strings.Join(e.lines, "\n"), "\n") + "\n"), e.err
}

func entryAt(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if words.Key(mapping.Content[i].Value) == words.Key(key) {
			return i
		}
	}
	return -1
}

// WithEntry changes one entry of a mapping in place, as [Set] does.
func WithEntry(mapping *yaml.Node, key string, to func(*yaml.Node) *yaml.Node) *yaml.Node {
	i := entryAt(mapping, key)
	if i < 0 {
		i = len(mapping.Content)
		mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: key}, nil)
	}
	mapping.Content[i+1] = to(mapping.Content[i+1])
	if mapping.Content[i+1] == nil {
		mapping.Content = slices.Delete(mapping.Content, i, i+2)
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

// set changes an entry of a block mapping that lies in a range, or adds it.
func (e *editor) set(mapping *yaml.Node, from, limit, indent int, key string, to func(*yaml.Node) *yaml.Node) {
	entry := &yaml.Node{Kind: yaml.MappingNode}
	i := entryAt(mapping, key)
	if i < 0 {
		at := e.placeFor(mapping, from, limit, key)
		e.replace(at, at, indent, WithEntry(entry, key, to))
		return
	}
	name := mapping.Content[i]
	end := e.trimmed(name.Line, e.limit(mapping, i, limit))
	entry.Content = slices.Clone(mapping.Content[i : i+2])
	// The comments above and below the entry are outside its lines, and stay where they are.
	name.HeadComment = ""
	dropFootComments(entry)
	e.replace(name.Line-1, end, indent, WithEntry(entry, key, to))
}

func dropFootComments(n *yaml.Node) {
	for len(n.Content) > 0 {
		for _, last := range n.Content[max(len(n.Content)-2, 0):] {
			last.FootComment = ""
		}
		n = n.Content[len(n.Content)-1]
	}
}

// placeFor is where a new entry goes: in a section, under a comment that stands for it, and otherwise last.
func (e *editor) placeFor(mapping *yaml.Node, from, limit int, key string) int {
	end := e.trimmed(from, limit)
	if inSection := from > 0; inSection {
		for at := from; at < limit; at++ {
			if strings.HasPrefix(strings.TrimSpace(e.lines[at]), "# "+key+":") {
				return at + 1
			}
		}
		return end
	}
	if len(mapping.Content) == 0 {
		return limit
	}
	for at := end; at < limit; at++ { // indented comments belong to the last section
		line := e.lines[at]
		if strings.HasPrefix(strings.TrimSpace(line), "#") && line[0] != '#' {
			end = at + 1
		}
	}
	return end
}

func (e *editor) replace(from, to, indent int, with *yaml.Node) {
	if len(with.Content) == 0 {
		e.lines = slices.Delete(e.lines, from, to)
		return
	}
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
