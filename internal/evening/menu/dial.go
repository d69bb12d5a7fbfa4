package menu

import (
	"cmp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/rules"
)

// settingRows has a row for each setting that is declared to be in a menu.
func settingRows(s *stage.Stage, in settings.Menu) (rows []Row) {
	for _, d := range in.Rows() {
		if d.Name == settings.UseInherited && !s.Settings.UseInherited { // see brokenLines
			continue
		}
		if d.Row.Question.IsZero() {
			rows = append(rows, dial(s, d))
			continue
		}
		label := say("%s: %s", d.Row.Label, inUse(s, d))
		rows = append(rows, buttons(open(string(d.Name), label, settingValues{d.Name})))
	}
	return rows
}

// dial is a setting whose row shows its values.
func dial(s *stage.Stage, d settings.Declaration) Row {
	kind := screen.Switch
	if d.IsScale() {
		kind = screen.Slider
	}
	return valueRow(kind, d.Row.Label, setTo(d.Name, s.Settings.Text(d.Name), Stay, valuesOf(s, d))...)
}

// setTo offers a setting's values. Choosing one leads the given way.
func setTo(name settings.Name, current string, way Way, values []settings.Value) (choices []Choice) {
	for _, v := range values {
		label := v.Label
		if !v.About.IsZero() {
			label = say("%s: %s", label, v.About)
		}
		choices = append(choices, do(label, host.ChooseValue(name, v)).current(v.Typed == current).then(way))
	}
	return choices
}

// inUse names the value that a setting has.
func inUse(s *stage.Stage, d settings.Declaration) phrase.Phrase {
	switch d.From {
	case settings.Narrators:
		return verbatim(s.Pack.Name)
	case settings.Ambiences:
		return stock(s.Settings.Text(d.Name))
	case settings.Languages:
		return verbatim(s.Menus().Name)
	default:
		return s.Settings.Label(d.Name)
	}
}

// valuesOf lists those that this table can give a setting.
func valuesOf(s *stage.Stage, d settings.Declaration) []settings.Value {
	switch d.From {
	case settings.Narrators:
		return narrators(s)
	case settings.Ambiences:
		return ambiences(s)
	case settings.Sides:
		return namedSides(s, d)
	default:
		return d.Values(s.Settings)
	}
}

func narrators(s *stage.Stage) (values []settings.Value) {
	for _, n := range s.Narrators() {
		name := verbatim(cmp.Or(n.Manifest.Name, n.Name))
		values = append(values, settings.Value{Typed: n.Name, Label: name, About: stock(n.Manifest.About)})
	}
	return values
}

func ambiences(s *stage.Stage) []settings.Value {
	values := []settings.Value{{Typed: settings.Auto, Label: say("auto: the narrator's own choice")}}
	for _, name := range s.Pack.Ambiences() {
		if name != pack.NoAmbience {
			values = append(values, settings.Value{Typed: name, Label: stock(name)})
		}
	}
	none := settings.Value{Typed: pack.NoAmbience, Label: say("none: only the voice, so nothing hides a rustle")}
	return append(values, none)
}

// namedSides calls each side that has a leader after that role.
func namedSides(s *stage.Stage, d settings.Declaration) (values []settings.Value) {
	for _, v := range d.Values(s.Settings) {
		if v.Label.IsZero() {
			v.Label = say("the %s", nameOf(s, rules.RoleID(v.Typed)))
		}
		values = append(values, v)
	}
	return values
}
