package yamlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deceivers/internal/words"
)

const (
	mostFaultsShown = 50
	// Each suggestion looks through every name, so past this many, reading stops.
	mostFaults   = 100
	widestSource = 160
)

// A Fault is one mistake, with where it is and a likely fix.
type Fault struct {
	File         string
	Line, Column int
	Source       string
	Text         string
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return words.Safe(f.File + ": " + f.Text)
	}
	source := []rune(f.Source)
	column := max(f.Column-1, 0)
	if column > widestSource/2 && column < len(source) {
		source = source[column-widestSource/2:]
		column = widestSource / 2
	}
	source = source[:min(len(source), widestSource)]
	return words.Safe(fmt.Sprintf("%s:%d:%d: %s\n%5d | %s\n      | %s^",
		f.File, f.Line, f.Column, f.Text, f.Line, string(source), strings.Repeat(" ", min(column, widestSource))))
}

// Faults gathers mistakes so that they are reported together.
type Faults []Fault

// Add notes a mistake at a place.
func (fs *Faults) Add(at Place, format string, args ...any) {
	if fs.Full() {
		return // what reading skips from here on is not missing
	}
	f := Fault{File: at.file.name, Line: at.line, Column: at.column, Text: fmt.Sprintf(format, args...)}
	if at.line >= 1 && at.line <= len(at.file.lines) {
		f.Source = at.file.lines[at.line-1]
	}
	*fs = append(*fs, f)
}

// Full reports that there are too many mistakes for it to be worth finding more.
func (fs Faults) Full() bool { return len(fs) >= mostFaults }

// Err returns the faults in the order of their files, or nil when there are none.
func (fs Faults) Err() error {
	if len(fs) == 0 {
		return nil
	}
	slices.SortFunc(fs, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Text, b.Text))
	})
	return slices.Compact(fs)
}

func (fs Faults) Error() string {
	var out []string
	for _, f := range fs[:min(len(fs), mostFaultsShown)] {
		out = append(out, f.Error())
	}
	if fs.Full() {
		out = append(out, "and many more")
	} else if len(fs) > mostFaultsShown {
		out = append(out, fmt.Sprintf("and %d more", len(fs)-mostFaultsShown))
	}
	return strings.Join(out, "\n")
}
