package guestlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// A person is one item of a list.
type person struct {
	name   string
	note   string // that followed it
	brings int
	isAway bool

	isQuoted bool
}

// A reply is what somebody has said to an invitation.
type reply int

const (
	noReply reply = iota
	coming
	unsure
	away
)

var replies = map[reply]*regexp.Regexp{
	coming: regexp.MustCompile(
		`^(?:yes|true|in|going|coming|playing|attending|confirmed|accepted|si|vienen?|confirmad[oa]s?)$`,
	),
	unsure: regexp.MustCompile(`^(?:maybes?|perhaps|tbc|tbd|tentative|not sure|quizas?|tal vez|dud(?:a|osos?))$`),
	away: regexp.MustCompile(
		`^(?:no|false|out|declined|cancell?ed|wait(?:ing)? ?list|reserves?|subs|suplentes|reservas|lista de espera|` +
			`(?:not|no|can'?t|cannot) (?:going|coming|playing|come|make it|vienen?|pueden?))$`,
	),
}

func replyOf(text string) reply {
	bare := strings.Join(words.OfName(words.Bare(text)), " ")
	for kind, pattern := range replies {
		if pattern.MatchString(bare) {
			return kind
		}
	}
	return noReply
}

func errUnsure(who string) error {
	return problem.BadInput.Errorf("the list is not sure that %q is playing: leave only those who are", words.Line(who))
}

var (
	quoted     = regexp.MustCompile(`^\s*["“]([^"”]*)["”]\s*[,，、،;；\t]?$`)
	brought    = regexp.MustCompile(`(?i)\(?\+(\d\b|one\b)\)?`)
	contact    = regexp.MustCompile(`[<(]?[^\s<(]+@[^\s@]+\.\w+[>)]?|\(?\+?\d[\d ()-]{6,}\d\)?`)
	note       = regexp.MustCompile(`\s*(?:[(\[](.*)[)\]]|(?:\s[-–—]|:)\s(.*))$`)
	crossedOut = regexp.MustCompile(`^~.*~$|[❌✖✗✘🚫👎]`)
	dressing   = regexp.MustCompile(`^[@~*_\s]+|[*_!✅✔✓☑👍\x{fe0f}\s]*[*_!✅✔✓☑👍]\x{fe0f}?$`)
	fullStop   = regexp.MustCompile(`(\pL{3})\.$`) // not an initial's
	others     = regexp.MustCompile(`(?i)^\+?\d+ (?:others?|more|m[aá]s)$`)
	writer     = regexp.MustCompile(`^(?:me|myself|you|yo|tu)$`)
)

// mostWords is more than a name has, and fewer than most sentences.
const mostWords = 5

// readPerson reads one item. In a pasted list, what follows a name is a note; typed, it is a part of the name.
func readPerson(item string, isPasted bool) (p person, _ error) {
	if whole := quoted.FindStringSubmatch(item); whole != nil {
		return person{name: strings.TrimSpace(whole[1]), isQuoted: true}, nil
	}
	item = strings.TrimSpace(item)
	name := strings.TrimSpace(contact.ReplaceAllString(item, ""))
	if name == "" && item != "" || others.MatchString(item) {
		return p, errNoName(item)
	}
	if guests := brought.FindStringSubmatch(name); guests != nil {
		p.brings = countOf(guests[1])
		name = strings.TrimSpace(brought.ReplaceAllString(name, ""))
	}
	answer := noReply
	if found := note.FindStringSubmatch(name); found != nil && found[0] != name {
		if isPasted || replyOf(found[1]) != noReply {
			p.note = found[1] + found[2]
			answer = replyOf(p.note)
			name = strings.TrimSuffix(name, found[0])
		}
	}
	p.isAway = answer == away || crossedOut.MatchString(item)
	p.name = fullStop.ReplaceAllString(strings.TrimSpace(dressing.ReplaceAllString(name, "")), "$1")
	switch {
	case answer == unsure, strings.HasSuffix(item, "?"), strings.HasSuffix(item, "(?)"):
		return p, errUnsure(item)
	case isPasted && len(strings.Fields(p.name)) > mostWords:
		return p, errNoName(item)
	}
	return p, nil
}

func countOf(guests string) int {
	if n, err := strconv.Atoi(guests); err == nil {
		return n
	}
	return 1
}

func errNoName(item string) error {
	return problem.BadInput.Errorf("%q is not a name: take it out, or put a name in its place", words.Line(item))
}

// isWriter reports a "me", who has yet to be named.
func (p person) isWriter() bool { return writer.MatchString(words.Bare(p.name)) }

// among returns the name, with its note if that is all that tells it from another.
func (p person) among(everyone []person) string {
	isNamesake := func(other person) bool { return other != p && words.Fold(other.name) == words.Fold(p.name) }
	if p.note != "" && replyOf(p.note) == noReply && slices.ContainsFunc(everyone, isNamesake) {
		return p.name + " " + p.note
	}
	return p.name
}
