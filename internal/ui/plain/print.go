package plain

import (
	"fmt"
	"slices"
	"strings"

	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
)

func (d *Dialogue) ok(text string) { fmt.Fprintln(d.Stdout, "ok", words.Line(text)) }

func (d *Dialogue) refuse(why string) {
	d.refused++
	fmt.Fprintln(d.Stdout, "error:", words.Line(why))
}

// unsaid returns the texts of the notices that have not been printed, and counts them as printed.
func (d *Dialogue) unsaid(notices []menu.Notice) (texts []string) {
	for _, notice := range notices {
		if notice.ID > d.lastNotice {
			d.lastNotice = notice.ID
			texts = append(texts, notice.Text.In(d.english().Language))
		}
	}
	return texts
}

// warn prints each notice once, whether it came with a command or by itself.
func (d *Dialogue) warn(frame session.Frame) {
	for _, text := range d.unsaid(frame.Question.Notices) {
		fmt.Fprintln(d.Stderr, "warning:", words.Line(text))
	}
}

func (d *Dialogue) english() languages.Menus { return d.Host.Snapshot().Stage.English() }

func (d *Dialogue) spell(p phrase.Phrase) string { return p.In(menusOf(d.Host.Snapshot()).Language) }

func (d *Dialogue) print(lines ...phrase.Phrase) {
	for _, line := range lines {
		fmt.Fprintln(d.Stdout, "  "+strings.ReplaceAll(words.Safe(d.spell(line)), "\n", " "))
	}
}

// printOnce spares a screen reader what it has only just read.
func (d *Dialogue) printOnce(last *[]string, phrases []phrase.Phrase) {
	if lines := phrase.Strings(phrases); !slices.Equal(lines, *last) {
		*last = lines
		d.print(phrases...)
	}
}

func (d *Dialogue) prompt(frame session.Frame) {
	q := frame.Question
	if q.ID == "" {
		return
	}
	if q.ID == menu.Lobby {
		d.Host.ShownResumes(d.Host.Snapshot().Resumes())
	}
	detail := slices.Concat(q.Detail, q.Parts.Story, q.Parts.Lines())
	for _, standing := range q.Parts.Standings {
		detail = append(detail, standing.Phrase())
	}
	d.printOnce(&d.lead, q.Lead)
	d.print(q.Text)
	d.printOnce(&d.detail, detail)
	if !q.Parts.Prompt.IsZero() {
		d.print(q.Parts.Prompt)
	}
	if q.Hint.IsZero() || frame.Game == nil {
		d.printCommands(q)
	}
	if !q.Hint.IsZero() {
		d.print(say("Type: %s", q.Hint))
	}
}

// printCommands leaves the numbers of players to the hint.
func (d *Dialogue) printCommands(q menu.Question) {
	for _, c := range q.Offered() {
		if c.Command != "" && c.Number == 0 {
			d.print(say("%s: type %s", c.Label, c.Command))
		}
	}
}
