package stage

import (
	"path"
	"strings"
	"sync/atomic"

	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/internal/store"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

// Packs finds narrators by name, or by whatever else its home allows.
type Packs interface {
	Names() []string
	// Locate spells a pack so that it means the same from any folder.
	Locate(typed string) (string, error)
	Open(typed string) (*pack.Pack, error)
	Describe(typed string) (pack.Manifest, error)
}

// A Loader reads the pack and the script that settings name.
type Loader struct {
	Packs Packs
	Store store.Store // of scripts
	Names names.Folder
}

var loads atomic.Int64

// NoScene has Open ready nothing ahead of its use.
const NoScene scene.ID = ""

// Open readies the named scenes, or a whole game when none is named. That may
// decode a pack, which is slow. What was asked for wins and has to work; what
// is only remembered gives way, with a warning, if it is gone.
func (l Loader) Open(remembered, asked settings.Choices, scenes ...scene.ID) (*Stage, error) {
	s := &Stage{loader: l, load: loads.Add(1)}
	s.use(settings.Merge(remembered, asked))
	if err := s.openPack(asked); err != nil {
		return nil, err
	}
	if err := s.openScript(asked); err != nil {
		return nil, err
	}
	if err := s.checkNames(asked); err != nil {
		return nil, err
	}
	ready, faults, err := check.Ready(s.Pack, s.Script, s.Settings.UseInherited, namesOf(scenes)...)
	if err != nil {
		return nil, err
	}
	s.Pack = ready
	for _, fault := range faults {
		s.Warnings = append(s.Warnings, fault.Phrase())
	}
	s.warnOfUnread(func(o scripting.Oversight) bool { return o.Own || s.chosen(o.Option) })
	return s, nil
}

func (s *Stage) openPack(asked settings.Choices) (err error) {
	wanted := s.Settings.Pack
	located, whyNot := s.loader.Packs.Locate(wanted)
	if whyNot != nil && asked.Has(settings.Pack) {
		return whyNot
	}
	if whyNot != nil {
		s.use(s.Choices.Without(settings.Pack))
	}
	s.Pack, err = s.loader.Packs.Open(s.Settings.Pack)
	s.respell(settings.Pack, settings.Settings{Pack: located})
	if whyNot != nil && err == nil {
		s.Warnings = append(s.Warnings, takenOver(wanted, s.Pack, whyNot))
	}
	return err
}

func takenOver(wanted string, by *pack.Pack, why error) phrase.Phrase {
	name := words.Titled(strings.TrimSuffix(path.Base(strings.ReplaceAll(wanted, `\`, "/")), ".zip"))
	if code := problem.CodeOf(why); code == problem.Unreached || code == problem.Damaged {
		return phrase.New("%s has taken over, since %v", by.Name, why)
	}
	return phrase.New("%s is no longer here, so %s has taken over.", name, by.Name)
}

func (s *Stage) openScript(asked settings.Choices) error {
	own, err := s.ownScript(asked)
	if err != nil {
		return err
	}
	s.written, err = s.Pack.Script(own...)
	if err != nil {
		return err
	}
	s.oversights = s.written.Oversights()
	s.Usual = s.written.Sheet(nil)
	return nil
}

// ownScript reads the table's script, if it has one.
func (s *Stage) ownScript(asked settings.Choices) ([]scripting.Source, error) {
	file := s.Settings.Script
	if file == "" {
		return nil, nil
	}
	data, err := s.loader.Store.Read(file, yamlfile.MaxBytes+1)
	if err != nil {
		unread := problem.Storage.Errorf("cannot read the script %s: %w", file, store.Cause(err))
		return nil, s.passOver(settings.Script, asked, unread)
	}
	s.respell(settings.Script, settings.Settings{Script: s.loader.Store.Abs(file)})
	return []scripting.Source{{Name: file, Data: data}}, nil
}

func namesOf(scenes []scene.ID) (all []string) {
	for _, id := range scenes {
		all = append(all, string(id))
	}
	return all
}
