package menu

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// allOptions follows set in the command that lists the script's options.
const allOptions = "options"

// A dial is a setting that a menu offers.
type dial struct {
	name   string
	label  phrase.Phrase
	values func(*stage.Stage) []value
}

type value struct {
	typed string
	label phrase.Phrase
}

// plain is for values that read the same in every language.
func plain(typed ...string) (values []value) {
	for _, t := range typed {
		values = append(values, value{t, verbatim(t)})
	}
	return values
}

func fixed(values ...value) func(*stage.Stage) []value {
	return func(*stage.Stage) []value { return values }
}

var volumes = fixed(plain("0", "50", "75", "100", "125", "150")...)

var dials = []dial{
	{settings.Pack, say("Narrator"), narrators},
	{settings.Pace, say("Pace"), fixed(value{"slow", say("slow")}, value{"normal", say("normal")}, value{"fast", say("fast")})},
	{settings.Wording, say("Wording"), fixed(
		value{"auto", say("auto: full on the first night, then brief")}, value{"full", say("full")}, value{"brief", say("brief")},
		value{"calls", say("calls: only wake each role; fits any character sheet")})},
	{settings.ActionTime, say("Time to act"),
		fixed(append([]value{{"auto", say("auto: as the script and the pace say")}}, plain("5s", "8s", "12s", "15s", "20s")...)...)},
	{settings.Ambience, say("Ambience"), ambiences},
	{settings.VoiceVolume, say("Voice volume"), volumes},
	{settings.AmbienceVolume, say("Ambience volume"), volumes},
	{settings.Timer, say("Discussion timer"), fixed(append([]value{{"off", say("off")}}, plain("1min", "2min", "3min", "5min", "10min")...)...)},
	{settings.UseInherited, say("Inherited lines for broken ones"), fixed(value{"no", say("no")}, value{"yes", say("yes")})},
}

func narrators(s *stage.Stage) (values []value) {
	for _, n := range s.Narrators() {
		label := verbatim(cmp.Or(n.Manifest.Name, n.Name))
		if n.Manifest.About != "" {
			label = say("%s: %s", label, n.Manifest.About)
		}
		values = append(values, value{n.Name, label})
	}
	return values
}

func ambiences(s *stage.Stage) []value {
	names := slices.DeleteFunc(s.Pack.Ambiences(), func(name string) bool { return name == pack.NoAmbience })
	return slices.Concat([]value{{"auto", say("auto: the narrator's own choice")}}, plain(names...),
		[]value{{pack.NoAmbience, say("none: only the voice, so nothing hides a rustle")}})
}

// optionName is how a command names an option, whatever a setting is called.
func optionName(o narrator.Option) string { return settings.OptionPrefix + words.Key(o.Name) }

func askSet(s host.Snapshot, rest string) Question {
	name, list := words.Cut(rest)
	switch name {
	case settings.Deck:
		return askDeck(s.Stage, list)
	case allOptions:
		q := Question{ID: Options, Text: say("The character sheet")}
		for _, o := range s.Stage.Options() {
			q.offer(Choice{Label: say("%s %s", o.Ask, o.Labels[s.Stage.Option(o)]), Command: command(host.Set, optionName(o)), More: true})
		}
		return q
	}
	for _, d := range dials {
		if d.name == name {
			return askValue(d.label, name, d.values(s.Stage), s.Stage.Settings.Get(name))
		}
	}
	for _, o := range s.Stage.Options() {
		if optionName(o) == name {
			var values []value
			for _, v := range o.Values {
				values = append(values, value{v, verbatim(o.Labels[v])})
			}
			return askValue(verbatim(o.Ask), name, values, s.Stage.Option(o))
		}
	}
	return askSettings(s)
}

func askSettings(s host.Snapshot) Question {
	q := Question{ID: Settings, Text: say("Settings")}
	q.explain(say("They apply from the next thing that is said, and are remembered."))
	for _, d := range dials {
		current := s.Stage.Settings.Get(d.name)
		if d.name == settings.Pack {
			current = s.Stage.Pack.Name
		}
		q.offer(Choice{Label: say("%s: %s", d.label, current), Command: command(host.Set, d.name), More: true})
	}
	q.offer(
		Choice{Label: say("Character sheet"), Command: command(host.Set, allOptions), More: true},
		Choice{Label: outlets[s.Outlet].inUse, Command: command(host.Send), More: true})
	return q
}

func askValue(text phrase.Phrase, name string, values []value, current string) Question {
	q := Question{ID: Setting, Text: text}
	for i, v := range values {
		if v.typed == current {
			q.Selected = i
		}
		q.offer(Choice{Label: v.label, Command: command(host.Set, name, v.typed), Current: v.typed == current, Back: true})
	}
	return q
}

var outlets = map[show.Outlet]struct{ label, inUse phrase.Phrase }{
	show.Speaker:  {say("The computer"), say("Sound: the computer")},
	show.Browser:  {say("This device"), say("Sound: this device")},
	show.Prompter: {say("Captions to read aloud"), say("Sound: captions to read aloud")},
	show.Mute:     {say("No narration"), say("Sound: no narration")},
}

func askOutlet(s host.Snapshot) Question {
	q := Question{ID: Outlet, Text: say("Where should the sound come from?"), Selected: max(slices.Index(s.Outlets(), s.Outlet), 0)}
	for _, o := range s.Outlets() {
		q.offer(Choice{Label: outlets[o].label, Command: command(host.Send, o), Current: o == s.Outlet, Back: true})
	}
	return q
}
