package menu

import (
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
)

// settingsMenu has the few things that a host changes first.
type settingsMenu struct{}

func (settingsMenu) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: Settings, Text: say("Settings"), Selected: NoChoice}
	q.explain(say("They apply from the next thing that is said, and are remembered."))
	q.Rows = append(
		settingRows(s.Stage, settings.MainMenu),
		buttons(open("sound", soundInUse[s.Outlet], outletChoice{})),
		buttons(open("sheet", say("Character sheet"), sheetEditor{})),
		buttons(openTouchCues(s)),
		buttons(open("bin", say("The bin"), bin{})),
		buttons(open("advanced", say("Advanced"), advancedSettings{})),
	)
	return q, nil
}

type advancedSettings struct{}

func (advancedSettings) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: Advanced, Text: say("Advanced"), Selected: NoChoice}
	var others []Row
	if len(s.Stage.Options()) > 0 {
		others = append(others, buttons(open("options", say("The script's options"), scriptOptions{})))
	}
	rows := settingRows(s.Stage, settings.AdvancedMenu)
	firstDial := slices.IndexFunc(rows, func(r Row) bool { return r.Kind != screen.Buttons })
	q.Rows = slices.Insert(rows, firstDial, others...)
	return q, nil
}

// settingValues is a setting that has a question of its own.
type settingValues struct{ Name settings.Name }

// samples says how the values from a source can be heard.
var samples = map[settings.Source]host.Sample{settings.Narrators: host.OfNarrator, settings.Ambiences: host.OfAmbience}

func (v settingValues) ask(s host.Snapshot) (Question, error) {
	d := v.Name.Declaration()
	if d.Row.Question.IsZero() {
		return Question{}, host.ErrStale
	}
	values := valuesOf(s.Stage, d)
	q := askValue(d.Row.Question, d.Name, s.Stage.Settings.Text(d.Name), values)
	if d.From == settings.Narrators {
		for i, narrator := range values {
			q.Choices[i].mend = mendBrokenLines(s, narrator.Typed)
		}
	}
	if of, isHeard := samples[d.From]; isHeard {
		return withPreviews(s, q, of, values), nil
	}
	return q, nil
}

func askValue(text phrase.Phrase, name settings.Name, current string, values []settings.Value) Question {
	q := Question{ID: Setting, Text: text, Choices: setTo(name, current, Back, values)}
	q.Selected = max(slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Current }), 0)
	return q
}

func canPreview(s host.Snapshot) bool { return s.Audible() && s.Activity != host.EyesShut }

// withPreviews pictures each value, and plays it where there is something to hear it through.
func withPreviews(s host.Snapshot, q Question, of host.Sample, values []settings.Value) Question {
	for i, v := range values {
		q.Choices[i].Picture = &Picture{Of: of, Name: v.Typed}
	}
	if !canPreview(s) {
		return q
	}
	for i, c := range q.Choices {
		hear := do(say("Hear %s", c.Label), host.HearSample(of, values[i].Typed)).sign("▶").then(Stay)
		q.Rows = append(q.Rows, buttons(c, hear))
	}
	q.Choices = nil
	q.Selected = NoChoice
	return q
}

type scriptOptions struct{}

func (scriptOptions) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: Options, Text: say("The script's options")}
	for _, o := range s.Stage.Options() {
		label := say("%s %s", stock(o.Ask), stock(o.Labels[s.Stage.Option(o)]))
		q.offer(open("option "+o.Name, label, optionValues{o.Name}))
	}
	return q, nil
}

type optionValues struct{ Option string }

func (v optionValues) ask(s host.Snapshot) (Question, error) {
	for _, o := range s.Stage.Options() {
		if o.Name != v.Option {
			continue
		}
		var values []settings.Value
		for _, typed := range o.Values {
			values = append(values, settings.Value{Typed: typed, Label: stock(o.Labels[typed])})
		}
		name := settings.Option(o.Name)
		return askValue(stock(o.Ask), name, s.Stage.Option(o), values), nil
	}
	return Question{}, host.ErrStale
}

var soundInUse = map[settings.Outlet]phrase.Phrase{
	settings.Speaker:  say("Sound: the computer"),
	settings.Browser:  say("Sound: this device"),
	settings.Prompter: say("Sound: captions to read aloud"),
	settings.Mute:     say("Sound: no narration"),
}

type outletChoice struct{}

func (outletChoice) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: Outlet, Text: say("Where should the sound come from?")}
	q.Selected = max(slices.Index(s.Outlets(), s.Outlet), 0)
	for _, o := range s.Outlets() {
		label := settings.Settings{Sound: o}.Label(settings.Sound)
		q.offer(do(label, host.SendSoundTo(o)).current(o == s.Outlet).then(Back))
	}
	return q, nil
}
