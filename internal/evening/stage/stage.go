// Package stage joins settings, a pack and its script into something to perform.
package stage

import (
	"cmp"
	"fmt"
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/scripting"
	"deceivers/rules"
)

// A Stage is a narrator that has been checked and is ready. It never changes.
type Stage struct {
	Pack     *pack.Pack
	Script   *scripting.Script // following the Sheet
	Sheet    scripting.Sheet   // the table's own, or else the script's
	Usual    scripting.Sheet   // the script's, with no option changed
	Roles    rules.Roles       // the pack's, with the Lawyer on the chosen side
	Warnings []phrase.Phrase

	Choices  settings.Choices  // spelled as the pack and the script do, with paths that work from any folder
	Settings settings.Settings // what those come to

	written    *scripting.Script // before any sheet
	loader     Loader
	load       int64 // tells one reading of a pack from another
	turns      []rules.RoleID
	oversights []scripting.Oversight
}

// Signature is the same for two stages of one run only if they mix a timeline alike.
func (s *Stage) Signature() string {
	heard := s.Settings.Only(settings.TheMix.Names()...)
	return fmt.Sprintln(s.load, heard.Texts())
}

// Menus are in the narrator's language, unless a setting says otherwise. They use its own names for things.
func (s *Stage) Menus() languages.Menus {
	menus := languages.For(cmp.Or(s.Settings.Language, s.Pack.Language))
	return menus.With(s.Pack.ScreenWords(menus.Tag))
}

// English is for programs, which read it whatever the narrator. A user's own pack does get its own names for things.
func (s *Stage) English() languages.Menus {
	if s.Pack.BuiltIn() {
		return languages.English
	}
	return languages.English.With(s.Pack.ScreenWords(languages.English.Tag))
}

// With returns the stage after some settings change.
func (s *Stage) With(changes settings.Choices) (*Stage, error) {
	if changes.Has(settings.TheFiles.Names()...) {
		return s.loader.Open(s.Choices, changes)
	}
	return s.restyled(s.Choices, changes)
}

// Instead is [Loader.Open], which it spares when the pack and the script are this stage's.
func (s *Stage) Instead(remembered, asked settings.Choices) (*Stage, error) {
	wanted := settings.Merge(remembered, asked).Settings().Only(settings.TheFiles.Names()...)
	if wanted.Changing(s.Settings).IsZero() {
		return s.restyled(remembered, asked)
	}
	return s.loader.Open(remembered, asked)
}

func (s *Stage) restyled(remembered, asked settings.Choices) (*Stage, error) {
	next := *s
	next.Warnings = nil
	next.use(settings.Merge(remembered, asked))
	if err := next.checkNames(asked); err != nil {
		return nil, err
	}
	next.warnOfUnread(func(o scripting.Oversight) bool {
		return asked.Has(settings.Option(o.Option)) && next.chosen(o.Option)
	})
	if slices.Equal(next.Sheet, s.Sheet) {
		return &next, nil
	}
	ready, _, err := check.Ready(s.Pack, next.Script, next.Settings.UseInherited) // other lines may be needed
	if err != nil {
		return nil, err
	}
	next.Pack = ready
	return &next, nil
}

// Noting returns the stage with choices that change nothing of its performance.
func (s *Stage) Noting(choices settings.Choices) *Stage {
	next := *s
	next.use(settings.Merge(s.Choices, choices))
	return &next
}

// Pinned returns the stage as a game keeps it: with every default spelled out,
// so that no later config, script or release can change it.
func (s *Stage) Pinned() *Stage {
	pinned := s.Settings
	pinned.Options = s.options()
	next := *s
	next.use(pinned.All())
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
		manifest, _ := s.loader.Packs.Describe(name) // choosing it says what is wrong
		all = append(all, Narrator{Name: name, Manifest: manifest})
	}
	return all
}

// use sets the choices of a stage that is still being made.
func (s *Stage) use(choices settings.Choices) {
	s.Choices = choices
	s.Settings = choices.Settings()
}

// respell writes a choice in another way, if it was made at all.
func (s *Stage) respell(name settings.Name, as settings.Settings) {
	if s.Choices.Has(name) {
		s.use(settings.Merge(s.Choices, as.Only(name)))
	}
}

func (s *Stage) warn(format phrase.Format, args ...any) {
	s.Warnings = append(s.Warnings, phrase.New(format, args...))
}

// passOver drops a setting that cannot be used, with a warning. If it was asked for, it returns the cause instead.
func (s *Stage) passOver(name settings.Name, asked settings.Choices, cause error) error {
	if asked.Has(name) {
		return cause
	}
	s.use(s.Choices.Without(name))
	s.warn("passing over the remembered %s: %v", name, cause)
	return nil
}
