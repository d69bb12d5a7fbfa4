// Package pack loads narration packs: the words of each line, their
// recordings, and any script, sounds and house roles.
package pack

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/narrator"
	"deceivers/rules"
)

// NoAmbience leaves only the voice.
const NoAmbience = "none"

// A Pack is a narrator. What it does not give comes from the pack it extends.
type Pack struct {
	Manifest
	Roles rules.Roles

	label   string // how the user named it
	files   *source
	builtIn bool
	base    *Pack // nil for the default pack
	faults  error // in pack.yaml

	ledger    ledger
	lines     []*line
	byKey     map[string]*line
	effects   map[string]*clip
	ambiences map[string]func() (ambience.Loop, error)
	spare     []*clip // generated clips that nothing plays any more
	problems  []Problem
	budget    speechBudget
}

// readManifestOf returns the pack with only pack.yaml read.
func readManifestOf(label string, src *source) (*Pack, yamlfile.Value, error) {
	name, err := src.document("pack")
	if err != nil {
		return nil, yamlfile.Value{}, fmt.Errorf("pack %s: %w", label, err)
	}
	data, err := src.read(name)
	if err != nil {
		return nil, yamlfile.Value{}, fmt.Errorf("pack %s: %s: %w", label, name, err)
	}
	top, err := yamlfile.Parse(path.Join(label, name), data)
	if err == nil {
		err = top.Format(format)
	}
	if err != nil {
		return nil, top, err
	}
	return &Pack{Manifest: readManifest(top), label: label, files: src}, top, nil
}

// load keeps going past mistakes in pack.yaml, which it leaves in faults.
func load(label string, src *source, builtIn bool) (*Pack, error) {
	p, top, err := readManifestOf(label, src)
	if err != nil {
		return nil, err
	}
	p.builtIn, p.Roles = builtIn, rules.PrintedRoles()
	if !builtIn || label != Default {
		if p.base, err = Open(cmp.Or(p.Extends, Default)); err != nil {
			return nil, err
		}
		p.Roles = p.base.Roles
		p.Language, p.Ambience = cmp.Or(p.Language, p.base.Language), cmp.Or(p.Ambience, p.base.Ambience)
	}
	p.Name = cmp.Or(p.Name, path.Base(label))
	p.Roles = readRoles(p.Roles, p.roles)
	if p.ledger, err = readLedger(src); err != nil {
		return nil, fmt.Errorf("pack %s: %w", label, err)
	}
	p.findSounds()
	p.findLines()
	if strays := src.strays(); len(strays) > 0 {
		p.warn("%s is unused (%s like it in all): recordings belong in clips/, effects/ or ambience/", strays[0], words.Count(len(strays), "file"))
	}
	p.faults = top.Faults().Err()
	if p.Ambience, err = words.Choose("ambience", p.Ambience, p.Ambiences()); err != nil {
		p.faults = errors.Join(p.faults, fmt.Errorf("%s/pack.yaml: %w", label, err))
	}
	return p, nil
}

// InheritedVoice is the synthetic voice of the pack that this one extends.
func (p *Pack) InheritedVoice() Voice {
	if p.base == nil || !p.speaksLikeBase() {
		return Voice{}
	}
	return p.base.Voice
}

// Script loads the built-in scripts, the pack's own, and then any given here.
func (p *Pack) Script(extra ...narrator.Source) (*narrator.Script, error) {
	var sources []narrator.Source
	for _, kind := range []string{"night", "day", "script"} {
		name, err := p.files.document(kind)
		if name != "" {
			source := narrator.Source{Name: path.Join(p.label, name)}
			source.Data, err = p.files.read(name)
			sources = append(sources, source)
		}
		if err != nil {
			return nil, fmt.Errorf("pack %s: %w", p.label, err)
		}
	}
	cast := narrator.Cast{Roles: p.Roles, Lines: p.LineIDs(), Sounds: merged(ambience.Sounds(), p.effects)}
	return narrator.Load(cast, append(sources, extra...)...)
}

// Ambiences lists the names that [Pack.Backdrop] takes.
func (p *Pack) Ambiences() []string { return append(merged(ambience.Names(), p.ambiences), NoAmbience) }

func merged[V any](builtIn []string, own map[string]V) []string {
	names := slices.AppendSeq(builtIn, maps.Keys(own))
	slices.Sort(names)
	return slices.Compact(names)
}

// Backdrop returns an endless ambience, which is nil for [NoAmbience].
func (p *Pack) Backdrop(name string, seed uint64) (beep.Streamer, error) {
	own := p.ambiences[name]
	if own == nil {
		return ambience.New(name, seed), nil
	}
	loop, err := own()
	if err != nil {
		return nil, err
	}
	return loop.Play(seed), nil
}

// Takes implements [narrator.Voice].
func (p *Pack) Takes(id string) ([]narrator.Take, error) {
	if l := p.byKey[words.Key(id)]; l != nil && l.broken != nil {
		return nil, l.broken
	}
	var takes []narrator.Take
	for _, t := range p.spoken(id) {
		length, err := t.clip.length()
		if err != nil {
			return nil, err
		}
		takes = append(takes, narrator.Take{Text: t.Words, Length: length})
	}
	return takes, nil
}

// SoundLength implements [narrator.Voice].
func (p *Pack) SoundLength(name string) (narrator.Samples, error) {
	if own := p.effects[name]; own != nil {
		return own.length()
	}
	return narrator.Samples(ambience.SoundLength(name)), nil
}

// Clip returns the audio of a say or sound cue that was compiled with this pack.
func (p *Pack) Clip(cue narrator.Cue) (audio.Clip, error) {
	if cue.Kind == narrator.Say {
		return p.spoken(cue.ID)[cue.Take-1].clip.samples()
	}
	if own := p.effects[cue.ID]; own != nil {
		return own.samples()
	}
	return ambience.Sound(cue.ID), nil
}
