package guestlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// This file refuses what was copied along with the names, where it cannot be told from them for sure.

var (
	// A chat's copy has "[31/12/26, 19:02] Sam: " or "31/12/26, 19:02 - Sam: " before each message.
	sender = regexp.MustCompile(`^(?:\[[^\]]*\d[:.]\d\d[^\]]*\]|[\d/.-]{5,},? \d+:\d\d[^-]*-) *[^:]+: *`)
	// Or it has "Sam, [31.12.2026 19:02]" or "Sam — Today at 7:02 PM" above each.
	senderAbove = regexp.MustCompile(`(?i)(?:, \[[\d/.-]{5,}|— (?:today|yesterday|hoy|ayer|[\d/.-]{5,})).* \d+:\d\d`)
	mailHeader  = regexp.MustCompile(`(?i)^(?:from|subject|de|asunto): `)
)

// checkOneMessage refuses a conversation, in which the names are those of the writers.
func checkOneMessage(lines []string) error {
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case i > 0 && (sender.MatchString(line) || senderAbove.MatchString(line)):
			return problem.BadInput.Errorf("that is several messages of a chat: copy just the one with the names")
		case len(lines) > 1 && mailHeader.MatchString(line):
			return problem.BadInput.Errorf("that is the top of an email: copy just the names")
		}
	}
	return nil
}

// checkNames refuses a remark among several names, such as "see you there". One name alone may be anything.
func (r Reader) checkNames(everyone []person, isPasted bool) error {
	const fewest = 2 // so that the capital which a phone gives the first one does not count
	capitalised := 0
	for _, p := range everyone {
		if strings.IndexFunc(p.name, unicode.IsUpper) == 0 {
			capitalised++
		}
	}
	if capitalised < fewest || r.IsFirstName == nil {
		return nil
	}
	for _, p := range everyone {
		if !p.isQuoted && !p.isAway && !p.isWriter() && r.isProse(p.name, isPasted) {
			return problem.BadInput.Errorf(
				"%q does not read as one name: mend it, or put it in double quotes to keep it", words.Line(p.name))
		}
	}
	return nil
}

var (
	notInAName = regexp.MustCompile(`\d:\d\d|\pL/\pL|\bx\d\b`) // a time, a choice, a count
	smallWord  = regexp.MustCompile(`^\p{Ll}{2,}$|^[ye]$`)
	possessive = regexp.MustCompile(`['’]s\s+\pL+`) // Ann's mum
	particles  = strings.Fields(
		"af al bin binti da das de del della den der di do dos du el ibn la las le los ter the van von",
	)
)

// isProse goes by the words that are in small letters, in a list whose names have capitals.
func (r Reader) isProse(name string, isPasted bool) bool {
	parts := strings.Fields(possessive.ReplaceAllString(name, ""))
	isCommonWord := func(word string) bool {
		return smallWord.MatchString(word) && !slices.Contains(particles, word) && !r.knows(word)
	}
	mayBeTyped := len(parts) == 1 && !isPasted // in haste
	return notInAName.MatchString(name) || !mayBeTyped && slices.ContainsFunc(parts, isCommonWord)
}
