package settings

import (
	"net/url"
	"regexp"
	"strings"

	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/narrator"
)

const longestSheet = 2000

var (
	sheetInLink = regexp.MustCompile(`[?#&]sheet=([^&#\s]+)`)
	sideInSheet = regexp.MustCompile(`(?i)lawyer.side\s*[=:]\s*(\pL*)`)
)

// setTurns also takes a sheet as it is passed between tables: with the Lawyer's side in it, or inside a link.
func (s Settings) setTurns(typed string) (err error) {
	if len(typed) > longestSheet {
		return problem.BadInput.Errorf("the turns are too long: the limit is %d characters", longestSheet)
	}
	if m := sheetInLink.FindStringSubmatch(typed); m != nil {
		typed, err = url.QueryUnescape(m[1])
		if err != nil {
			return problem.BadInput.Errorf("that link is damaged: ask for it again")
		}
	}
	if m := sideInSheet.FindStringSubmatch(typed); m != nil {
		if err := s.Set(LawyerSide, m[1]); err != nil {
			return err
		}
		typed = strings.Replace(typed, m[0], "", 1)
	}
	typed = strings.Trim(typed, " \t\r\n,;\"'“”")
	if words.Fold(typed) == Unchanged {
		typed = Unchanged
	}
	if typed == "" {
		return narrator.ErrNoMurder
	}
	s[Turns] = typed
	return nil
}
