package checkup

import (
	"slices"
	"time"

	"deceivers/internal/phrase"
)

// A Frame is all that the page shows, in the table's language.
type Frame struct {
	Progress Progress `json:"progress"` // goes back with the next tap

	Lead    phrase.Phrase   `json:"lead"` // above the title
	Title   phrase.Phrase   `json:"title"`
	Text    []phrase.Phrase `json:"text"`
	Choices []Choice        `json:"choices"`
	Then    *Choice         `json:"then,omitempty"` // the page takes it unasked, unless another is tapped first

	Rows   []Row   `json:"rows"`
	Report *Report `json:"report,omitempty"` // at the end
}

// A Choice is a button.
type Choice struct {
	Label   phrase.Phrase `json:"label"`
	Command Command       `json:"command"`
	Primary bool          `json:"primary,omitempty"`
	Quiet   bool          `json:"quiet,omitempty"`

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

// A Row is one check in the list.
type Row struct {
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

func (f Frame) offers(command Command) bool {
	all := slices.Clone(f.Choices)
	if f.Then != nil {
		all = append(all, *f.Then)
	}
	for _, row := range f.Rows {
		if row.Again != nil {
			all = append(all, *row.Again)
		}
	}
	return slices.ContainsFunc(all, func(c Choice) bool { return c.Command == command })
}

// frame is in English, and lacks the night to mix.
func (v *visit) frame() Frame {
	f := Frame{Progress: v.progress, Rows: v.rows()}
	if v.progress.At == "" {
		v.sumUp(&f)
		return f
	}
	c := v.current()
	f.Lead = say("Check %d of %d", indexOf(c.id)+1, len(checks))
	f.Title = c.name
	switch v.progress.Step {
	case Asking:
		v.ask(&f, c)
	case Advising:
		v.advise(&f, c)
		return f
	default:
		v.explain(&f, c)
	}
	f.Choices = append(f.Choices, Choice{Label: say("Skip this check"), Command: Command{Do: Skip}, Quiet: true})
	return f
}

func (v *visit) explain(f *Frame, c check) {
	if len(v.progress.Results) == 0 {
		f.Text = append(f.Text, say("This takes about three minutes. "+
			"Nothing is sent anywhere, and your games and settings stay as they are."))
	}
	f.Text = append(f.Text, c.explain)
	begin := Choice{Label: c.start, Command: Command{Do: Begin}, Primary: true, Try: c.try}
	switch c.try {
	case Record:
		begin.Seconds = recordingTime.Seconds()
	case SaveFile:
		begin.File = &File{Name: sampleName, Text: say("This phone can save a file. You can delete this one.")}
	}
	if c.isAutomatic() {
		f.Then = &begin
	} else {
		f.Choices = append(f.Choices, begin)
	}
}

func (v *visit) ask(f *Frame, c check) {
	f.Title = c.question
	if !c.hint.IsZero() {
		f.Text = append(f.Text, c.hint)
	}
	for i, a := range c.answers {
		f.Choices = append(f.Choices, Choice{Label: a.label, Command: answering(a.outcome), Primary: i == 0})
	}
	if c.id == Timer || c.id == LateTimer {
		left := time.Until(v.player.state().warning) + patience
		f.Then = &Choice{Command: answering(NoWarning), Try: Wait, Seconds: max(left, 0).Seconds()}
	} else {
		f.Choices = append(f.Choices, again(c.id))
	}
}

func answering(said Outcome) Command { return Command{Do: Answer, Answer: said} }

func again(id ID) Choice {
	return Choice{Label: say("Try again"), Command: Command{Do: Again, Check: id}, Quiet: true}
}

func (v *visit) advise(f *Frame, c check) {
	result := v.progress.Results[c.id]
	f.Text = []phrase.Phrase{result.finding(), result.advice(v.tap.Device)}
	retry := again(c.id)
	retry.Quiet = false
	retry.Primary = true
	f.Choices = []Choice{retry, {Label: say("Go on"), Command: Command{Do: Next}}}
}

func (v *visit) rows() (rows []Row) {
	for _, c := range checks {
		result := v.progress.Results[c.id]
		row := Row{ID: c.id, Name: c.name, Verdict: result.verdict(), Finding: result.finding()}
		row.Said = verdictWords[row.Verdict]
		if v.progress.At == "" {
			row.Advice = result.advice(v.tap.Device)
			row.Again = new(again(c.id))
		}
		rows = append(rows, row)
	}
	return rows
}

func (v *visit) sumUp(f *Frame) {
	count := map[Verdict]int{}
	for _, row := range f.Rows {
		count[row.Verdict]++
	}
	f.Lead = say("%d of %d checks passed", count[Passed], len(checks))
	switch {
	case count[Failed] > 0:
		f.Title = phrase.Count("%d thing needs a look", "%d things need a look", count[Failed])
	case count[Passed] == len(checks):
		f.Title = say("This phone is ready to play")
	default:
		f.Title = say("Nothing failed, but not everything was tried")
	}
	f.Report = v.report(f.Rows)
	f.Choices = []Choice{{Label: say("Check everything again"), Command: Command{Do: Restart}}}
}
