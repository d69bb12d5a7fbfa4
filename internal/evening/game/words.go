package game

import (
	"strings"
	"unicode"

	"deceivers/internal/problem"
)

// LongestCommand is the limit of a command, in bytes.
const LongestCommand = 16 << 10

// ErrTooLong refuses a command past [LongestCommand].
var ErrTooLong = problem.BadInput.Errorf("the command is too long: the limit is %d KiB", LongestCommand>>10)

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
		r := rest[0]
		length := 1
		switch {
		case r == '=' || r == '>':
			if len(all) == 0 || all[len(all)-1].Sign != 0 {
				return nil, problem.BadInput.Errorf("%c needs a name before it", r)
			}
			all[len(all)-1].Sign = r
		case endsWord(r):
		case closingQuote[r] != 0:
			var text []rune
			for ; length < len(rest) && rest[length] != closingQuote[r]; length++ {
				if rest[length] == '\\' && length+1 < len(rest) {
					length++
				}
				text = append(text, rest[length])
			}
			length++
			if length > len(rest) {
				return nil, problem.BadInput.Errorf("a quote is opened and never closed")
			}
			all = append(all, Word{Text: string(text), Quoted: true})
		default:
			for length < len(rest) && !endsWord(rest[length]) {
				length++
			}
			all = append(all, Word{Text: string(rest[:length])})
		}
		rest = rest[length:]
	}
	return all, nil
}

// Quote writes text so that Words reads it as one word.
func Quote(text string) string {
	if text != "" && !strings.ContainsFunc(text, endsWord) && closingQuote[[]rune(text)[0]] == 0 {
		return text
	}
	return quote(text)
}

func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}
