package studio

import (
	"slices"
	"strconv"

	"deceivers/internal/author/split"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
)

var doubts = map[split.Doubt]phrase.Phrase{
	split.Unsure:   say("Not sure: listen to this one."),
	split.NotFound: say("Not found. Was it skipped?"),
}

// cutsPlace is the cuts' screen, where one line's may be open for correcting.
func (j *job) cutsPlace(correcting string) Place {
	place := j.at(CutsScreen)
	place.Cut = correcting
	return place
}

func (j *job) cutsQuestion() (Question, bool) {
	found, err := j.loadCuts()
	if err != nil {
		return Question{}, false
	}
	j.place = j.cutsPlace(j.place.Cut)
	q := Question{ID: CutsScreen, Text: say("The cuts"), Parts: Parts{Language: j.draft.Pack.Language}}
	matched := 0
	for _, cut := range found.Cuts {
		q.Parts.Cuts = append(q.Parts.Cuts, j.listedCut(cut, found.Strays))
		if cut.Doubt == "" {
			matched++
		}
	}
	q.explain(say("Matched: %s of %s.", strconv.Itoa(matched), strconv.Itoa(len(found.Cuts))))
	unsure := unsureOf(found)
	if len(unsure) > 0 {
		label := phrase.Count("Listen to the %d unsure line", "Listen to the %d unsure lines", len(unsure))
		q.offer(choice(label, Look, j.at(ReviewScreen)).asPrimary())
	}
	if found.Unchecked {
		q.Notices = []Notice{j.aboutUnchecked()}
	}
	if matched > 0 {
		keep := choice(say("Keep the matched lines"), KeepCuts, j.place).of(j.reading)
		keep.Primary = len(unsure) == 0
		q.offer(keep)
	}
	drop := choice(say("Throw the rest away"), DropCuts, j.at(PackScreen)).of(j.reading)
	q.offer(j.allLines(j.partOf(found.Cuts)), drop)
	return q, true
}

// aboutUnchecked offers a way on, since a site fetches its engine for a choice that speaks.
func (j *job) aboutUnchecked() Notice {
	notice := Notice{Text: say("New words can be checked only against a synthetic voice, and there was none here.")}
	if j.studio.Speech != nil {
		notice.Mend = new(choice(say("Check them again"), CheckCuts, j.place).of(j.reading).speaking())
	}
	return notice
}

func unsureOf(found split.Result) []split.Cut {
	return slices.DeleteFunc(slices.Clone(found.Cuts), func(c split.Cut) bool { return c.Doubt != split.Unsure })
}

// reviewQuestion plays the next unsure cut, for a yes or a no. After the last, it is back at the cuts.
func (j *job) reviewQuestion() (Question, bool) {
	found, _ := j.loadCuts() // then none is unsure
	unsure := unsureOf(found)
	if len(unsure) == 0 {
		return j.cutsQuestion()
	}
	cut := unsure[0]
	heard := spanOf(cut)
	j.place = j.at(ReviewScreen)
	listen := j.spanChoice(say("Listen again"), HearCut, cut.ID, heard)
	if !j.tap.Reopen { // a page that has just loaded may not play
		j.then = &listen
	}
	back := choice(say("The cuts"), Look, j.at(CutsScreen))
	q := Question{
		ID:     ReviewScreen,
		Text:   verbatim(cut.Text),
		Detail: []phrase.Phrase{say("Is that this line, whole and only once? Left to hear: %d.", len(unsure))},
		Choices: []Choice{
			j.spanChoice(say("Yes"), AcceptCut, cut.ID, heard).asPrimary(),
			j.spanChoice(say("No"), AcceptCut, cut.ID, span{start: heard.start, end: heard.start}),
			listen,
			choice(say("Correct it"), Look, j.cutsPlace(cut.ID)),
		},
		Parts: Parts{Language: j.draft.Pack.Language, Back: &back, Steps: []Choice{back}},
	}
	return q, true
}

// partOf returns the part that some cuts were read from, or none if their lines are gone.
func (j *job) partOf(cuts []split.Cut) pack.Part {
	for _, t := range listedTakes(j.draft.Pack) {
		if indexOfCut(cuts, t.Line) >= 0 {
			return t.part
		}
	}
	return ""
}

func indexOfCut(cuts []split.Cut, line string) int {
	return slices.IndexFunc(cuts, func(c split.Cut) bool { return c.ID == line })
}

func (j *job) listedCut(cut split.Cut, strays []split.Cut) Cut {
	listed := Cut{Line: cut.ID, Words: cut.Text, Doubt: doubts[cut.Doubt]}
	heard := spanOf(cut)
	if cut.Doubt == "" {
		listed.Times = clock(heard.start) + " – " + clock(heard.end)
	}
	if !heard.isEmpty() {
		listed.Choices = append(listed.Choices, j.spanChoice(say("Listen"), HearCut, cut.ID, heard))
	}
	if cut.Doubt == split.Unsure {
		listed.Choices = append(listed.Choices, j.spanChoice(say("That is right"), AcceptCut, cut.ID, heard))
	}
	if j.place.Cut == cut.ID {
		listed.Rows = j.corrections(cut, strays)
	} else {
		listed.Choices = append(listed.Choices, choice(say("Correct it"), Look, j.cutsPlace(cut.ID)))
	}
	return listed
}

// spanChoice carries the whole span, not a change to it, so a tap that is sent twice does no more than one.
func (j *job) spanChoice(label phrase.Phrase, do Action, line string, s span) Choice {
	c := choice(label, do, j.place).of(j.reading)
	c.Tap.Line = line
	c.Tap.Start = s.start
	c.Tap.End = s.end
	return c
}

// corrections are the choices that move a cut.
func (j *job) corrections(cut split.Cut, strays []split.Cut) []Row {
	move := func(label phrase.Phrase, to span) Choice { return j.spanChoice(label, MoveCut, cut.ID, to) }
	now := spanOf(cut).orGuess()

	starts := Row{Label: say("Start %s", clock(now.start))}
	ends := Row{Label: say("End %s", clock(now.end))}
	for _, by := range nudges {
		label := verbatim(signed(by))
		starts.Actions = append(starts.Actions, move(label, now.startMoved(by)))
		ends.Actions = append(ends.Actions, move(label, now.endMoved(by)))
	}

	var others Row
	for _, stray := range strays {
		if now.isNear(spanOf(stray)) {
			label := say("Use what is said at %s", clock(stray.Start))
			others.Actions = append(others.Actions, move(label, spanOf(stray)))
		}
	}
	others.Actions = append(others.Actions, move(say("Leave it out"), span{start: now.start, end: now.start}))
	return []Row{starts, ends, others}
}

// setCut gives a line the tap's span. One with no length is left out.
func (j *job) setCut(doubt split.Doubt) error {
	found, err := j.tappedCuts()
	if err != nil {
		return err
	}
	i := indexOfCut(found.Cuts, j.tap.Line)
	if i < 0 {
		return errGone
	}
	to := j.tap.span()
	cut := &found.Cuts[i]
	cut.Start = to.start
	cut.End = to.end
	cut.Doubt = doubt
	cut.ByHand = true
	if to.isEmpty() {
		cut.Doubt = split.NotFound
	}
	return j.saveCuts(found)
}

// acceptCut is a person's yes or no, which settles any doubt.
func (j *job) acceptCut() error { return j.setCut("") }

// moveCut has the new cut played. It is unsure until somebody says that it is right.
func (j *job) moveCut() error {
	if err := j.setCut(split.Unsure); err != nil {
		return err
	}
	if to := j.tap.span(); !to.isEmpty() {
		j.then = new(j.spanChoice(say("Listen"), HearCut, j.tap.Line, to))
	}
	return nil
}

// keepCuts makes clips of the cuts that are not in doubt. The others stay.
func (j *job) keepCuts() error {
	found, err := j.tappedCuts()
	if err != nil {
		return err
	}
	speechOf, err := j.loadReading()
	if err != nil {
		return err
	}
	kept, err := j.draft.KeepCuts(found.Cuts, speechOf, j.studio.Rate, true)
	if err != nil && len(kept) == 0 {
		return err
	}
	j.tell(phrase.Count("%d clip saved.", "%d clips saved.", len(kept)))
	if err != nil { // the page needs a frame without those that were saved
		j.complain(err)
	}

	part := j.partOf(found.Cuts)
	found.Cuts = slices.DeleteFunc(found.Cuts, func(c split.Cut) bool { return slices.Contains(kept, c.ID) })
	if len(found.Cuts) > 0 {
		return j.saveCuts(found)
	}
	j.place = j.packPlace(string(part))
	j.tellWhatWent() // apart from the long recording
	return j.dropCuts()
}
