package studio

import (
	"cmp"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

// takeWords is the field that rewords a take.
const takeWords = "words"

var takeStates = map[pack.State]phrase.Phrase{
	pack.Inherited: say("still the inherited voice"),
	pack.Generated: say("synthetic"),
	pack.Recorded:  say("recorded"),
	pack.Missing:   say("these words need recording"),
	pack.Stale:     say("these words need recording"),
	pack.Outdated:  say("recorded with other words"),
}

func stateOf(p *pack.Pack, t pack.Take) phrase.Phrase {
	if t.IsPlayer() && t.State == pack.Inherited {
		return say("the narrator knows it already")
	}
	if t.IsPlayer() {
		return takeStates[t.State]
	}
	if p.LeavesOut(t) {
		return say("left out, unless you record it")
	}
	if given, _ := p.Gives(t.Line); given && t.State == pack.Inherited && t.Clip == nil {
		return say("not heard, since another take of yours is")
	}
	return takeStates[t.State]
}

func shownWords(t pack.Take) string {
	if t.IsPlayer() {
		return t.Player()
	}
	return t.Words
}

func (j *job) takePlace(t pack.Take) Place {
	place := j.at(TakeScreen)
	place.Take = t.Name()
	return place
}

// A listedTake is a take and the part that it is listed under.
type listedTake struct {
	pack.Take
	part pack.Part
}

// listedTakes are in the order of the pack's screen. Players' names come last, under no part.
func listedTakes(p *pack.Pack) []listedTake {
	var all []listedTake
	takes := takesByPart(p)
	for _, part := range pack.Parts {
		for _, t := range takes[part] {
			all = append(all, listedTake{Take: t, part: part})
		}
	}
	for _, t := range p.PlayerTakes() {
		all = append(all, listedTake{Take: t})
	}
	return all
}

func (j *job) takeQuestion() (Question, bool) {
	p := j.draft.Pack
	all := listedTakes(p)
	i := slices.IndexFunc(all, func(t listedTake) bool { return t.Name() == j.place.Take })
	if i < 0 {
		return Question{}, false
	}
	take := all[i].Take
	previous := all[(i+len(all)-1)%len(all)].Take
	next := all[(i+1)%len(all)].Take
	j.place = j.takePlace(take)

	reword := Form{
		Fields: []screen.Field{
			{
				Name:     takeWords,
				Kind:     screen.WordsField,
				Label:    say("Your own words"),
				Value:    take.Words,
				Language: p.Language,
			},
		},
		Submit: choice(say("Save the words"), Reword, j.place),
		ID:     take.Name(),
	}
	reword.Submit.Tap.Text = take.Words
	record := Tap{Do: Record, Place: j.place}
	record.Text = take.Words
	q := Question{
		ID:      TakeScreen,
		Text:    verbatim(shownWords(take)),
		Detail:  []phrase.Phrase{say("This line: %s", stateOf(p, take))},
		Notices: j.draft.faults().about(take),
		Choices: []Choice{j.listenTo(take)},
		Forms:   []Form{reword},
		Parts: Parts{
			Language: p.Language,
			Steps: []Choice{
				j.allLines(all[i].part),
				choice(say("Previous"), Look, j.takePlace(previous)),
				choice(say("Next"), Look, j.takePlace(next)),
			},
			Recorder: j.newRecorder(record, pack.LongestClip),
		},
	}
	j.showSentences(&q, take)
	spelled := ""
	if take.IsPlayer() {
		spelled = take.Player()
		q.Parts.Steps[0] = choice(say("Players' names"), Look, j.at(PlayersScreen))
		q.Forms = nil
		q.Parts.Footer = []Choice{choice(say("Take this name off the list"), RemovePlayer, j.place)}
	}
	q.Parts.Back = &q.Parts.Steps[0]
	if j.studio.Speech != nil {
		q.offer(j.speakingTake())
	}
	if take.State == pack.Generated {
		q.Forms = append(q.Forms, j.spellingForm(spelled))
	}
	j.offerEarlier(&q, take)
	q.Rows = append(q.Rows, j.spareWordsRows(take)...)
	return q, true
}

// offerEarlier says what the bin keeps below the buttons, so that they stay where they are from take to take.
func (j *job) offerEarlier(q *Question, take pack.Take) {
	label := say("Bring back the take before")
	for _, earlier := range j.draft.Earlier(take) {
		q.offer(choice(label, Swap, j.place).with(earlier.ID))
		label = say("Bring back an older take")
		if !earlier.Binned.IsZero() {
			q.Rows = append(q.Rows, Row{Label: earlier.Binned.Told()})
		}
	}
}

func (j *job) listenTo(t pack.Take) Choice { return choice(say("Listen"), HearTake, j.takePlace(t)) }

// record keeps the words that were on the screen with the clip, even if pack.yaml has changed since.
func (j *job) record() error {
	take, err := j.draft.Take(j.place.Take)
	if err != nil {
		return err
	}
	speech, err := j.decode(audio.Full, pack.LongestClip)
	if err != nil {
		return err
	}
	take.Words = cmp.Or(words.Line(j.tap.Text), take.Words)
	j.then = new(j.listenTo(take))
	return j.draft.Keep(take, speech, j.studio.Rate)
}

func (j *job) swap() error {
	take, err := j.draft.Take(j.place.Take)
	if err != nil {
		return err
	}
	j.then = new(j.listenTo(take))
	if err := j.draft.Swap(take, j.tap.Value); err != nil {
		return err
	}
	j.tell(say("The earlier take is back."))
	return nil
}
