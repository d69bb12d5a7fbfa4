package settings

import (
	"errors"
	"io/fs"
	"strings"

	"gopkg.in/yaml.v3"

	"deceivers/internal/files"
	"deceivers/internal/yamlfile"
)

const format = 1

// Load reads a config file. One that does not exist has no settings.
func Load(path string) (Settings, error) {
	s := Settings{}
	data, err := yamlfile.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err != nil {
		return nil, err
	}
	top, err := yamlfile.Parse(path, data)
	if err == nil {
		err = top.Format(format)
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

// Remember adds settings to a config file, and keeps the others that it has.
func Remember(path string, changes Settings) error {
	old, err := Load(path)
	if err != nil {
		return err
	}
	all := Merge(old, changes)
	file := struct {
		Format  int               `yaml:"format"`
		Plain   map[string]string `yaml:",inline"`
		Options map[string]string `yaml:"options,omitempty"`
	}{format, map[string]string{}, all.Options()}
	for name, value := range all {
		if !strings.HasPrefix(name, OptionPrefix) {
			file.Plain[name] = value
		}
	}
	data, err := yaml.Marshal(file)
	if err != nil {
		return err
	}
	return files.Write(path, 0o644, append([]byte("# Remembered by deceivers, which rewrites this file. Flags win over it.\n"), data...))
}
