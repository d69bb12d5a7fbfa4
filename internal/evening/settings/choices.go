package settings

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"deceivers/internal/phrase"
)

// Choices are some settings with their values, such as those of a config file, or of one command.
// The zero value has none, and no method changes one.
type Choices struct{ values map[Name]any }

// Parse reads one setting as a person typed it. Turns may bring the Lawyer's side along.
func Parse(name Name, typed string) (Choices, error) {
	if name == Turns {
		return parseSharedSheet(typed)
	}
	return parseValue(name, typed)
}

func parseValue(name Name, text string) (Choices, error) {
	value, err := name.Declaration().parse(strings.TrimSpace(text))
	if err != nil {
		return Choices{}, err
	}
	return Choices{map[Name]any{name: value}}, nil
}

// Only returns the named settings as choices.
func (s Settings) Only(names ...Name) Choices {
	values := map[Name]any{}
	for _, name := range names {
		values[name] = name.Declaration().get(s)
	}
	return Choices{values}
}

// ChooseOption returns the choice of a value for one of a script's options.
func ChooseOption(option, value string) Choices {
	return Choices{map[Name]any{Option(option): value}}
}

// All returns every setting as a choice, so that no later default can change it.
func (s Settings) All() Choices {
	names := Names()
	if s.Script == "" { // there is no word for having none
		names = slices.DeleteFunc(names, func(name Name) bool { return name == Script })
	}
	for option := range s.Options {
		names = append(names, Option(option))
	}
	return s.Only(names...)
}

// Text spells one setting as [Parse] reads it.
func (s Settings) Text(name Name) string {
	d := name.Declaration()
	return d.spell(d.get(s))
}

// Label is what a menu calls the value of a setting that has a list of them.
func (s Settings) Label(name Name) phrase.Phrase {
	for _, v := range name.Declaration().Values(s) {
		if v.Typed == s.Text(name) {
			return v.Label
		}
	}
	return phrase.Verbatim(s.Text(name))
}

// Merge returns the choices of all the layers. A later layer wins.
func Merge(layers ...Choices) Choices {
	values := map[Name]any{}
	for _, layer := range layers {
		maps.Copy(values, layer.values)
	}
	return Choices{values}
}

// Settings fills in the defaults.
func (c Choices) Settings() Settings {
	s := Defaults()
	s.Options = map[string]string{}
	for name, value := range c.values {
		name.Declaration().set(&s, value)
	}
	return s
}

// IsZero reports whether nothing is chosen.
func (c Choices) IsZero() bool { return len(c.values) == 0 }

// Has reports whether any of the settings is chosen.
func (c Choices) Has(names ...Name) bool {
	return slices.ContainsFunc(names, func(name Name) bool { return c.values[name] != nil })
}

// Names lists the chosen settings, sorted.
func (c Choices) Names() []Name { return slices.Sorted(maps.Keys(c.values)) }

func (c Choices) keeping(keep func(Name, any) bool) Choices {
	values := maps.Clone(c.values)
	maps.DeleteFunc(values, func(name Name, value any) bool { return !keep(name, value) })
	return Choices{values}
}

// Only leaves out all but the named settings.
func (c Choices) Only(names ...Name) Choices {
	return c.keeping(func(name Name, _ any) bool { return slices.Contains(names, name) })
}

// Without leaves out the named settings.
func (c Choices) Without(names ...Name) Choices {
	return c.keeping(func(name Name, _ any) bool { return !slices.Contains(names, name) })
}

func (c Choices) of(owners ...Owner) Choices {
	return c.keeping(func(name Name, _ any) bool { return slices.Contains(owners, name.Declaration().Owner) })
}

// OfGame returns the choices that belong to [TheGame].
func (c Choices) OfGame() Choices { return c.of(TheGame) }

// OfPlace returns those that belong to [ThePlace].
func (c Choices) OfPlace() Choices { return c.of(ThePlace) }

// Portable leaves out those that belong to [TheDevice].
func (c Choices) Portable() Choices { return c.of(TheGame, ThePlace, TheLobby) }

// Changing returns those of the choices that would change the settings.
func (c Choices) Changing(s Settings) Choices {
	return c.keeping(func(name Name, value any) bool { return value != name.Declaration().get(s) })
}

// Texts spells each choice as [Parse] reads it.
func (c Choices) Texts() map[Name]string {
	texts := map[Name]string{}
	for name, value := range c.values {
		texts[name] = name.Declaration().spell(value)
	}
	return texts
}

// MarshalJSON writes the [Choices.Texts].
func (c Choices) MarshalJSON() ([]byte, error) { return json.Marshal(c.Texts()) }

// UnmarshalJSON reads them back.
func (c *Choices) UnmarshalJSON(data []byte) error {
	var texts map[Name]string
	if err := json.Unmarshal(data, &texts); err != nil {
		return err
	}
	for name, text := range texts {
		choice, err := parseValue(name, text)
		if err != nil {
			return err
		}
		*c = Merge(*c, choice)
	}
	return nil
}
