package studio

import (
	"bytes"
	"cmp"

	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

var partTitles = map[pack.Part]phrase.Phrase{
	pack.NightPart:     say("The night"),
	pack.DayPart:       say("The day"),
	pack.GuidePart:     say("The guide"),
	pack.AbilitiesPart: say("Names and abilities, for character sheets"),
	pack.ExtrasPart:    say("Remarks and the story, if you like"),
}

// packPlace is the pack's screen with one section unfolded: the night's, unless another is named.
func (j *job) packPlace(section string) Place {
	place := j.at(PackScreen)
	place.Unfolded = cmp.Or(section, string(pack.NightPart))
	return place
}

// allLines leads back to the pack's screen, at a part.
func (j *job) allLines(part pack.Part) Choice {
	return choice(say("All lines"), Look, j.packPlace(string(part)))
}

func (j *job) packQuestion() Question {
	p := j.draft.Pack
	faults := j.draft.faults()
	q := Question{
		ID:       PackScreen,
		Title:    verbatim(p.Name),
		Language: p.Language,
		Notices:  faults.general,
		Choices:  j.packChoices(),
	}
	takes := takesByPart(p)
	for _, part := range pack.Parts {
		q.Sections = append(q.Sections, j.partSection(part, takes[part], faults))
	}
	q.Sections = append(q.Sections, j.rolesSection())
	if !j.studio.hasOneDraft() {
		remove := choice(say("Delete this narrator"), Look, j.at(SureToDelete))
		remove.Quiet = true
		q.Footer = []Choice{remove}
	}
	return q
}

func (j *job) packChoices() []Choice {
	var choices []Choice
	if j.hasCuts() {
		choices = append(choices, choice(say("Go on with the long recording"), Look, j.at(CutsScreen)).asPrimary())
	}
	night := choice(say("Hear a night"), HearNight, j.place)
	night.Long = true
	zip := choice(say("Save the zip"), Zip, j.place)
	zip.SaveAs = j.draft.Pack.Name + ".zip"
	choices = append(choices, night, choice(say("Play with it"), Play, j.place), zip)
	if j.studio.Voice != nil {
		choices = append(choices, choice(say("Speak new words with a synthetic voice"), Voice, j.place))
	}
	if !j.studio.hasOneDraft() {
		choices = append(choices, choice(say("Other narrators"), Look, Place{Screen: DraftsScreen}))
	}
	return append(choices, j.leaving()...)
}

func (j *job) newSection(name string) Section {
	return Section{Place: j.packPlace(name), Unfolded: j.place.Unfolded == name}
}

func (j *job) partSection(part pack.Part, takes []pack.Take, faults *faults) Section {
	section := j.newSection(string(part))
	section.Choices = []Choice{choice(say("Read them all in one go"), Look, j.readingPlace(part))}
	done := 0
	for _, t := range takes {
		listed := Take{
			Open:    choice(verbatim(t.Words), Look, j.takePlace(t)),
			State:   stateOf(j.draft.Pack, t),
			Done:    isDone(j.draft.Pack, t),
			Notices: faults.about(t),
		}
		if listed.Done {
			done++
		}
		section.Takes = append(section.Takes, listed)
	}
	section.Title = say("%s: %d/%d", partTitles[part], done, len(takes))
	return section
}

// takesByPart lists what there is to record, even while the pack's own script has a fault.
func takesByPart(p *pack.Pack) map[pack.Part][]pack.Take {
	script, err := p.Script()
	if err != nil {
		script, _ = p.Base.Script() // it is built in
	}
	return p.TakesByPart(script)
}

// isDone reports whether a take is in the voice that the pack is meant to have.
func isDone(p *pack.Pack, t pack.Take) bool {
	if t.State == pack.Generated {
		return t.Own || p.SpeaksLikeBase()
	}
	return t.State == pack.Recorded
}

// playable refuses a pack that could not be played, without sending its maker to a terminal.
func playable(p *pack.Pack) error {
	for _, t := range p.AllTakes() {
		if t.State == pack.Missing || t.State == pack.Stale {
			return problem.BadPack.Errorf("record this line first: “%s”", t.Words)
		}
	}
	return check.Broken(p, check.All(p))
}

func (j *job) voice() error {
	if j.studio.Voice == nil {
		return errCannot
	}
	return j.studio.Voice(j.ctx, j.place.Draft)
}

func (j *job) zip() (Reply, error) {
	if err := playable(j.draft.Pack); err != nil {
		return Reply{}, err
	}
	var zipped bytes.Buffer
	if err := j.draft.Pack.Files.Zip(j.ctx, &zipped); err != nil {
		return Reply{}, err
	}
	return Reply{File: zipped.Bytes(), Type: "application/zip"}, nil
}

func (j *job) play() error {
	if err := playable(j.draft.Pack); err != nil {
		return err
	}
	told, err := j.studio.Play(j.ctx, j.draft.Pack)
	j.tell(told)
	return err
}

// NowNarrating is what to tell once a pack has been chosen for the table.
func NowNarrating(p *pack.Pack) phrase.Phrase {
	return say("%s is now the narrator. Leave the studio to play.", p.Name)
}
