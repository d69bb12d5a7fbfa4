package menu

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// settingsMenu has the few things that a host changes first.
type settingsMenu struct{}

func openValues(name settings.Name, label phrase.Phrase) Row {
	return buttons(open(string(name), label, settingValues{name}))
}

func (settingsMenu) ask(s host.Snapshot) (Question, error) {
	now := s.Stage.Settings
	q := Question{ID: Settings, Text: say("Settings"), Selected: NoChoice}
	q.explain(say("They apply from the next thing that is said, and are remembered."))
	q.Rows = slices.Concat(
		[]Row{
			openValues(settings.Pack, say("Narrator: %s", s.Stage.Pack.Name)),
			openValues(settings.Ambience, say("Ambience: %s", stock(now.Text(settings.Ambience)))),
		},
		usualDials(now),
		[]Row{
			openValues(settings.Language, say("Language: %s", s.Stage.Menus().Name)),
			buttons(open("sheet", say("Character sheet"), sheetEditor{})),
			buttons(openTouchCues(s)),
			buttons(open("bin", say("The bin"), bin{})),
			buttons(open("advanced", say("Advanced"), advancedSettings{})),
		},
	)
	return q, nil
}

type advancedSettings struct{}

func (advancedSettings) ask(s host.Snapshot) (Question, error) {
	now := s.Stage.Settings
	q := Question{ID: Advanced, Text: say("Advanced"), Selected: NoChoice}
	q.Rows = []Row{
		openValues(settings.Wording, say("Wording: %s", wordings[now.Wording].name)),
		buttons(open("sound", outlets[s.Outlet].inUse, outletChoice{})),
	}
	if len(otherOptions(s.Stage)) > 0 {
		q.Rows = append(q.Rows, buttons(open("options", say("The script's options"), scriptOptions{})))
	}
	q.Rows = append(q.Rows, otherDials(now)...)
	return q, nil
}

// settingValues is a setting that has a question of its own.
type settingValues struct{ Name settings.Name }

func (v settingValues) ask(s host.Snapshot) (Question, error) {
	current := s.Stage.Settings.Text(v.Name)
	switch v.Name {
	case settings.Pack:
		values := narrators(s.Stage)
		return withPreviews(s, askValue(say("Narrator"), v.Name, current, values), host.OfNarrator, values), nil
	case settings.Ambience:
		values := ambiences(s.Stage)
		return withPreviews(s, askValue(say("Ambience"), v.Name, current, values), host.OfAmbience, values), nil
	case settings.Wording:
		return askValue(say("Wording"), v.Name, current, wordingValues()), nil
	case settings.Language:
		return askValue(say("The language of the menus"), v.Name, current, languageValues()), nil
	default:
		return Question{}, host.ErrStale
	}
}

func askValue(text phrase.Phrase, name settings.Name, current string, values []value) Question {
	q := Question{ID: Setting, Text: text, Choices: setTo(name, current, Back, values)}
	q.Selected = max(slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Current }), 0)
	return q
}

func canPreview(s host.Snapshot) bool { return s.Audible() && s.Activity != host.EyesShut }

// withPreviews pictures each value, and plays it where there is something to hear it through.
func withPreviews(s host.Snapshot, q Question, of host.Sample, values []value) Question {
	for i, v := range values {
		q.Choices[i].Picture = &Picture{Of: of, Name: v.typed}
	}
	if !canPreview(s) {
		return q
	}
	for i, c := range q.Choices {
		hear := do(say("Hear %s", c.Label), host.Preview, of, values[i].typed).sign("▶").then(Stay)
		q.Rows = append(q.Rows, buttons(c, hear))
	}
	q.Choices = nil
	q.Selected = NoChoice
	return q
}

func narrators(s *stage.Stage) (values []value) {
	for _, n := range s.Narrators() {
		label := verbatim(cmp.Or(n.Manifest.Name, n.Name))
		if n.Manifest.About != "" {
			label = say("%s: %s", label, stock(n.Manifest.About))
		}
		values = append(values, value{n.Name, label})
	}
	return values
}

func ambiences(s *stage.Stage) []value {
	values := []value{{settings.Auto, say("auto: the narrator's own choice")}}
	for _, name := range s.Pack.Ambiences() {
		if name != pack.NoAmbience {
			values = append(values, value{name, stock(name)})
		}
	}
	return append(values, value{pack.NoAmbience, say("none: only the voice, so nothing hides a rustle")})
}

var wordings = map[narrator.Wording]struct{ name, about phrase.Phrase }{
	narrator.Auto:  {say("auto"), say("full on the first night, then brief")},
	narrator.Full:  {say("full"), say("explains every turn")},
	narrator.Brief: {say("brief"), say("for a table that knows the game")},
	narrator.Calls: {say("calls"), say("only wakes each role; fits any character sheet")},
}

func wordingValues() (values []value) {
	for _, w := range narrator.Wordings() {
		values = append(values, value{string(w), say("%s: %s", wordings[w].name, wordings[w].about)})
	}
	return values
}

func languageValues() []value {
	values := []value{{settings.Auto, say("The narrator's")}}
	for _, tag := range languages.Tags() {
		values = append(values, value{tag, verbatim(languages.For(tag).Name)})
	}
	return values
}

// otherOptions are those that the character sheet does not cover.
func otherOptions(s *stage.Stage) []scripting.Option {
	return slices.DeleteFunc(s.Options(), s.ShapesTurns)
}

type scriptOptions struct{}

func (scriptOptions) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: Options, Text: say("The script's options")}
	for _, o := range otherOptions(s.Stage) {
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
		var values []value
		for _, typed := range o.Values {
			values = append(values, value{typed, stock(o.Labels[typed])})
		}
		name := settings.Option(words.Key(o.Name)) // one word, whatever a setting is called
		return askValue(stock(o.Ask), name, s.Stage.Option(o), values), nil
	}
	return Question{}, host.ErrStale
}

var outlets = map[settings.Outlet]struct{ label, inUse phrase.Phrase }{
	settings.Speaker:  {say("The computer"), say("Sound: the computer")},
	settings.Browser:  {say("This device"), say("Sound: this device")},
	settings.Prompter: {say("Captions to read aloud"), say("Sound: captions to read aloud")},
	settings.Mute:     {say("No narration"), say("Sound: no narration")},
}

type outletChoice struct{}

func (outletChoice) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: Outlet, Text: say("Where should the sound come from?")}
	q.Selected = max(slices.Index(s.Outlets(), s.Outlet), 0)
	for _, o := range s.Outlets() {
		q.offer(do(outlets[o].label, host.Sound, o).current(o == s.Outlet).then(Back))
	}
	return q, nil
}
