package menu

import (
	"slices"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/people"
	"deceivers/internal/evening/record"
	"deceivers/internal/phrase"
)

// regulars is everybody's record over the saved evenings of a year.
type regulars struct{ Year int }

func openRegulars() Choice { return open("regulars", say("The regulars"), regulars{record.AllTime}) }

func (r regulars) ask(s host.Snapshot) (Question, error) {
	all := s.Record()
	q := Question{ID: Regulars, Text: say("The regulars"), Selected: NoChoice}
	q.explain(aboutUnreadable(all.Unreadable)...)
	if len(all.Games) == 0 {
		q.explain(say("No game with names has been finished yet."))
		return q, nil
	}
	q.explain(say("Games won. The rate leaves out the games whose cards were not all entered."))
	q.Rows = append(q.Rows, buttons(r.period(record.AllTime), r.period(time.Now().Year())))
	if doubts := all.Doubts(); doubts != nil {
		q.Rows = append(q.Rows, doubtRow(doubts[0]))
	}
	listed := all.In(r.Year).Regulars()
	for _, who := range listed {
		q.offer(open("regular "+who.ID, who.Phrase(), regular{Name: who.Name, Year: r.Year}))
	}
	if len(listed) > 0 {
		q.offer(open("share", say("Share the regulars"), sharedRegulars(r)).kind(Aside).key("c"))
	}
	q.offer(open("spreadsheets", say("Save as a spreadsheet"), spreadsheets(r)).kind(Aside).key("s"))
	if hidden := hiddenOf(all); hidden != nil {
		q.offer(open("hidden", say("Hidden: %d", len(hidden)), hiddenRegulars{}).kind(Aside).key("h"))
	}
	return q, nil
}

func (r regulars) period(year int) Choice {
	if year == record.AllTime {
		return edit("all time", say("All time"), regulars{year}).current(r.Year == year)
	}
	return edit("this year", say("This year"), regulars{year}).current(r.Year == year)
}

func doubtRow(d people.Doubt) Row {
	return Row{
		Label: say("Are %s and %s one person?", d.Earlier.Name, d.Later.Name),
		Actions: []Choice{
			do(say("Yes"), host.JoinRegulars(d.Earlier.Name, d.Later.Name)).then(Stay),
			do(say("No"), host.PartRegulars(d.Earlier.Name, d.Later.Name)).then(Stay),
		},
	}
}

// RegularLines spells the records out.
func RegularLines(all record.Record) (lines []phrase.Phrase) {
	for _, who := range all.Regulars() {
		lines = append(lines, who.Standing.Phrase())
		if percent, known := record.Rate(who.Standing); known {
			lines = append(lines, say("  Win rate: %d%%", percent))
		}
		lines = append(lines, who.Lines()...)
	}
	if lines == nil {
		return []phrase.Phrase{say("No game with names has been finished yet.")}
	}
	return lines
}

// DoubtLines asks who is who, with the commands that answer.
func DoubtLines(all record.Record) (lines []phrase.Phrase) {
	for _, d := range all.Doubts() {
		row := doubtRow(d)
		lines = append(lines, row.Label)
		for _, c := range row.Actions {
			lines = append(lines, say("%s: type %s", c.Label, c.Command))
		}
	}
	return lines
}

// regular is one person's record, and all that can be changed about them. Any of their names finds them.
type regular struct {
	Name string
	Year int
}

func (r regular) ask(s host.Snapshot) (Question, error) {
	all := s.Record()
	who, found := all.Find(r.Name)
	if !found {
		return Question{}, host.ErrStale
	}
	q := Question{ID: OneRegular, Text: verbatim(who.Name), Selected: NoChoice}
	for _, own := range all.In(r.Year).Regulars() {
		if own.ID == who.ID {
			q.Text = own.Phrase()
			q.Parts.Regular = &own
		}
	}
	q.offer(open("rename", say("Rename"), regularsName{who.Name}).key("n"))
	if saysNames(s) {
		q.offer(open("teach", say("How it is said"), oneName{Player: who.Name, Everyone: []string{who.Name}}).key("t"))
	}
	if strangersTo(all, who) != nil {
		q.offer(open("join", say("Join to another regular"), joining{who.Name}).key("j"))
	}
	for _, other := range all.OtherNames(who) {
		q.offer(do(say("%s is somebody else", other), host.PartRegulars(who.Name, other)).then(Back))
	}
	q.offer(do(say("Hide"), host.HideRegular(who.Name, true)).then(Back).key("h"))
	for i := range q.Choices {
		q.Choices[i].Kind = Aside
	}
	return q, nil
}

type regularsName struct{ Name string }

func (r regularsName) ask(host.Snapshot) (Question, error) {
	answer := func(typed string) Choice { return do(say("Save"), host.RenameRegular(r.Name, typed)).then(Back) }
	q := Question{
		ID:    NewName,
		Text:  say("What should %s be called?", r.Name),
		Forms: textForm(say("Name"), r.Name, say("Save"), answer),
	}
	q.explain(say("They keep their record, and how their name is said."))
	return q, nil
}

// strangersTo lists those who have never shared a table with somebody.
func strangersTo(all record.Record, who people.Person) (others []people.Person) {
	for _, other := range all.All() {
		if other.ID != who.ID && !other.Hidden && !all.HaveMet(who, other) {
			others = append(others, other)
		}
	}
	slices.SortFunc(others, func(a, b people.Person) int { return slices.Compare(a.Spellings, b.Spellings) })
	return others
}

type joining struct{ Name string }

func (j joining) ask(s host.Snapshot) (Question, error) {
	all := s.Record()
	who, found := all.Find(j.Name)
	if !found {
		return Question{}, host.ErrStale
	}
	q := Question{ID: WhoElse, Text: say("Who else is %s?", who.Name), Selected: NoChoice}
	q.explain(
		say("Their records are added up, and can be parted again. Those who have shared a table are not offered."),
	)
	for _, other := range strangersTo(all, who) {
		q.offer(do(verbatim(other.Name), host.JoinRegulars(other.Name, who.Name)).then(Back))
	}
	return q, nil
}

func hiddenOf(all record.Record) (hidden []people.Person) {
	for _, who := range all.All() {
		if who.Hidden {
			hidden = append(hidden, who)
		}
	}
	return hidden
}

type hiddenRegulars struct{}

func (hiddenRegulars) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: LookUp, Text: say("Hidden regulars"), Selected: NoChoice}
	q.explain(say("Their games are kept."))
	for _, who := range hiddenOf(s.Record()) {
		q.offer(do(say("Show %s again", who.Name), host.HideRegular(who.Name, false)).then(Back))
	}
	return q, nil
}
