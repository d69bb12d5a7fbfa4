package yamlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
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
	Text         string // in English

	code problem.Code
	said phrase.Phrase
}

func (f Fault) Error() string { return words.Safe(f.Phrase().String()) }

// Code implements [problem.Problem].
func (f Fault) Code() problem.Code { return f.code }

// Phrase says the mistake, over its source line with a mark under the place.
func (f Fault) Phrase() phrase.Phrase {
	file := words.Safe(f.File)
	if f.Line == 0 {
		return phrase.New("%s: %s", file, f.said)
	}
	return phrase.New("%s:%d:%d: %s\n%s", file, f.Line, f.Column, f.said, f.excerpt())
}

// What is the mistake alone, for somebody who has not seen the file.
func (f Fault) What() phrase.Phrase { return f.said }

func (f Fault) excerpt() string {
	source := []rune(f.Source)
	column := max(f.Column-1, 0)
	if column > widestSource/2 && column < len(source) {
		source = source[column-widestSource/2:]
		column = widestSource / 2
	}
	source = source[:min(len(source), widestSource)]
	indent := strings.Repeat(" ", min(column, widestSource))
	return fmt.Sprintf("%5d | %s\n      | %s^", f.Line, words.Safe(string(source)), indent)
}

// Faults gathers mistakes so that they are reported together.
type Faults []Fault

// Add notes a mistake at a place.
func (fs *Faults) Add(at Place, format phrase.Format, args ...any) {
	fs.add(at, problem.BadInput, phrase.New(format, args...))
}

func (fs *Faults) add(at Place, code problem.Code, said phrase.Phrase) {
	if fs.Full() {
		return // what reading skips from here on is not missing
	}
	f := Fault{File: at.file.name, Line: at.line, Column: at.column, Text: said.String(), code: code, said: said}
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
	slices.SortFunc(fs, compare)
	return slices.CompactFunc(fs, func(a, b Fault) bool { return compare(a, b) == 0 })
}

func compare(a, b Fault) int {
	return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Text, b.Text))
}

func (fs Faults) Error() string { return words.Safe(fs.Phrase().String()) }

// Code is that of the first mistake.
func (fs Faults) Code() problem.Code {
	if len(fs) == 0 {
		return problem.BadInput
	}
	return fs[0].code
}

// Phrase lists the mistakes, as many as are worth reading.
func (fs Faults) Phrase() phrase.Phrase {
	var lines []phrase.Phrase
	for _, f := range fs[:min(len(fs), mostFaultsShown)] {
		lines = append(lines, f.Phrase())
	}
	if fs.Full() {
		lines = append(lines, phrase.New("and many more"))
	} else if len(fs) > mostFaultsShown {
		lines = append(lines, phrase.New("and %d more", len(fs)-mostFaultsShown))
	}
	return phrase.New("%s", phrase.Lines(lines))
}
