package guestlist

import (
	"regexp"
	"slices"
	"strings"

	"deceivers/internal/words"
)

// This file reads a list as a chat has it: with a heading, numbers or bullets, and perhaps several people to a line.

var (
	marker = regexp.MustCompile(`^(?:(?:` +
		`[(#]?\d{1,3}\s*[.):º°–—-]+|#\d{1,3}|\d{1,3}\t|[\d\x{fe0f}]+\x{20e3}|🔟|[a-z]\)|` + // numbers
		`[-–—*+>](?:\s|$)|[•·◦▪●○■□►▶➤→⁃☐☑✓✔✅]\x{fe0f}?|\[[ xX]?\]` + // bullets and boxes
		`)\s*)+`)
	// These mark a list only where every line has one: "50 Cent" is a name.
	weakMarker = regexp.MustCompile(`^(?:\d{1,3}\s+|[-–—*])`)
	labelled   = regexp.MustCompile(`^([^:?,]*\pL[^:?,]*)[:?](?:\s+(.*))?$`)
)

// linesWithPeople drops the markers, the headings and whoever is under a heading such as "Not coming".
func (r Reader) linesWithPeople(lines []string) (kept []string, _ error) {
	lines = withoutSender(lines)
	firstMarked := slices.IndexFunc(lines, marker.MatchString)
	section := coming
	for i, line := range withoutMarkers(lines) {
		heading, rest := cutHeading(line, len(lines) > 1)
		if heading != "" {
			section = max(replyOf(bareHeading(heading)), coming)
		}
		isTitle := heading == "" && i < firstMarked && !r.beginsWithName(line)
		switch {
		case isTitle, rest == "", section == away:
		case section == unsure:
			return nil, errUnsure(rest)
		default:
			kept = append(kept, rest)
		}
	}
	return kept, nil
}

func withoutSender(lines []string) (bare []string) {
	for _, line := range lines {
		if !senderAbove.MatchString(line) {
			bare = append(bare, sender.ReplaceAllString(strings.TrimSpace(line), ""))
		}
	}
	return bare
}

var (
	quotedAddress = regexp.MustCompile(`"([^,"]+), *([^,"]+)" *<`)
	listedAddress = regexp.MustCompile(`(^|[;:] *)([^,;:"<>]+), *([^,;"<>]+?) *<`)
)

// firstNamesFirst turns an address book's "Lee, Ann <ann@example.org>" round.
func firstNamesFirst(line string) string {
	line = quotedAddress.ReplaceAllString(line, "$2 $1 <")
	if strings.Contains(line, ">;") { // then a comma does not part two people
		return listedAddress.ReplaceAllString(line, "$1$3 $2 <")
	}
	return line
}

var remarked = regexp.MustCompile(`^([^,;(]*\pL[^,;(]*?)((?:\s[-–—]|:)\s.*)$`)

// cutRemark keeps "Bob - beer, wine" from being parted at its comma, unless there is a name after that.
func (r Reader) cutRemark(line string, isPasted bool) (people, remark string) {
	parts := remarked.FindStringSubmatch(line)
	if parts == nil || !isPasted || slices.ContainsFunc(r.split(parts[2])[1:], r.knows) {
		return line, ""
	}
	return parts[1], parts[2]
}

func withoutMarkers(lines []string) (bare []string) {
	weak := 0
	for _, line := range lines {
		if weakMarker.MatchString(line) {
			weak++
		}
	}
	for _, line := range lines {
		line = marker.ReplaceAllString(line, "")
		if weak > 1 && 2*weak > len(lines) && !strings.HasSuffix(line, "*") { // which would be bold
			line = weakMarker.ReplaceAllString(line, "")
		}
		bare = append(bare, strings.TrimSpace(line))
	}
	return bare
}

// cutHeading tells "Players: Tom, Ann" from "Tom: late".
func cutHeading(line string, amongOthers bool) (heading, rest string) {
	plain := strings.Trim(line, "*_# ")
	parts := labelled.FindStringSubmatch(plain)
	switch {
	case parts == nil && amongOthers && (isHeading(plain) || strings.HasSuffix(plain, ":")):
		return plain, ""
	case parts == nil:
		return "", line
	case parts[2] == "" && strings.HasSuffix(plain, "?") && len(strings.Fields(plain)) == 1:
		return "", line // "Tom?" may come
	case parts[2] == "",
		isHeading(parts[1]),
		slices.Contains([]string{"To", "Cc", "Para"}, parts[1]), // with no colon, those may be names
		!amongOthers && strings.Contains(parts[1], " ") && strings.Contains(parts[2], ","):
		return parts[1], parts[2]
	default:
		return "", line
	}
}

var headingWord = regexp.MustCompile(`^(?:names?|players?|guests?|people|attendees|list|tonight|nombres?|` +
	`jugador(?:es)?|invitados|asistentes|lista)$`)

func isHeading(text string) bool {
	bare := bareHeading(text)
	return headingWord.MatchString(bare) || replyOf(bare) != noReply
}

// bareHeading is its words, without how many are under it.
func bareHeading(text string) string {
	bare := strings.Join(words.OfName(words.Bare(note.ReplaceAllString(text, ""))), " ")
	return strings.Trim(bare, " 0123456789")
}

func (r Reader) beginsWithName(line string) bool {
	parts := words.OfName(line)
	return len(parts) > 0 && len(parts) <= 2 && r.knows(parts[0])
}

func (r Reader) knows(name string) bool {
	parts := words.OfName(name)
	return r.IsFirstName != nil && len(parts) > 0 && r.IsFirstName(parts[0])
}

var (
	piece     = regexp.MustCompile(`\s*["“][^"”]*["”]\s*(?:[,，、،;；\t]|$)|(?:\([^()]*\)|[^,，、،;；\t])+`)
	plusOne   = regexp.MustCompile(`(?i)(?:\+|\bplus\s)\s*(\d\b|one\b)`)
	separator = regexp.MustCompile(`(?i)\([^()]*\)|(?:^|\s)(?:and|&|\+|/|\||•|·)(?:\s|$)|\s@|\s\d{1,2}[.)]\s*`)
)

// split parts a line at commas, "and", mentions and further numbers, but not inside quotes or brackets.
func (r Reader) split(line string) (items []string) {
	for _, item := range piece.FindAllString(line, -1) {
		if quoted.MatchString(item) {
			items = append(items, item)
			continue
		}
		item = plusOne.ReplaceAllString(marker.ReplaceAllString(strings.TrimSpace(item), ""), "+$1")
		for _, word := range r.And {
			// Only as it is spelled, and before a name: in "Juan E Gil" or "Ana Y", it is an initial.
			item = strings.TrimSpace(strings.ReplaceAll(" "+item, " "+word+" ", " & "))
		}
		parted := separator.ReplaceAllStringFunc(item, func(found string) string {
			if strings.HasPrefix(found, "(") {
				return found
			}
			return "\n"
		})
		items = append(items, strings.Split(parted, "\n")...)
	}
	return items
}
