package game

import (
	"regexp"
	"slices"
	"strconv"

	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// vote reads fingers or counts, and gives the order that they were typed in.
func (r *reading) vote() (rules.Move, []rules.Seat) {
	if len(r.rest) > 0 && r.rest[0].Sign == '>' {
		fingers := rules.Fingers{}
		voters := r.pairs(
			'>',
			r.seat,
			func(voter rules.Seat, target string) { fingers[voter] = r.seatOrNobody(target) },
		)
		return fingers, voters
	}
	if !slices.ContainsFunc(r.rest, func(w Word) bool { return w.Sign != 0 }) {
		r.rest = signed(r.rest)
	}
	counts := rules.Counts{}
	piles := r.pairs('=', r.seatOrNobody, func(seat rules.Seat, typed string) {
		n, isNumber := number(typed)
		if !isNumber {
			r.fail(problem.BadInput.Errorf("%q is not a number of votes", typed))
		}
		counts[seat] = n
	})
	return counts, piles
}

func number(typed string) (int, bool) {
	n, err := strconv.Atoi(words.Fold(unpunctuated(typed)))
	return n, err == nil
}

var glued = regexp.MustCompile(`^(.+):(\d+\W*)$`)

// unglued parts each "Cat:3" into two.
func unglued(typed []Word) (texts []string) {
	for _, w := range typed {
		if m := glued.FindStringSubmatch(w.Text); m != nil && !w.Quoted {
			texts = append(texts, m[1], m[2])
		} else {
			texts = append(texts, w.Text)
		}
	}
	return texts
}

// signed reads "Cat 3 skip 2" or "3 Cat 2 skip" as Cat=3 skip=2. It gives nothing
// unless names and numbers take turns, since a seat's number looks like a count.
func signed(typed []Word) (pairs []Word) {
	var names, counts []string
	var countFirst, afterName bool
	for i, text := range unglued(typed) {
		_, isCount := number(text)
		switch {
		case !isCount && afterName:
			names[len(names)-1] += " " + text
		case !isCount:
			names = append(names, text)
		case i == 0:
			countFirst = true
			counts = append(counts, text)
		case afterName:
			counts = append(counts, text)
		default:
			return nil
		}
		afterName = !isCount
	}
	if len(names) != len(counts) || countFirst != afterName {
		return nil
	}
	for i, name := range names {
		pairs = append(pairs, Word{Text: name, Sign: '='}, Word{Text: counts[i]})
	}
	return pairs
}
