// Package guestlist reads the people in a list as it is typed, or pasted from a chat or a spreadsheet.
// Where a person could read it in two ways, it says so and guesses at neither.
package guestlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

// longest is the limit of a list, in bytes.
const longest = 16 << 10

// A Reader knows the table's language. The zero value reads English, and knows no first names.
type Reader struct {
	Language phrase.Language
	And      []string // its words that join a list, besides the English one
	// IsFirstName tells a column of first names from one of surnames.
	IsFirstName func(name string) bool
}

// A List is the people that were read.
type List struct {
	Names []string
	// Unnamed are those of the Names that only keep a seat, as for a "+1".
	Unnamed []string
}

// Read reads a list. What is in double quotes is one name as it stands.
func (r Reader) Read(text string) (List, error) {
	if len(text) > longest {
		return List{}, problem.TooLarge.Errorf("that is too long for a list of names: the limit is %d KiB", longest>>10)
	}
	lines := linesOf(text)
	if err := checkOneMessage(lines); err != nil {
		return List{}, err
	}
	items, err := r.items(lines)
	if err != nil {
		return List{}, err
	}
	var everyone []person
	for _, item := range items {
		p, err := readPerson(item, len(lines) > 1)
		if err != nil {
			return List{}, err
		}
		everyone = append(everyone, p)
	}
	if err := r.checkNames(everyone, len(lines) > 1); err != nil {
		return List{}, err
	}
	return r.seat(everyone), nil
}

// items cuts the lines into one piece of text for each person.
func (r Reader) items(lines []string) (items []string, err error) {
	if rows := columnsOf(lines, "\t"); rows != nil {
		return r.table(rows)
	}
	for i, line := range lines {
		lines[i] = firstNamesFirst(line)
	}
	if rows := r.commaColumns(lines); rows != nil {
		return r.table(rows)
	}
	isPasted := len(lines) > 1
	lines, err = r.linesWithPeople(lines)
	for _, line := range lines {
		people, remark := r.cutRemark(line, isPasted)
		items = append(items, r.split(people)...)
		if remark != "" {
			items[len(items)-1] += remark
		}
	}
	return items, err
}

var (
	lineBreak = regexp.MustCompile(`[\n\r\v\f\x{85}\x{2028}\x{2029}]`)
	drawnRule = regexp.MustCompile(`^[\s|:=_*—–-]*$`)
	drawnRow  = regexp.MustCompile(`^\s*\|(.*)\|\s*$`)
)

// linesOf drops the empty lines and what cannot be seen. A table that is drawn with bars gets tabs.
func linesOf(text string) (lines []string) {
	for _, line := range lineBreak.Split(strings.Map(visible, text), -1) {
		if drawnRule.MatchString(line) {
			continue
		}
		if row := drawnRow.FindStringSubmatch(line); row != nil {
			line = strings.ReplaceAll(row[1], "|", "\t")
		}
		lines = append(lines, line)
	}
	return lines
}

func visible(r rune) rune {
	const nonJoiner, joiner = '\u200c', '\u200d' // Persian and emoji need them
	switch {
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Cf, r) && r != nonJoiner && r != joiner:
		return -1
	default:
		return r
	}
}

// seat leaves out whoever is not coming, and keeps a seat for each guest that is brought.
func (r Reader) seat(everyone []person) (list List) {
	everyone = slices.DeleteFunc(everyone, func(p person) bool { return p.isAway })
	host := ""
	for _, p := range everyone {
		if p.name != "" {
			host = p.among(everyone)
			list.Names = append(list.Names, host)
		}
		if p.isWriter() {
			list.Unnamed = append(list.Unnamed, host)
		}
		for n := range p.brings {
			seat := friendOf(host, n).In(r.Language)
			list.Names = append(list.Names, seat)
			list.Unnamed = append(list.Unnamed, seat)
		}
	}
	return list
}

func friendOf(host string, n int) phrase.Phrase {
	switch {
	case host == "":
		return phrase.New("Friend %d", n+1)
	case n > 0:
		return phrase.New("%s’s friend %d", host, n+1)
	default:
		return phrase.New("%s’s friend", host)
	}
}
