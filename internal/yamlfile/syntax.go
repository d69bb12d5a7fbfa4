package yamlfile

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"deceivers/internal/phrase"
)

var (
	syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	tabIndent   = regexp.MustCompile(`^ *\t`)
	oddIndent   = regexp.MustCompile(`^ *\x{3000}`)
	secondColon = regexp.MustCompile(`^\s*(?:- )?[\w.-]+: +[^\s"'{\[|>#&][^#]*?(:)(?: |$)`)
)

// explain names the usual causes of a syntax error, which the parser's own
// message does not.
func (f *File) explain(err error) {
	line := 0
	text := err.Error()
	if m := syntaxError.FindStringSubmatch(text); m != nil {
		line, _ = strconv.Atoi(m[1])
		text = m[2]
	}
	for i, source := range f.lines {
		at := f.startOf(i + 1)
		m := secondColon.FindStringSubmatchIndex(source)
		switch {
		case tabIndent.MatchString(source):
			f.faults.Add(at, "this line is indented with a tab: use spaces")
		case oddIndent.MatchString(source):
			f.faults.Add(at, "this line is indented with a wide space: use plain spaces")
		case strings.HasPrefix(source, "```"):
			f.faults.Add(at, "a Markdown fence was copied along with the YAML: delete this line")
		case m != nil && strings.Contains(text, "mapping values"):
			at.column = utf8.RuneCountInString(source[:m[2]]) + 1
			f.faults.Add(at, `a colon inside the words: put "double quotes" around them`)
		}
	}
	at := f.startOf(line)
	switch {
	case len(f.faults) > 0: // the cause has been found
	case strings.Contains(text, "expected ',' or"):
		f.faults.Add(
			at,
			`a { or [ from here on is not closed, or has words with ? or : in it that need "double quotes"`,
		)
	default:
		f.faults.Add(at, "not valid YAML (%s): check the indentation and the quotes from here on", complaint(text))
	}
}

// The parser's usual complaints, which are translated. Any other is quoted as it is.
var usualComplaints = []phrase.Format{
	"did not find expected key",
	"did not find expected node content",
	"did not find expected '-' indicator",
	"could not find expected ':'",
	"found character that cannot start any token",
	"found unexpected end of stream",
	"found unknown escape character",
	"mapping values are not allowed in this context",
	"block sequence entries are not allowed in this context",
}

func complaint(text string) phrase.Phrase {
	for _, usual := range usualComplaints {
		if text == string(usual) {
			return phrase.New(usual)
		}
	}
	return phrase.Stock(text)
}
