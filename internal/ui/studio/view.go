package studio

import (
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/pack/edit"
	"deceivers/internal/pack/split"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/rules"
)

var say = phrase.New

// A View is all that the studio shows. Without a Draft it is the shelf of them.
type View struct {
	Drafts []string `json:"drafts"`
	Bases  []string `json:"bases"`

	Menus     languages.Menus `json:"menus,omitzero"`
	Draft     string          `json:"draft"`
	Name      string          `json:"name"`
	Language  string          `json:"language"`
	Told      []phrase.Phrase `json:"told"`
	Faults    []Fault         `json:"faults"` // that belong to no line
	Parts     []Part          `json:"parts"`
	Roles     rules.Roles     `json:"roles"`
	Sides     []Value         `json:"sides"`
	Effects   []Value         `json:"effects"`
	OneOfMany bool            `json:"oneOfMany"` // there is a shelf to go back to
	CanVoice  bool            `json:"canVoice"`

	HowToRead   phrase.Phrase `json:"howToRead"`
	Longest     float64       `json:"longest"` // reading, in seconds
	LongestClip float64       `json:"longestClip"`
	Reading     *split.Result `json:"reading"`
	Replacing   []string      `json:"replacing"` // lines whose cuts would replace a person's recording
}

// A Value is one of a list to choose from.
type Value struct {
	Value string        `json:"value"`
	Label phrase.Phrase `json:"label"`
}

// A Fault is something to mend.
type Fault struct {
	Text  phrase.Phrase `json:"text"`
	Fatal bool          `json:"fatal"`
}

// A Part is the lines of some scenes.
type Part struct {
	ID    pack.Part     `json:"id"`
	Title phrase.Phrase `json:"title"`
	Takes []Take        `json:"takes"`
}

// A Take is one thing to record.
type Take struct {
	Name    string        `json:"name"`
	First   bool          `json:"first"` // of its line, and so on the reading sheet
	Words   string        `json:"words"`
	State   phrase.Phrase `json:"state"`
	Done    bool          `json:"done"`
	Earlier bool          `json:"earlier"` // there is a recording to go back to
	Faults  []Fault       `json:"faults"`
}

var titles = map[pack.Part]phrase.Phrase{
	pack.NightPart: say(
		"The night",
	),
	pack.DayPart:       say("The day"),
	pack.GuidePart:     say("The guide"),
	pack.AbilitiesPart: say("Names and abilities, for character sheets"),
}

var states = map[pack.State]phrase.Phrase{
	pack.Inherited: say("still the inherited voice"),
	pack.Generated: say("synthetic"),
	pack.Recorded:  say("recorded"),
	pack.Missing: say(
		"these words need recording",
	),
	pack.Stale:    say("these words need recording"),
	pack.Outdated: say("recorded with other words"),
}

// shelf offers the packs in the page's language first.
func (w *Workshop) shelf(language string) View {
	var own, others []string
	for _, name := range w.BuiltIn.Names() {
		if p, err := w.BuiltIn.Describe(name); err == nil && p.Language == language {
			own = append(own, name)
		} else {
			others = append(others, name)
		}
	}
	return View{Drafts: w.Drafts(), Bases: append(own, others...)}
}

func (j *job) view() View {
	p := j.folder.Pack
	v := View{}
	v.Draft = j.Draft
	v.Name = p.Name
	v.Language = p.Language
	v.Told = j.told
	v.Roles = p.Roles
	v.CanVoice = j.Voice != nil
	v.OneOfMany = j.Workshop.Start != nil
	v.HowToRead = edit.HowToRead
	v.Longest = j.LongestReading.Seconds()
	v.LongestClip = pack.LongestClip.Seconds()
	killer, _ := p.Roles.Get(rules.Killer)
	leader, _ := p.Roles.Get(rules.GangLeader)
	v.Sides = []Value{
		{string(rules.GuestSide), say("the guests")},
		{string(rules.KillerSide), say("the %s", killer.Name)},
		{string(rules.GangSide), say("the %s", leader.Name)},
	}
	v.Effects = []Value{
		{string(rules.JustOut), say("Out; play goes on")}, {string(rules.TakesOne), say("Takes one player along")},
		{string(rules.SideWins), say("Its own side wins")}, {string(rules.GuestsWin), say("The guests win")},
	}
	faults := map[string][]Fault{}
	for _, f := range check.All(p) {
		for _, line := range f.Naming {
			faults[line] = append(faults[line], Fault{Text: say("This still has a role's old name.")})
		}
		if f.Kind == pack.RelatedLines && f.Line != "" {
			faults[f.Line] = append(
				faults[f.Line],
				Fault{Text: say("These words are new, so look at this turn's other lines too.")},
			)
		}
		if f.Kind != pack.RelatedLines && f.Kind != pack.FallsBack && f.Kind != pack.MissingClip &&
			f.Kind != pack.StaleClip &&
			f.Kind != pack.OutdatedClip { // each line's state says those
			faults[f.Line] = append(faults[f.Line], Fault{f.Phrase(), f.Fatal()})
		}
	}
	script, err := p.Script()
	v.Faults = faults[""]
	if err != nil { // that is among the faults, and the lines can be recorded all the same
		script, _ = p.Base.Script()
	}
	byPart := p.TakesByPart(script)
	for _, id := range pack.Parts {
		part := Part{ID: id, Title: titles[id]}
		for _, t := range byPart[id] {
			done := t.State == pack.Recorded || t.State == pack.Generated && (t.Own || p.SpeaksLikeBase())
			part.Takes = append(
				part.Takes,
				Take{
					t.Name(),
					t.Number == 1,
					t.Words,
					states[t.State],
					done,
					j.folder.Earlier(t) != "",
					faults[t.Line],
				},
			)
			delete(faults, t.Line)
		}
		v.Parts = append(v.Parts, part)
	}
	if found, err := j.cuts(); err == nil {
		v.Reading = &found
		v.Replacing = j.folder.Replacing(found.Cuts)
	}
	return v
}

func (v View) in(menus languages.Menus) View {
	v.Menus = menus
	return phrase.Translate(menus.Language, v)
}

// NowNarrating is what to tell once a pack has been chosen for the table.
func NowNarrating(p *pack.Pack) phrase.Phrase {
	return say("%s is now the narrator. Leave the studio to play.", p.Name)
}
