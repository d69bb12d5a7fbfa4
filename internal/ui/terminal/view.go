package terminal

import (
	"cmp"
	"math"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/narrator"
)

const widest = 110

// room is the width inside the margins.
func (m *model) room() int { return max(min(m.width, widest)-2, 1) }

func (m *model) View() tea.View {
	rule := faint.Render(strings.Repeat("─", m.room()))
	top := []string{m.title(), rule}
	bottom := slices.Concat(m.messages(), []string{rule}, m.keys())
	if table := m.table(); !m.showRoles && table != nil && m.height-len(top)-len(bottom)-len(table) > 4 {
		top = slices.Concat(top, table, []string{rule})
	}
	rows := max(m.height-len(top)-len(bottom), 1)
	middle := m.middle(rows)
	middle = append(middle, make([]string, max(rows-len(middle), 0))...)

	lines := slices.Concat(top, middle[:rows], bottom)
	lines = lines[:min(len(lines), max(m.height, 1))]
	for i, line := range lines {
		if m.frame.Dark {
			line = faint.Render(ansi.Strip(line))
		}
		lines[i] = " " + ansi.Truncate(line, m.room(), "")
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen = true
	view.WindowTitle = "The Deceivers"
	return view
}

func (m *model) title() string {
	right := strings.Join(phrase.Strings(m.frame.Title), " · ")
	if t := m.frame.Timer; t != nil {
		clock := words.Clock(math.Ceil(t.Left))
		if t.Paused {
			clock += " " + m.say("paused")
		}
		right = gold.Render(clock) + "   " + right
	}
	return spread(lit.Render(cmp.Or(m.frame.Evening, "THE DECEIVERS")), right, m.room())
}

func (m *model) middle(rows int) []string {
	switch {
	case m.showRoles:
		return m.scrolled(m.roles(), rows)
	case m.frame.Dark:
		return m.night(rows)
	default:
		const leastForQuestion = 7
		picture := m.picture(rows - leastForQuestion)
		return append(picture, m.ask(rows-len(picture))...)
	}
}

func (m *model) roles() (lines []string) {
	for _, card := range m.frame.Roles {
		ifBanished := gold.Render(m.say("If banished: %s", card.IfBanished))
		lines = append(lines, spread(bold.Render(card.Name), ifBanished, m.room()))
		lines = append(lines, wrap(normal, card.Explained.String(), m.room())...)
	}
	for _, card := range m.frame.Roles {
		lines = append(lines, wrap(faint, m.say("%s. %s", card.Name, card.Tip), m.room())...)
	}
	return lines
}

// night has the caption in the middle, under any question.
func (m *model) night(rows int) []string {
	var question []string
	if m.frame.Question.ID != "" {
		question = m.ask(max(rows-4, 2))
	}
	now := m.frame.Show
	lines := slices.Concat(m.captions(normal), m.touch())
	spare := max(rows-len(question)-1-len(lines), 0)
	lines = m.centred(slices.Concat(make([]string, spare/2), lines, make([]string, spare-spare/2)))
	bar := progress(now.Position, now.Timeline, now.Paused, m.room(), m.menus())
	return slices.Concat(question, lines, []string{bar})
}

// captions gives a reader the next line too, to take a breath before it.
func (m *model) captions(style lipgloss.Style) []string {
	now := m.frame.Show
	if now == nil {
		return nil
	}
	cue := now.Cue()
	lines := wrap(style, caption(cue, m.menus()), m.room())
	if turn := m.turn(); turn != nil && m.frame.Dark {
		lines = turn
	}
	if now.Outlet == settings.Prompter && m.frame.Dark && cue.Kind != narrator.Say {
		for _, next := range now.Timeline.Script() {
			if next.Kind == narrator.Say && next.Start > cue.Start {
				wait := math.Ceil(next.Start.Seconds() - now.Position)
				return append(lines, wrap(style, m.say("In %d s, read: %s", int(wait), next.Text), m.room())...)
			}
		}
	}
	return lines
}

// ask gives the answers their rows first, and the detail what is left.
func (m *model) ask(rows int) []string {
	q := m.frame.Question
	text := func(style lipgloss.Style, phrases ...phrase.Phrase) (lines []string) {
		for _, p := range phrases {
			lines = append(lines, wrap(style, p.String(), m.room())...)
		}
		return lines
	}
	lines := append(text(gold, phrase.New("%s", phrase.Sentences(q.Lead))), text(bold, q.Text)...)
	prompt := text(bold, q.Parts.Prompt)
	if q.Input() != nil {
		m.input.SetWidth(max(m.room()-ansi.StringWidth(q.Input().Label.String())-3, 1))
		prompt = append(prompt, gold.Render(q.Input().Label.String()+": ")+m.input.View())
	}
	detail := slices.Concat(
		text(normal, q.Detail...),
		text(normal, q.Parts.Lines()...),
		m.link(),
		text(gold, phrase.Verbatim(q.Parts.Share)),
		m.standings(),
		text(normal, q.Parts.Story...),
	)
	answers := m.answers(max(rows-len(lines)-len(prompt)-min(len(detail), 3), 1))
	spare := rows - len(lines) - len(prompt) - len(answers)
	detail = m.scrolled(detail, spare)
	if spare > len(detail) {
		detail = append(detail, "")
	}
	if spare > len(detail) && !m.frame.Dark {
		lines = append([]string{""}, lines...)
	}
	return slices.Concat(lines, detail, prompt, answers)
}

// link is for a terminal that can open one. Any other can copy it.
func (m *model) link() []string {
	link := m.frame.Question.Parts.Link
	if link == nil {
		return nil
	}
	return []string{gold.Underline(true).Hyperlink(link.URL).Render(link.Label.String())}
}

// standings runs the score on, so that it leaves room for the rest of the ending.
func (m *model) standings() []string {
	var all []phrase.Phrase
	for _, s := range m.frame.Question.Parts.Standings {
		if score := phrase.New("%s\u00a0%d/%d", s.Name, s.Wins, s.Games); s.Unknown == 0 {
			all = append(all, score)
		} else {
			all = append(all, phrase.New("%s\u00a0(%d\u00a0unknown)", score, s.Unknown))
		}
	}
	if all == nil {
		return nil
	}
	return wrap(gold, m.say("Games won this evening: %s", phrase.Commas(all)), m.room())
}

func (m *model) scrolled(lines []string, rows int) []string {
	if len(lines) <= rows || rows < 2 {
		return lines[:max(min(len(lines), rows), 0)]
	}
	page := rows - 1
	pages := (len(lines) + page - 1) / page
	m.scroll = min(m.scroll, pages-1)
	shown := slices.Clone(lines[m.scroll*page : min((m.scroll+1)*page, len(lines))])
	return append(shown, faint.Render(m.say("page %d of %d: PgUp, PgDn", m.scroll+1, pages)))
}

func (m *model) messages() []string {
	const most = 4
	lines := wrap(blood, m.problem, m.room())
	if m.waiting != nil {
		lines = append(lines, gold.Render(m.say("One moment…")))
	}
	for _, notice := range m.frame.Question.Notices {
		lines = append(lines, wrap(gold, m.say("Note: %s", notice.Text), m.room())...)
	}
	if !m.frame.Dark {
		lines = slices.Concat(lines, m.touch(), m.captions(italic))
	}
	return lines[:min(len(lines), most)]
}

func (m *model) keys() []string {
	lines := []string{""}
	for _, h := range m.hints() {
		item := gold.Render(h.key) + " " + faint.Render(h.does)
		if last := lines[len(lines)-1]; last != "" && ansi.StringWidth(last+item) > m.room() {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += item + "   "
	}
	return lines
}
