package menu

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// allOptions follows set in the command that lists the script's options.
const allOptions = "options"

type value struct {
	typed string
	label phrase.Phrase
}

// A dial is a setting that has its own control in the menu.
type dial struct {
	name   string
	label  phrase.Phrase
	kind   RowKind
	values []value
}

// The stops of the sliders, in seconds.
var (
	actionTimes = []time.Duration{3, 5, 6, 8, 10, 12, 15, 20, 30}
	timerTimes  = []time.Duration{30, 60, 90, 120, 180, 240, 300, 420, 600, 900}
)

func times(first value, seconds []time.Duration) []value {
	values := []value{first}
	for _, n := range seconds {
		typed := words.Time(n * time.Second)
		values = append(values, value{typed, verbatim(typed)})
	}
	return values
}

func volumes() (values []value) {
	for percent := 0; percent <= 200; percent += 10 {
		values = append(values, value{strconv.Itoa(percent), say("%d%%", percent)})
	}
	return values
}

var noYes = []value{{"no", say("no")}, {"yes", say("yes")}}

var dials = []dial{
	{settings.VoiceVolume, say("Voice volume"), Slider, volumes()},
	{settings.AmbienceVolume, say("Ambience volume"), Slider, volumes()},
	{settings.MusicVolume, say("Music volume"), Slider, volumes()},
	{settings.TalkMusic, say("Music under the discussion"), Switch, noYes},
	{
		settings.Pace,
		say("Pace"),
		Switch,
		[]value{{"slow", say("slow")}, {"normal", say("normal")}, {"fast", say("fast")}},
	},
	{settings.ActionTime, say("Time to act"), Slider, times(value{"auto", say("by the pace")}, actionTimes)},
	{settings.Timer, say("Discussion timer"), Slider, times(value{"off", say("off")}, timerTimes)},
	{settings.Votes, say("Earlier votes"), Switch, []value{{"shown", say("shown")}, {"hidden", say("hidden")}}},
	{settings.UseInherited, say("Inherited lines for broken ones"), Switch, noYes},
}

var wordings = []struct {
	value
	about phrase.Phrase
}{
	{value{"auto", say("auto")}, say("full on the first night, then brief")},
	{value{"full", say("full")}, say("explains every turn")},
	{value{"brief", say("brief")}, say("for a table that knows the game")},
	{value{"calls", say("calls")}, say("only wakes each role; fits any character sheet")},
}

// row has a value that came from a flag in its place among the usual ones.
func (d dial) row(now settings.Settings) Row {
	current := now.Get(d.name)
	values := d.values
	if !slices.ContainsFunc(values, func(v value) bool { return v.typed == current }) {
		amount := func(typed string) float64 {
			s := settings.Settings{d.name: typed}
			return max(s.Time(d.name).Seconds(), s.Factor(d.name))
		}
		values = append(slices.Clone(values), value{current, verbatim(current)})
		slices.SortStableFunc(values, func(a, b value) int { return cmp.Compare(amount(a.typed), amount(b.typed)) })
	}
	row := Row{Kind: d.kind, Label: d.label}
	for _, v := range values {
		if v.typed == current {
			row.Value = v.label
		}
		row.Actions = append(
			row.Actions,
			Choice{
				Label:   v.label,
				Command: command(host.Set, d.name, v.typed),
				Current: v.typed == current,
				Stay:    true,
			},
		)
	}
	return row
}

// opener is a row that leads to a question of its own.
func opener(label phrase.Phrase, partial string) Row {
	return Row{Kind: Buttons, Actions: []Choice{{Label: label, Command: partial, More: true}}}
}

func askSettings(s host.Snapshot) Question {
	now := s.Stage.Settings
	q := Question{ID: Settings, Text: say("Settings"), Selected: NoChoice, Rows: []Row{
		opener(say("Narrator: %s", s.Stage.Pack.Name), command(host.Set, settings.Pack)),
		opener(say("Ambience: %s", stock(now.Get(settings.Ambience))), command(host.Set, settings.Ambience)),
		opener(say("Wording: %s", stock(now.Get(settings.Wording))), command(host.Set, settings.Wording)),
		opener(say("Character sheet"), command(filling)),
		opener(outlets[s.Outlet].inUse, command(host.Send)),
		opener(say("Language: %s", s.Stage.Menus().Name), command(host.Set, settings.Language)),
	}}
	if len(otherOptions(s.Stage)) > 0 {
		q.Rows = append(q.Rows, opener(say("The script's options"), command(host.Set, allOptions)))
	}
	q.explain(say("They apply from the next thing that is said, and are remembered."))
	for _, d := range dials {
		q.Rows = append(q.Rows, d.row(now))
	}
	return q
}

// otherOptions are those that the character sheet does not cover.
func otherOptions(s *stage.Stage) []narrator.Option {
	return slices.DeleteFunc(s.Options(), s.ShapesTurns)
}

// optionName is how a command names an option, whatever a setting is called.
func optionName(o narrator.Option) string { return settings.OptionPrefix + words.Key(o.Name) }

func askSet(s host.Snapshot, rest string) Question {
	name, list := words.Cut(rest)
	switch name {
	case settings.Deck:
		return askDeck(s, list)
	case settings.Pack:
		return askToHear(s, say("Narrator"), name, host.Narrator, narrators(s.Stage))
	case settings.Ambience:
		return askToHear(s, say("Ambience"), name, name, ambiences(s.Stage))
	case settings.Wording:
		var values []value
		for _, w := range wordings {
			values = append(values, value{w.typed, say("%s: %s", w.label, w.about)})
		}
		return askValue(say("Wording"), name, values, s.Stage.Settings.Get(name))
	case settings.Language:
		values := []value{{settings.NarratorsLanguage, say("The narrator's")}}
		for _, tag := range languages.Tags() {
			values = append(values, value{tag, verbatim(languages.For(tag).Name)})
		}
		return askValue(say("The language of the menus"), name, values, s.Stage.Settings.Get(name))
	case allOptions:
		q := Question{ID: Options, Text: say("The script's options")}
		for _, o := range otherOptions(s.Stage) {
			q.offer(
				Choice{
					Label:   say("%s %s", stock(o.Ask), stock(o.Labels[s.Stage.Option(o)])),
					Command: command(host.Set, optionName(o)),
					More:    true,
				},
			)
		}
		return q
	}
	for _, o := range s.Stage.Options() {
		if optionName(o) == name {
			var values []value
			for _, v := range o.Values {
				values = append(values, value{v, stock(o.Labels[v])})
			}
			return askValue(stock(o.Ask), name, values, s.Stage.Option(o))
		}
	}
	return askSettings(s)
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
	values := []value{{"auto", say("auto: the narrator's own choice")}}
	for _, name := range s.Pack.Ambiences() {
		if name != pack.NoAmbience {
			values = append(values, value{name, stock(name)})
		}
	}
	return append(values, value{pack.NoAmbience, say("none: only the voice, so nothing hides a rustle")})
}

func askValue(text phrase.Phrase, name string, values []value, current string) Question {
	q := Question{ID: Setting, Text: text}
	for i, v := range values {
		if v.typed == current {
			q.Selected = i
		}
		q.offer(
			Choice{Label: v.label, Command: command(host.Set, name, v.typed), Current: v.typed == current, Back: true},
		)
	}
	return q
}

func canPreview(s host.Snapshot) bool {
	return (s.Outlet == settings.Speaker || s.Outlet == settings.Browser) && s.Activity != host.EyesShut
}

// askToHear puts a preview beside each value, where there is something to hear it through.
func askToHear(s host.Snapshot, text phrase.Phrase, name, kind string, values []value) Question {
	q := askValue(text, name, values, s.Stage.Settings.Get(name))
	if !canPreview(s) {
		return q
	}
	for i, c := range q.Choices {
		hear := Choice{
			Label:   say("Hear %s", c.Label),
			Sign:    "▶",
			Command: command(host.Preview, kind, values[i].typed),
			Stay:    true,
		}
		q.Rows = append(q.Rows, Row{Kind: Buttons, Actions: []Choice{c, hear}})
	}
	q.Choices = nil
	q.Selected = NoChoice
	return q
}

var outlets = map[settings.Outlet]struct{ label, inUse phrase.Phrase }{
	settings.Speaker:  {say("The computer"), say("Sound: the computer")},
	settings.Browser:  {say("This device"), say("Sound: this device")},
	settings.Prompter: {say("Captions to read aloud"), say("Sound: captions to read aloud")},
	settings.Mute:     {say("No narration"), say("Sound: no narration")},
}

func askOutlet(s host.Snapshot) Question {
	q := Question{
		ID:       Outlet,
		Text:     say("Where should the sound come from?"),
		Selected: max(slices.Index(s.Outlets(), s.Outlet), 0),
	}
	for _, o := range s.Outlets() {
		q.offer(Choice{Label: outlets[o].label, Command: command(host.Send, o), Current: o == s.Outlet, Back: true})
	}
	return q
}
