package studio

import (
	"cmp"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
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
		ID:      PackScreen,
		Text:    verbatim(p.Name),
		Notices: slices.Concat(j.updateCopy(), j.aboutSpareWords(), faults.general),
		Choices: j.packChoices(),
		Rows:    []Row{{Label: say("Make it your own"), Actions: j.themeChoices()}},
		Parts:   Parts{Language: p.Language, Back: j.leaving()},
	}
	takes := takesByPart(p)
	for _, part := range pack.Parts {
		q.Parts.Sections = append(q.Parts.Sections, j.partSection(part, takes[part]))
	}
	if !j.studio.hasOneDraft() {
		remove := choice(say("Delete this narrator"), Delete, j.place)
		remove.Quiet = true
		q.Parts.Footer = []Choice{remove}
		q.Parts.Back = new(choice(say("Other narrators"), Look, Place{Screen: DraftsScreen}))
		q.Parts.Steps = offered(q.Parts.Back)
	}
	q.Parts.Steps = append(q.Parts.Steps, offered(j.leaving())...)
	return q
}

func (j *job) packChoices() []Choice {
	var choices []Choice
	if j.hasCuts() {
		choices = append(choices, choice(say("Go on with the long recording"), Look, j.at(CutsScreen)).asPrimary())
	}
	choices = append(choices, j.speakingAll()...)
	return append(choices, j.listenToNight(), choice(say("Play with it"), Play, j.place), j.savingZip())
}

func (j *job) listenToNight() Choice {
	night := choice(say("Hear a night"), HearNight, j.place)
	night.Long = true
	return night
}

// themeChoices lead to all that is not one line.
func (j *job) themeChoices() []Choice {
	return []Choice{
		choice(say("The roles"), Look, j.at(RolesScreen)),
		choice(say("The voice"), Look, j.at(VoiceScreen)),
		choice(say("The place and the music"), Look, j.at(SoundsScreen)),
		choice(say("Players' names"), Look, j.at(PlayersScreen)),
	}
}

func (j *job) newSection(name string) Section {
	return Section{Place: j.packPlace(name), Unfolded: j.place.Unfolded == name}
}

func (j *job) partSection(part pack.Part, takes []pack.Take) Section {
	section := j.newSection(string(part))
	section.Choices = []Choice{choice(say("Read them all in one go"), Look, j.readingPlace(part))}
	done := 0
	for _, t := range takes {
		listed := j.listed(t)
		if listed.Done {
			done++
		}
		section.Takes = append(section.Takes, listed)
	}
	section.Title = say("%s: %d/%d", partTitles[part], done, len(takes))
	return section
}

func (j *job) listed(t pack.Take) Take {
	return Take{
		Open:    choice(verbatim(j.inItsSentence(t)), Look, j.takePlace(t)),
		State:   stateOf(j.draft.Pack, t),
		Done:    isDone(j.draft.Pack, t),
		Notices: j.draft.faults().about(t),
	}
}

func takesByPart(p *pack.Pack) map[pack.Part][]pack.Take { return p.TakesByPart(scriptOf(p)) }

// isDone reports whether a take is in the voice that the pack is meant to have.
func isDone(p *pack.Pack, t pack.Take) bool {
	if t.State == pack.Generated {
		return t.Own || p.SpeaksLikeBase()
	}
	return t.State == pack.Recorded || t.IsPlayer() && t.State == pack.Inherited
}
