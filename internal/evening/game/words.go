package game

import (
	"slices"
	"strings"
	"unicode"

	"deceivers/internal/problem"
)

// LongestCommand is the limit of a command, in bytes.
const LongestCommand = 16 << 10

// ErrTooLong refuses a command past [LongestCommand].
var ErrTooLong = problem.TooLarge.Errorf("the command is too long: the limit is %d KiB", LongestCommand>>10)

// A Word is one word of a command.
type Word struct {
	Text   string
	Quoted bool
	Sign   rune // the = or > that follows it, if one does
}

var closingQuote = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’'}

func endsWord(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '=' || r == '>' }

// Words reads a command's words. Blanks and commas part them, and quotes keep
// one together; inside quotes, a backslash takes the next character as it is.
func Words(command string) ([]Word, error) {
	if len(command) > LongestCommand {
		return nil, ErrTooLong
	}
	var all []Word
	for rest := []rune(command); len(rest) > 0; {
		switch r := rest[0]; {
		case r == '=' || r == '>':
			if len(all) == 0 || all[len(all)-1].Sign != 0 {
				return nil, problem.BadInput.Errorf("%c needs a name before it", r)
			}
			all[len(all)-1].Sign = r
			rest = rest[1:]
		case endsWord(r):
			rest = rest[1:]
		case closingQuote[r] != 0:
			text, after, closed := quoted(rest)
			if !closed {
				return nil, problem.BadInput.Errorf("a quote is opened and never closed")
			}
			all = append(all, Word{Text: text, Quoted: true})
			rest = after
		default:
			end := slices.IndexFunc(rest, endsWord)
			if end < 0 {
				end = len(rest)
			}
			all = append(all, Word{Text: string(rest[:end])})
			rest = rest[end:]
		}
	}
	return all, nil
}

// quoted reads from an opening quote to the one that closes it.
func quoted(from []rune) (text string, after []rune, closed bool) {
	var inside []rune
	for i := 1; i < len(from); i++ {
		if from[i] == closingQuote[from[0]] {
			return string(inside), from[i+1:], true
		}
		if from[i] == '\\' && i+1 < len(from) {
			i++
		}
		inside = append(inside, from[i])
	}
	return "", nil, false
}

// Quote writes text so that Words reads it as one word.
func Quote(text string) string {
	if text != "" && !strings.ContainsFunc(text, endsWord) && closingQuote[[]rune(text)[0]] == 0 {
		return text
	}
	return InQuotes(text)
}

// InQuotes is Quote with quotes even where a word needs none.
func InQuotes(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}
