package host

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

const printedDeck = "printed"

// A dial is a setting that a menu offers.
type dial struct {
	name, label string
	values      func(*Host) []string
}

func fixed(values ...string) func(*Host) []string { return func(*Host) []string { return values } }

var volumes = fixed("0", "50", "75", "100", "125", "150")

var dials = []dial{
	{settings.Pack, "Narrator", func(*Host) []string { return pack.Names() }},
	{settings.Pace, "Pace", fixed("slow", "normal", "fast")},
	{settings.Wording, "Wording", fixed("auto", "full", "brief", "calls")},
	{settings.ActionTime, "Time to act", fixed("auto", "5s", "8s", "12s", "15s", "20s")},
	{settings.Ambience, "Ambience", func(h *Host) []string { return append([]string{"auto"}, h.stage.Pack.Ambiences()...) }},
	{settings.VoiceVolume, "Voice volume", volumes},
	{settings.AmbienceVolume, "Ambience volume", volumes},
	{settings.Timer, "Discussion timer", fixed("off", "1min", "2min", "3min", "5min", "10min")},
	{settings.UseInherited, "Inherited lines for broken ones", fixed("no", "yes")},
}

var meanings = map[string]string{
	"wording auto":     "full on the first night, then brief",
	"wording calls":    "only wake each role; fits any character sheet",
	"action-time auto": "as the script and the pace say",
	"ambience auto":    "the narrator's own choice",
	"ambience none":    "only the voice, so nothing hides a rustle",
}

func (h *Host) option(o narrator.Option) string {
	return cmp.Or(h.stage.Settings[settings.OptionPrefix+o.Name], o.Values[0])
}

// set takes no path: whoever holds a phone must not be able to name this computer's files.
func (h *Host) set(typed string) error {
	name, value := cut(typed)
	names := []string{"deck"}
	for _, d := range dials {
		names = append(names, d.name)
	}
	builtIn := len(names)
	for _, o := range h.stage.Script.Options() {
		names = append(names, o.Name)
	}
	name, err := words.Choose("setting", name, names)
	if err != nil {
		return err
	}
	changes := settings.Settings{}
	switch {
	case name == "deck":
		return h.setDeck(value)
	case name == settings.Pack:
		if value, err = words.Choose("pack", value, pack.Names()); err != nil {
			return err
		}
	case slices.Index(names, name) >= builtIn:
		name = settings.OptionPrefix + name
	}
	if err := changes.Set(name, value); err != nil {
		return err
	}
	err = h.change(changes)
	if broken, ok := errors.AsType[*pack.BrokenError](err); ok && broken.Mendable {
		return fmt.Errorf("%w\nOr let the inherited lines stand in: turn on \"Inherited lines for broken ones\" (set use-inherited yes)", err)
	}
	return err
}

// change takes effect from the next scene on, and is remembered.
func (h *Host) change(changes settings.Settings) error {
	next, err := h.stage.With(changes)
	if err != nil {
		return err
	}
	for name := range changes {
		changes[name] = next.Settings[name] // as the script spells it
	}
	if kept := portable(changes); h.game != nil && len(kept) > 0 {
		if err := h.game.Set(kept); err != nil {
			return err
		}
	}
	h.stage, h.chosen, h.notices = next, settings.Merge(h.chosen, changes), append(h.notices, next.Warnings...)
	if err := settings.Remember(h.opts.Config, changes); err != nil {
		h.notice("that will not be remembered next time: " + err.Error())
	}
	return nil
}

func (h *Host) setDeck(list string) error {
	if err := h.inLobby(); err != nil {
		return err
	}
	if words.Fold(list) == printedDeck {
		list = ""
	} else if _, err := h.stage.Pack.Roles.ParseDeck(list); err != nil {
		return err
	}
	h.opts.Deck = list
	return nil
}

func (h *Host) askSet(rest string) Question {
	name, value := cut(rest)
	if name == "deck" {
		return h.askDeck(value)
	}
	q := Question{Text: "Settings", Detail: []string{"They apply from the next thing that is said, and are remembered."}}
	offer := func(label, value string, current bool) {
		if current {
			q.Selected = len(q.Choices)
		}
		q.Choices = append(q.Choices, Choice{Label: label, Command: "set " + name + " " + value, Current: current, Back: true})
	}
	for _, d := range dials {
		current := h.stage.Settings.Get(d.name)
		switch name {
		case d.name:
			q.Text, q.Detail = d.label, nil
			for _, value := range d.values(h) {
				offer(describe(d.name, value), value, value == current)
			}
		case "":
			if d.name == settings.Pack {
				current = h.stage.Pack.Name
			}
			q.Choices = append(q.Choices, Choice{Label: d.label + ": " + current, Command: "set " + d.name, More: true})
		}
	}
	for _, o := range h.stage.Script.Options() {
		switch name {
		case o.Name:
			q.Text, q.Detail = o.Ask, nil
			for _, value := range o.Values {
				offer(o.Labels[value], value, value == h.option(o))
			}
		case "options":
			q.Text = "The character sheet"
			q.Choices = append(q.Choices, Choice{Label: o.Ask + " " + o.Labels[h.option(o)], Command: "set " + o.Name, More: true})
		}
	}
	if name == "" {
		q.Choices = append(q.Choices,
			Choice{Label: "Character sheet", Command: "set options", More: true},
			Choice{Label: "Sound: " + soundLabels[h.sound], Command: "sound", More: true})
	}
	return q
}

func describe(name, value string) string {
	if name == settings.Pack {
		if m, err := pack.Describe(value); err == nil && m.Name != "" {
			return strings.TrimSuffix(m.Name+": "+m.About, ": ")
		}
	}
	return strings.TrimSuffix(value+": "+meanings[name+" "+value], ": ")
}

var soundLabels = map[Sound]string{
	Speaker: "the computer", Browser: "this device", Prompter: "captions to read aloud", Mute: "no narration",
}

func (h *Host) askSound() Question {
	q := Question{Text: "Where should the sound come from?", Selected: slices.Index(h.sounds(), h.sound)}
	for _, s := range h.sounds() {
		label := soundLabels[s]
		q.Choices = append(q.Choices, Choice{Label: strings.ToUpper(label[:1]) + label[1:], Command: "sound " + string(s), Current: s == h.sound, Back: true})
	}
	return q
}

// askDeck builds a custom deck, a card a choice.
func (h *Host) askDeck(list string) Question {
	if list == "" {
		return Question{Text: "Which deck?", Choices: []Choice{
			{Label: "The printed deck for our number", Command: "set deck " + printedDeck, Current: h.opts.Deck == ""},
			{Label: "Choose the cards", Command: "set deck " + string(rules.Killer), More: true},
		}}
	}
	roles := h.stage.Pack.Roles
	cards, _ := roles.ParseCards(list) // the choices below made it
	var names []string
	for _, card := range cards {
		role, _ := roles.Get(card)
		names = append(names, role.Name)
	}
	q := Question{Text: "Add a card", Detail: []string{strings.Join(names, ", "), "A deck needs one card a player, and 3 for the centre."}}
	if deck, err := roles.ParseDeck(list); err == nil {
		q.Detail = []string{cardList(deck)}
		q.Choices = []Choice{{Label: fmt.Sprintf("Use this deck, for %d players", deck.Players()), Command: "set deck " + list, Primary: true}}
	}
	for i, role := range roles {
		if role.ID != rules.Killer && len(cards) < rules.MostPlayers+rules.CentreCards {
			q.Choices = append(q.Choices, Choice{Label: role.Name, Command: "set deck " + list + "," + string(role.ID), Key: digit(i), Role: role.ID, More: true})
		}
	}
	return q
}
