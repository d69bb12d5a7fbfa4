// Package stage joins settings, a pack and its script into something to perform.
package stage

import (
	"fmt"
	"slices"
	"sync/atomic"

	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/yamlfile"
	"deceivers/narrator"
	"deceivers/rules"
)

// Packs finds narrators by name, or by whatever else its home allows.
type Packs interface {
	Names() []string
	// Locate spells a pack so that it means the same from any folder.
	Locate(typed string) (string, error)
	Open(typed string) (*pack.Pack, error)
	Describe(typed string) (pack.Manifest, error)
}

// Loader are where a stage's parts come from.
type Loader struct {
	Packs Packs
	Store store.Store // of scripts
}

// A Stage is a narrator that has been checked and is ready. It never changes.
type Stage struct {
	Pack     *pack.Pack
	Script   *narrator.Script  // following the Sheet
	Sheet    narrator.Sheet    // the table's own, or else the script's
	Usual    narrator.Sheet    // the script's, with no option changed
	Roles    rules.Roles       // the pack's, with the Lawyer on the chosen side
	Settings settings.Settings // with paths that work from any folder
	Warnings []phrase.Phrase

	written    *narrator.Script
	loader     Loader
	opening    int64 // tells one reading of a pack from another
	turns      []rules.RoleID
	oversights []narrator.Oversight
}

var openings atomic.Int64

// Signature is the same for two stages of one run only if they mix a timeline alike.
func (s *Stage) Signature() string {
	return fmt.Sprintln(
		s.opening,
		s.Settings.Get(settings.Ambience),
		s.Settings.Get(settings.VoiceVolume),
		s.Settings.Get(settings.AmbienceVolume),
		s.Settings.Get(settings.MusicVolume),
		s.Settings.Get(settings.TalkMusic),
	)
}

// Menus are in the narrator's language, unless a setting says otherwise.
func (s *Stage) Menus() languages.Menus {
	if tag := s.Settings.Get(settings.Language); tag != settings.NarratorsLanguage {
		return languages.For(tag)
	}
	return languages.For(s.Pack.Language)
}

// NoScene has Open ready nothing ahead of its use.
const NoScene = ""

// Open readies the named scenes, or a whole game when none is named. That may
// decode a pack, which is slow. What was asked for wins and has to work; what
// is only remembered gives way, with a warning, if it is gone.
func (w Loader) Open(remembered, asked settings.Settings, scenes ...string) (*Stage, error) {
	s := &Stage{Settings: settings.Merge(remembered, asked), loader: w, opening: openings.Add(1)}
	located, err := w.Packs.Locate(s.Settings.Get(settings.Pack))
	if s.forgive(settings.Pack, asked, err) != nil {
		return nil, err
	}
	s.Pack, err = w.Packs.Open(s.Settings.Get(settings.Pack))
	if err != nil {
		return nil, err
	}
	if s.Settings[settings.Pack] != "" {
		s.Settings[settings.Pack] = located
	}
	var own []narrator.Source
	if path := s.Settings.Get(settings.Script); path != "" {
		data, err := w.Store.Read(path, yamlfile.MaxBytes+1)
		if err == nil {
			own = append(own, narrator.Source{Name: path, Data: data})
			s.Settings[settings.Script] = w.Store.Abs(path)
		} else if err = problem.BadInput.Errorf("cannot read the script %s: %w", path, store.Cause(err)); s.forgive(settings.Script, asked, err) != nil {
			return nil, err
		}
	}
	s.written, err = s.Pack.Script(own...)
	if err != nil {
		return nil, err
	}
	s.oversights, s.Usual = s.written.Oversights(), s.written.Sheet(nil)
	if err := s.checkNames(asked); err != nil {
		return nil, err
	}
	var faults []pack.Fault
	s.Pack, faults, err = check.Ready(s.Pack, s.Script, s.Settings.On(settings.UseInherited), scenes...)
	if err != nil {
		return nil, err
	}
	for _, f := range faults {
		s.Warnings = append(s.Warnings, f.Phrase())
	}
	s.warnOfUnread(func(o narrator.Oversight) bool { return o.Own || s.chosen(o.Option) })
	return s, nil
}

// With returns the stage after some settings change.
func (s *Stage) With(changes settings.Settings) (*Stage, error) {
	if changes[settings.Pack]+changes[settings.Script]+changes[settings.UseInherited] != "" {
		return s.loader.Open(s.Settings, changes)
	}
	return s.restyled(s.Settings, changes)
}

// Instead is [Loader.Open], which it spares when the pack and the script are this stage's.
func (s *Stage) Instead(remembered, asked settings.Settings) (*Stage, error) {
	next := settings.Merge(remembered, asked)
	for _, name := range []string{settings.Pack, settings.Script, settings.UseInherited} {
		if next.Get(name) != s.Settings.Get(name) {
			return s.loader.Open(remembered, asked)
		}
	}
	return s.restyled(remembered, asked)
}

func (s *Stage) restyled(remembered, asked settings.Settings) (*Stage, error) {
	next := *s
	next.Settings = settings.Merge(remembered, asked)
	next.Warnings = nil
	err := next.checkNames(asked)
	next.warnOfUnread(func(o narrator.Oversight) bool {
		return asked[settings.OptionPrefix+o.Option] != "" && next.chosen(o.Option)
	})
	if err == nil && !slices.Equal(next.Sheet, s.Sheet) { // other lines may be needed
		next.Pack, _, err = check.Ready(s.Pack, next.Script, next.Settings.On(settings.UseInherited))
	}
	return &next, err
}

// Pinned returns the stage as a game keeps it: with every default spelled out,
// so that no later config, script or release can change it.
func (s *Stage) Pinned() *Stage {
	next := *s
	next.Settings = settings.Settings{}
	for _, name := range settings.Names() {
		if value := s.Settings.Get(name); value != "" {
			next.Settings[name] = value
		}
	}
	for name, value := range s.options() {
		next.Settings[settings.OptionPrefix+name] = value
	}
	return &next
}

// A Narrator is a pack that could be chosen.
type Narrator struct {
	Name     string // to choose it by
	Manifest pack.Manifest
}

// Narrators reads what packs there are now.
func (s *Stage) Narrators() (all []Narrator) {
	for _, name := range s.loader.Packs.Names() {
		m, _ := s.loader.Packs.Describe(name) // choosing it says what is wrong
		all = append(all, Narrator{name, m})
	}
	return all
}

func (s *Stage) forgive(name string, asked settings.Settings, err error) error {
	if err == nil || asked[name] != "" {
		return err
	}
	delete(s.Settings, name)
	s.Warnings = append(s.Warnings, phrase.New("passing over the remembered %s: %v", name, err))
	return nil
}
