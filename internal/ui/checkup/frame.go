package checkup

import (
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/screen"
)

// A Frame is all that the page shows, in the table's language.
type Frame struct {
	Progress Progress `json:"progress"` // goes back with the next tap
	Question Question `json:"question"`
}

// A Question has the ID of its check, or none at the end. Its Then is dropped if another choice is tapped first.
type Question screen.Question[ID, Choice, Parts]

// Parts are what only these questions have.
type Parts struct {
	Checks []Listed `json:"checks"`
	Report *Report  `json:"report,omitempty"` // at the end
}

// A Choice may have something for the page to try first.
type Choice struct {
	screen.Choice
	Command Command `json:"-"`

	Try     Try     `json:"try,omitempty"`
	Seconds float64 `json:"seconds,omitempty"` // to wait, or to record
	File    *File   `json:"file,omitempty"`    // to save
	Night   string  `json:"night,omitempty"`   // the key of one to mix
}

// A File is saved within the tap itself, so the page has it beforehand.
type File struct {
	Name string        `json:"name"`
	Text phrase.Phrase `json:"text"`
}

// Listed is one check in the list.
type Listed struct {
	ID      ID            `json:"id"`
	Name    phrase.Phrase `json:"name"`
	Verdict Verdict       `json:"verdict"`
	Said    phrase.Phrase `json:"said"` // the verdict, in words
	Finding phrase.Phrase `json:"finding"`

	// These come at the end.
	Advice phrase.Phrase `json:"advice"`
	Again  *Choice       `json:"again,omitempty"`
}

var verdictWords = map[Verdict]phrase.Phrase{
	Untried: say("not tried"),
	Passed:  say("works"),
	Failed:  say("failed"),
	LeftOut: say("skipped"),
}

func choice(label phrase.Phrase, command Command) Choice {
	return Choice{Choice: screen.Choice{ID: command.ID(), Label: label}, Command: command}
}

func (c Choice) primary(is bool) Choice {
	c.Primary = is
	return c
}

func (c Choice) quiet() Choice {
	c.Quiet = true
	return c
}

// find returns the choice with an ID, if that is offered.
func (q Question) find(id string) (Choice, bool) {
	all := slices.Clone(q.Choices)
	if q.Then != nil {
		all = append(all, *q.Then)
	}
	for _, listed := range q.Parts.Checks {
		if listed.Again != nil {
			all = append(all, *listed.Again)
		}
	}
	i := slices.IndexFunc(all, func(c Choice) bool { return c.ID == id })
	if i < 0 {
		return Choice{}, false
	}
	return all[i], true
}

// question is in English, and lacks the night to mix.
func (v *visit) question() Question {
	q := Question{ID: v.progress.At, Parts: Parts{Checks: v.list()}}
	if v.progress.At == "" {
		v.sumUp(&q)
		return q
	}
	c := v.current()
	place := slices.IndexFunc(v.checks(), func(other check) bool { return other.id == c.id })
	q.Lead = []phrase.Phrase{say("Check %d of %d", place+1, len(v.checks()))}
	q.Text = c.name
	switch v.progress.Step {
	case Asking:
		v.ask(&q, c)
	case Advising:
		v.advise(&q, c)
		return q
	default:
		v.explain(&q, c)
	}
	q.Choices = append(q.Choices, choice(say("Skip this check"), Command{Do: Skip}).quiet())
	return q
}

func (v *visit) explain(q *Question, c check) {
	if len(v.progress.Results) == 0 {
		q.Detail = append(q.Detail, say("This takes about three minutes. "+
			"Nothing is sent anywhere, and your games and settings stay as they are."))
	}
	q.Detail = append(q.Detail, c.explain)
	begin := choice(c.start, Command{Do: Begin}).primary(true)
	begin.Try = c.try
	switch c.try {
	case Record:
		begin.Seconds = recordingTime.Seconds()
	case SaveFile:
		begin.File = &File{Name: sampleName, Text: say("This phone can save a file. You can delete this one.")}
	}
	if c.isAutomatic() {
		q.Then = &begin
	} else {
		q.Choices = append(q.Choices, begin)
	}
}

func (v *visit) ask(q *Question, c check) {
	q.Text = c.question
	if !c.hint.IsZero() {
		q.Detail = append(q.Detail, c.hint)
	}
	for i, a := range c.answers {
		q.Choices = append(q.Choices, choice(a.label, answering(a.outcome)).primary(i == 0))
	}
	if c.id == Timer || c.id == LateTimer {
		left := time.Until(v.player.state().warning) + patience
		q.Then = new(choice(phrase.Phrase{}, answering(NoWarning)))
		q.Then.Try = Wait
		q.Then.Seconds = max(left, 0).Seconds()
	} else {
		q.Choices = append(q.Choices, again(c.id).quiet())
	}
}

func answering(said Outcome) Command { return Command{Do: Answer, Answer: said} }

func again(id ID) Choice { return choice(say("Try again"), Command{Do: Again, Check: id}) }

func (v *visit) advise(q *Question, c check) {
	result := v.progress.Results[c.id]
	q.Detail = []phrase.Phrase{result.finding(), result.advice(v.tap.Device)}
	q.Choices = []Choice{again(c.id).primary(true), choice(say("Go on"), Command{Do: Next})}
}

func (v *visit) list() (rows []Listed) {
	for _, c := range v.checks() {
		result := v.progress.Results[c.id]
		row := Listed{ID: c.id, Name: c.name, Verdict: result.verdict(), Finding: result.finding()}
		row.Said = verdictWords[row.Verdict]
		if v.progress.At == "" {
			row.Advice = result.advice(v.tap.Device)
			row.Again = new(again(c.id).quiet())
		}
		rows = append(rows, row)
	}
	return rows
}

func (v *visit) sumUp(q *Question) {
	count := map[Verdict]int{}
	for _, row := range q.Parts.Checks {
		count[row.Verdict]++
	}
	q.Lead = []phrase.Phrase{say("%d of %d checks passed", count[Passed], len(v.checks()))}
	switch {
	case count[Failed] > 0:
		q.Text = phrase.Count("%d thing needs a look", "%d things need a look", count[Failed])
	case count[Passed] == len(v.checks()):
		q.Text = say("This phone is ready to play")
	default:
		q.Text = say("Nothing failed, but not everything was tried")
	}
	q.Parts.Report = v.report(q.Parts.Checks)
	q.Choices = []Choice{choice(say("Check everything again"), Command{Do: Restart})}
}
