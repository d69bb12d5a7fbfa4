package studio

import (
	"cmp"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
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
	if p.LeavesOut(t) {
		return say("left out, unless you record it")
	}
	return takeStates[t.State]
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

// listedTakes are in the order of the pack's screen.
func listedTakes(p *pack.Pack) []listedTake {
	var all []listedTake
	takes := takesByPart(p)
	for _, part := range pack.Parts {
		for _, t := range takes[part] {
			all = append(all, listedTake{Take: t, part: part})
		}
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
		Fields: []Field{
			{Name: takeWords, Kind: WordsField, Label: say("Your own words"), Value: take.Words, Language: p.Language},
		},
		Submit: choice(say("Save the words"), Reword, j.place),
	}
	q := Question{
		ID:       TakeScreen,
		Title:    verbatim(take.Words),
		Hint:     say("%s: %s", take.Name(), stateOf(p, take)),
		Language: p.Language,
		Notices:  j.draft.faults().about(take),
		Steps: []Choice{
			j.allLines(all[i].part),
			choice(say("Previous"), Look, j.takePlace(previous)),
			choice(say("Next"), Look, j.takePlace(next)),
		},
		Recorder: j.newRecorder(Tap{Do: Record, Place: j.place, Text: take.Words}, pack.LongestClip),
		Choices:  []Choice{j.listenTo(take)},
		Forms:    []Form{reword},
	}
	if j.draft.Earlier(take) != "" {
		q.offer(choice(say("Bring back the take before"), Swap, j.place))
	}
	return q, true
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
	return j.draft.Swap(take)
}

func (j *job) reword() error {
	take, err := j.draft.Take(j.place.Take)
	if err != nil {
		return err
	}
	return j.draft.Reword(take, j.tap.Fields[takeWords])
}
