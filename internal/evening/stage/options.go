package stage

import (
	"cmp"
	"maps"
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// checkNames judges the settings that only the pack and its script know about.
func (s *Stage) checkNames(asked settings.Settings) error {
	options := s.Settings.Options()
	// What was asked for goes last, to win over another spelling of the same option.
	for _, strict := range []bool{false, true} {
		for _, typed := range slices.Sorted(maps.Keys(options)) {
			key := settings.OptionPrefix + typed
			if (asked[key] != "") != strict {
				continue
			}
			delete(s.Settings, key)
			name, value, err := s.written.Choose(typed, options[typed])
			if err == nil {
				s.Settings[settings.OptionPrefix+name] = value
			} else if s.forgive(key, asked, err) != nil {
				return err
			}
		}
	}
	name, err := words.Choose(
		phrase.New("ambience"),
		s.Settings.Get(settings.Ambience),
		append(s.Pack.Ambiences(), "auto"),
	)
	if err == nil {
		s.Settings[settings.Ambience] = name
	} else if s.forgive(settings.Ambience, asked, err) != nil {
		return err
	}
	_, err = s.Backdrop(0)
	if err != nil {
		return err
	}
	for _, piece := range s.Pack.OwnMusic() {
		if _, err := piece.Open(); err != nil && s.musicVolume() > 0 {
			return err
		}
	}
	return s.follow(asked)
}

// Option returns the value of one of the script's options.
func (s *Stage) Option(o narrator.Option) string {
	return cmp.Or(s.Settings[settings.OptionPrefix+o.Name], o.Values[0])
}

// Options lists those that have an effect.
func (s *Stage) Options() []narrator.Option {
	unread := map[string]bool{}
	for _, o := range s.oversights {
		unread[o.Option] = true
	}
	return slices.DeleteFunc(s.written.Options(), func(o narrator.Option) bool { return unread[o.Name] })
}

func (s *Stage) options() map[string]string {
	values := map[string]string{}
	for _, o := range s.written.Options() {
		values[o.Name] = s.Option(o)
	}
	return values
}

// chosen reports whether an option has other than its default.
func (s *Stage) chosen(name string) bool {
	value := s.Settings[settings.OptionPrefix+name]
	return value != "" &&
		slices.ContainsFunc(
			s.written.Options(),
			func(o narrator.Option) bool { return o.Name == name && o.Values[0] != value },
		)
}

func (s *Stage) warnOfUnread(matters func(narrator.Oversight) bool) {
	for _, o := range s.oversights {
		if o.Option != "" && matters(o) {
			s.Warnings = append(s.Warnings, phrase.Verbatim(o.String()))
		}
	}
}
