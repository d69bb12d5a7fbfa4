package checkup

import (
	"fmt"
	"regexp"
	"strings"

	"deceivers/internal/phrase"
)

// A Report is for the owner to copy. It is made of our own sentences, numbers,
// and words that fit a pattern here, so no name or address can get into it.
type Report struct {
	Label phrase.Phrase `json:"label"`
	About phrase.Phrase `json:"about"`
	Text  phrase.Phrase `json:"text"`
}

var (
	errorName   = regexp.MustCompile(`^[A-Za-z]{1,30}Error$`)
	siteVersion = regexp.MustCompile(`^app-[0-9a-f]{12}$`)
)

func (v *visit) report(rows []Listed) *Report {
	d := v.tap.Device
	opened := say("in a browser tab")
	if d.Installed {
		opened = say("from the Home Screen")
	}
	lines := []phrase.Phrase{
		say("The Deceivers, version %s", orUnknown(siteVersion.FindString(d.Version))),
		say("%s, %s, %s", orUnknown(d.system()), orUnknown(d.browser()), opened),
	}
	for _, row := range rows {
		result := v.progress.Results[row.ID]
		if row.Verdict == LeftOut {
			lines = append(lines, say("%s: %s", row.Name, row.Said))
			continue
		}
		codes := strings.TrimSpace(fmt.Sprint(result.Outcome, " ", errorName.FindString(result.Error)))
		lines = append(lines, say("%s: %s. %s [%s]", row.Name, row.Said, row.Finding, codes))
	}
	return &Report{
		Label: say("The report"),
		About: say("It has no names in it. If something failed, copy it to whoever gave you the link."),
		Text:  say("%s", phrase.Lines(lines)),
	}
}

func orUnknown(text string) string {
	if text == "" {
		return "?"
	}
	return text
}
