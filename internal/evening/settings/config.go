package settings

import (
	"errors"
	"io/fs"
	"strings"

	"gopkg.in/yaml.v3"

	"deceivers/internal/store"
	"deceivers/internal/yamlfile"
)

const newestFormat = 2

// A Config is the file of remembered settings.
type Config struct {
	Store store.Store
	Path  string
}

// Load reads the file. One that does not exist has no settings.
func (c Config) Load() (Settings, error) {
	s := Settings{}
	data, err := c.Store.Read(c.Path, yamlfile.MaxBytes+1)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err != nil {
		return nil, err
	}
	top, err := yamlfile.Parse(c.Path, data)
	if err == nil {
		err = top.Format(newestFormat)
	}
	if err != nil {
		return nil, err
	}
	set := func(name string, v yamlfile.Value) {
		if !v.IsEmpty() && v.Text() != "" {
			v.Check(s.Set(name, v.Text()))
		}
	}
	for _, f := range top.Fields(append(Names(), "format", "options")...) {
		switch f.Name {
		case "format":
		case "options":
			for _, option := range f.Value.Fields() {
				set(OptionPrefix+option.Name, option.Value)
			}
		default:
			set(f.Name, f.Value)
		}
	}
	return s, top.Faults().Err()
}

// Remember adds settings to the file, and keeps the others that it has.
func (c Config) Remember(changes Settings) error {
	old, err := c.Load()
	if err != nil {
		return err
	}
	all := Merge(old, changes)
	for _, name := range sinceFormat2 {
		if all.Get(name) == find(name).Default {
			delete(all, name) // an older program would not know it
		}
	}
	file := struct {
		Format  int               `yaml:"format"`
		Plain   map[string]string `yaml:",inline"`
		Options map[string]string `yaml:"options,omitempty"`
	}{all.Format(), map[string]string{}, all.Options()}
	for name, value := range all {
		if !strings.HasPrefix(name, OptionPrefix) {
			file.Plain[name] = value
		}
	}
	data, err := yaml.Marshal(file)
	if err != nil {
		return err
	}
	return c.Store.Write(
		c.Path,
		0o644,
		append([]byte("# Remembered by deceivers, which rewrites this file. Flags win over it.\n"), data...),
	)
}
