package settings

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/rules"
)

const longestSheet = 2000

// What a message may put round a sheet or a link.
const (
	quotes     = "\"'“”„‘’«»`*~"
	openers    = "([{<"
	closers    = ")]}>"
	separators = " \t\r\n,;"
)

var (
	sheetParameter = regexp.MustCompile(`[?#&;]sheet=`)
	sideInSheet    = regexp.MustCompile(`(?i)lawyer.side\s*[=:]\s*(\pL*)`)
	afterLabel     = regexp.MustCompile(`^[^=:,;]*:\s*([^=:,;\n]+=)`) // as in "As text: killer=skull"
	assignment     = regexp.MustCompile(`([\pL-]+)\s*=`)
)

var errCutShort = problem.BadInput.Errorf("that sheet looks cut short: ask for it again, as text")

// parseSharedSheet reads a sheet as it is passed between tables: perhaps with the Lawyer's side in it,
// inside a link, or as a message has wrapped it. It drops nothing that could be a turn.
func parseSharedSheet(typed string) (Choices, error) {
	if len(typed) > longestSheet {
		return Choices{}, problem.TooLarge.Errorf("the turns are too long: the limit is %d characters", longestSheet)
	}
	text, err := unwrap(typed)
	if err != nil {
		return Choices{}, err
	}
	var side Choices
	if m := sideInSheet.FindStringSubmatch(text); m != nil {
		side, err = parseValue(LawyerSide, m[1])
		if err != nil {
			return Choices{}, err
		}
		text = strings.Replace(text, m[0], "", 1)
	}
	text = strings.Trim(text, separators)
	if text == "" {
		return Choices{}, scripting.ErrNoMurder
	}
	turns, err := parseValue(Turns, text)
	return Merge(side, turns), err
}

// unwrap returns the sheet's own text.
func unwrap(message string) (string, error) {
	message = strings.Map(dropInvisible, message)
	links := sheetParameter.Split(message, -1)[1:]
	if len(links) == 0 {
		bare, err := trimmed(message)
		if err != nil {
			return "", err
		}
		return trimmed(afterLabel.ReplaceAllString(bare, "$1"))
	}
	var text string
	for i, link := range links { // Markdown has a link twice
		inLink, err := sheetInLink(link)
		if err != nil {
			return "", err
		}
		if i > 0 && inLink != text {
			return "", problem.BadInput.Errorf("there are two different sheets in that: give just one")
		}
		text = inLink
	}
	return text, nil
}

func dropInvisible(r rune) rune {
	if unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

// sheetInLink reads what follows "sheet=". A blank does not end it, since messages add blanks and break lines.
func sheetInLink(rest string) (string, error) {
	end := strings.IndexAny(rest, "&#\"”»"+closers)
	if end < 0 {
		end = len(rest)
	}
	text, err := url.QueryUnescape(rest[:end])
	if err != nil {
		return "", problem.BadInput.Errorf("that link is damaged: ask for it again")
	}
	if strings.HasSuffix(strings.TrimSpace(text), ",") || hasTurn(rest[end:]) {
		return "", errCutShort
	}
	return trimmed(text)
}

// hasTurn reports whether the text after a link's sheet has what could be more of it.
func hasTurn(after string) bool {
	for _, m := range assignment.FindAllStringSubmatch(after, -1) {
		name := strings.ToLower(m[1])
		_, isRole := rules.PrintedRoles().Get(rules.RoleID(name))
		if isRole || Name(name) == LawyerSide {
			return true
		}
	}
	return strings.Contains(after, ",") && strings.Contains(after, "=")
}

// trimmed drops quotes, brackets and a sentence's last mark.
func trimmed(text string) (string, error) {
	text = strings.TrimLeft(text, separators+quotes+openers)
	bare := strings.TrimRight(text, separators+quotes+closers+".!…")
	if end := text[len(bare):]; strings.Contains(end, "...") || strings.Contains(end, "…") {
		return "", errCutShort
	}
	return bare, nil
}
