package guestlist

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// This file reads rows of a spreadsheet, which have one person each.

// columnsOf returns the lines' cells, or nil unless most of several lines have more than one.
func columnsOf(lines []string, between string) (rows [][]string) {
	parted := 0
	for _, line := range lines {
		cells := strings.Split(line, between)
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if len(cells) > 1 {
			parted++
		}
		rows = append(rows, cells)
	}
	if len(lines) < 2 || 2*parted <= len(lines) {
		return nil
	}
	return rows
}

// commaColumns returns the rows of a CSV file. It is nil for lines that each have several people.
func (r Reader) commaColumns(lines []string) [][]string {
	file, err := csv.NewReader(strings.NewReader(strings.Join(lines, "\n"))).ReadAll()
	if err == nil && len(file) > 1 && r.areHeadings(file[0]) {
		return file
	}
	if len(lines) == 1 && strings.Contains(lines[0], ",") { // as in "Hale, Tom; Cole, Ann; Shah, Raj"
		lines = strings.Split(strings.TrimRight(lines[0], "; "), ";")
	}
	rows := columnsOf(lines, ",")
	if rows == nil {
		rows = columnsOf(lines, ";")
	}
	isRagged := func(row []string) bool { return len(row) != len(rows[0]) }
	if len(rows) < 3 || slices.ContainsFunc(rows, isRagged) || strings.ContainsAny(strings.Join(lines, ""), `"“(`) {
		return nil
	}
	isPeople := func(column []string) bool { return r.areFirstNames(column) || strings.Join(column, "") == "" }
	if all(transposed(rows), isPeople) {
		return nil
	}
	return rows
}

func (r Reader) areHeadings(row []string) bool {
	return len(row) > 1 && columnOf(row, firstHeading) >= 0 && !slices.ContainsFunc(row, r.knows)
}

func all[T any](items []T, is func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !is(item) })
}

func transposed(rows [][]string) (columns [][]string) {
	for y, row := range rows {
		for x, cell := range row {
			if x == len(columns) {
				columns = append(columns, make([]string, len(rows)))
			}
			columns[x][y] = cell
		}
	}
	return columns
}

var (
	firstHeading = regexp.MustCompile(`^(?:(?:first|given|full|your|player|guest) ?)?name$|^(?:names|first|forename|` +
		`players?|guests?|who|attendee|nombres?|jugador(?:es)?|invitados?)$`)
	lastHeading  = regexp.MustCompile(`^(?:(?:last|family|sur) ?name|last|apellidos?)$`)
	replyHeading = regexp.MustCompile(`rsvp|coming|going|attend|playing|status|reply|response|viene|asiste`)
	plusHeading  = regexp.MustCompile(`^(?:plus ones?|(?:plus )?1|partners?|acompanantes?|pareja)$`)
)

// columnOf returns the first that has a heading, or -1.
func columnOf(headings []string, heading *regexp.Regexp) int {
	return slices.IndexFunc(headings, func(cell string) bool {
		return heading.MatchString(strings.Join(words.OfName(words.Bare(cell)), " "))
	})
}

// table returns one name a row.
func (r Reader) table(rows [][]string) ([]string, error) {
	under := func(heading *regexp.Regexp) []string {
		x := columnOf(rows[0], heading)
		if x < 0 {
			return nil
		}
		return transposed(rows)[x][1:]
	}
	if first := under(firstHeading); first != nil {
		names := withReplies(joined(first, under(lastHeading)), under(replyHeading))
		return withPlusOnes(names, under(plusHeading), under(replyHeading)), nil
	}
	columns := slices.DeleteFunc(transposed(rows), func(column []string) bool { return all(column, isNoName) })
	isAgainst := func(cell string) bool { return replyOf(cell) > coming || crossedOut.MatchString(cell) }
	for _, column := range columns {
		if i := slices.IndexFunc(column, isAgainst); i >= 0 {
			return nil, errUnsure(strings.Join(rows[i], " ")) // with no heading, that may answer anything
		}
	}
	return r.nameColumns(columns)
}

// nameColumns reads columns of words that have no headings.
func (r Reader) nameColumns(columns [][]string) ([]string, error) {
	hasCapital := func(column []string) bool { return strings.ContainsFunc(strings.Join(column, ""), unicode.IsUpper) }
	if slices.ContainsFunc(columns, hasCapital) { // the others are remarks
		columns = slices.DeleteFunc(columns, func(column []string) bool { return !hasCapital(column) })
	}
	switch {
	case len(columns) == 1:
		return columns[0], nil
	case len(columns) != 2:
		return nil, problem.BadInput.Errorf("it is not clear which columns have the names: copy only those")
	case !r.areFirstNames(columns[1]):
		return joined(columns[0], columns[1]), nil
	case !r.areFirstNames(columns[0]):
		return joined(columns[1], columns[0]), nil
	default:
		return nil, problem.BadInput.Errorf("a row may be one player or two: copy one column at a time")
	}
}

var notWords = regexp.MustCompile(`(?i)^(?:[^\pL]*|[\d:. ]+[ap]m|x|\S+@\S+)$`)

// isNoName reports a number, a date, an address, a tick or an empty cell.
func isNoName(cell string) bool {
	return notWords.MatchString(cell) && !crossedOut.MatchString(cell) || replyOf(cell) == coming
}

// areFirstNames allows for some rare ones, and for some surnames that are first names too.
func (r Reader) areFirstNames(column []string) bool {
	known, filled := 0, 0
	for _, cell := range column {
		if cell != "" {
			filled++
		}
		if r.knows(cell) {
			known++
		}
	}
	return 2*known > filled
}

func joined(first, last []string) []string {
	names := slices.Clone(first)
	for i, surname := range last {
		names[i] = strings.TrimSpace(names[i] + " " + surname)
	}
	return names
}

// withReplies adds each as a note, to be read as any other.
func withReplies(names, answers []string) []string {
	for i, answer := range answers {
		if answer != "" && names[i] != "" {
			names[i] += " (" + answer + ")"
		}
	}
	return names
}

// withPlusOnes seats each beside whoever brings them. A cell has their name, a count, a yes or a no.
func withPlusOnes(names, brought, answers []string) (everyone []string) {
	if brought == nil {
		return names
	}
	for i, cell := range brought {
		count, _ := strconv.Atoi(cell) // any other cell counts none
		switch {
		case count > 0:
			brought[i] = "+" + strconv.Itoa(count)
		case replyOf(cell) == coming:
			brought[i] = "+1"
		case replyOf(cell) == away, isNoName(cell):
			brought[i] = ""
		}
	}
	for i, guest := range withReplies(brought, answers) {
		everyone = append(everyone, names[i], guest)
	}
	return everyone
}
