package stage

import (
	"cmp"
	"maps"
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/scripting"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

// checkNames judges the settings that only the pack and its script know about.
func (s *Stage) checkNames(asked settings.Choices) error {
	if err := s.checkOptions(asked); err != nil {
		return err
	}
	if err := s.checkAmbience(asked); err != nil {
		return err
	}
	if err := s.checkMusic(); err != nil {
		return err
	}
	return s.checkSheet(asked)
}

func (s *Stage) checkOptions(asked settings.Choices) error {
	typed := s.Settings.Options
	var remembered, wanted []string
	for _, option := range slices.Sorted(maps.Keys(typed)) {
		if asked.Has(settings.Option(option)) {
			wanted = append(wanted, option)
		} else {
			remembered = append(remembered, option)
		}
	}
	// What was asked for goes last, to win over another spelling of the same option.
	for _, option := range slices.Concat(remembered, wanted) {
		name, value, err := s.written.Choose(option, typed[option])
		if err == nil {
			s.use(settings.Merge(s.Choices.Without(settings.Option(option)), settings.ChooseOption(name, value)))
		} else if err := s.passOver(settings.Option(option), asked, err); err != nil {
			return err
		}
	}
	return nil
}

func (s *Stage) checkAmbience(asked settings.Choices) error {
	if typed := s.Settings.Ambience; typed != "" {
		name, err := words.Choose(phrase.New("ambience"), typed, append(s.Pack.Ambiences(), settings.Auto))
		if err == nil {
			s.respell(settings.Ambience, settings.Settings{Ambience: name})
		} else if err := s.passOver(settings.Ambience, asked, err); err != nil {
			return err
		}
	}
	_, err := s.Backdrop(audio.Small, 0)
	return err
}

func (s *Stage) checkMusic() error {
	if s.musicVolume() == 0 {
		return nil
	}
	for _, piece := range s.Pack.OwnMusic() {
		if _, err := piece.Open(); err != nil {
			return err
		}
	}
	return nil
}

// Option returns the value of one of the script's options.
func (s *Stage) Option(o scripting.Option) string {
	return cmp.Or(s.Settings.Options[o.Name], o.Values[0])
}

// Options lists those that have an effect which the character sheet cannot have.
func (s *Stage) Options() []scripting.Option {
	unread := map[string]bool{}
	for _, o := range s.oversights {
		unread[o.Option] = true
	}
	return slices.DeleteFunc(s.written.Options(), func(o scripting.Option) bool {
		return unread[o.Name] || s.isShorthand(o)
	})
}

// options returns the value of every option, chosen or not.
func (s *Stage) options() map[string]string {
	values := map[string]string{}
	for _, o := range s.written.Options() {
		values[o.Name] = s.Option(o)
	}
	return values
}

// chosen reports whether an option has other than its default.
func (s *Stage) chosen(name string) bool {
	if s.Settings.Options[name] == "" {
		return false
	}
	return slices.ContainsFunc(s.written.Options(), func(o scripting.Option) bool {
		return o.Name == name && s.Option(o) != o.Values[0]
	})
}

func (s *Stage) warnOfUnread(matters func(scripting.Oversight) bool) {
	for _, o := range s.oversights {
		if o.Option != "" && matters(o) {
			s.Warnings = append(s.Warnings, phrase.Of(o.Err()))
		}
	}
}
