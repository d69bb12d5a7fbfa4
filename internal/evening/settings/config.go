package settings

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/yamlfile"
)

const (
	newestFormat  = 4
	configHeading = "# Remembered by deceivers, which rewrites this file. Flags win over it.\n"
)

// A Config is the file of remembered settings.
type Config struct {
	Store store.Store
	Path  string
}

// Load reads the file. One that does not exist has no settings.
func (c Config) Load() (Choices, error) {
	chosen, err := c.read()
	return Merge(c.turnsBeside(), chosen), err
}

func (c Config) read() (Choices, error) {
	data, err := c.Store.Read(c.Path, yamlfile.MaxBytes+1)
	if errors.Is(err, fs.ErrNotExist) {
		return Choices{}, nil
	}
	if err != nil {
		return Choices{}, problem.Storage.Errorf("cannot open %s: %w", c.Path, store.Cause(err))
	}
	return ParseConfig(c.Path, data)
}

// turnsFile is where the EarlierTurns were kept up to format 3.
func (c Config) turnsFile() string { return filepath.Join(filepath.Dir(c.Path), "earlier-turns.txt") }

// turnsBeside has nothing if that file is gone, or is empty or unreadable. A woken role then has its usual turn.
func (c Config) turnsBeside() Choices {
	const longest = 16 << 10
	data, _ := c.Store.Read(c.turnsFile(), longest)
	turns, _ := Parse(EarlierTurns, strings.ToValidUTF8(string(data), ""))
	return turns
}

// ParseConfig reads the text of such a file.
func ParseConfig(file string, data []byte) (Choices, error) {
	top, err := yamlfile.Parse(file, data)
	if err != nil {
		return Choices{}, err
	}
	if err := top.Format(newestFormat); err != nil {
		return Choices{}, err
	}
	return choicesIn(top), top.Faults().Err()
}

func choicesIn(top yamlfile.Value) Choices {
	var keys []string
	for _, name := range Names() {
		keys = append(keys, string(name))
	}
	var all Choices
	for _, field := range top.Fields(append(keys, "format", "options")...) {
		switch field.Name {
		case "format":
		case "options":
			for _, option := range field.Value.Fields() {
				all = Merge(all, choiceIn(Option(option.Name), option.Value))
			}
		default:
			all = Merge(all, choiceIn(Name(field.Name), field.Value))
		}
	}
	return all
}

func choiceIn(name Name, v yamlfile.Value) Choices {
	if v.IsEmpty() || v.Text() == "" {
		return Choices{}
	}
	choice, err := Parse(name, v.Text())
	v.Check(err)
	return choice
}

// Remember adds choices to the file, and keeps the others that it has.
func (c Config) Remember(changes Choices) error {
	old, err := c.Load()
	if err != nil {
		return err
	}
	data, err := ConfigText(Merge(old, changes))
	if err != nil {
		return err
	}
	if err := c.Store.Write(c.Path, 0o644, data); err != nil {
		return problem.Storage.Errorf("cannot write %s: %w", c.Path, store.Cause(err))
	}
	if !c.turnsBeside().IsZero() {
		_ = c.Store.Remove(c.turnsFile()) // if it stays, the config wins over it
	}
	return nil
}

// ConfigText is the file that has just these choices.
func ConfigText(all Choices) ([]byte, error) {
	data, err := yaml.Marshal(struct {
		Format  int               `yaml:"format"`
		Plain   map[string]string `yaml:",inline"`
		Options map[string]string `yaml:"options,omitempty"`
	}{newestFormat, plainTexts(all), all.Settings().Options})
	return append([]byte(configHeading), data...), err
}

func plainTexts(c Choices) map[string]string {
	texts := map[string]string{}
	for name, text := range c.Only(Names()...).Texts() {
		texts[string(name)] = text
	}
	return texts
}
