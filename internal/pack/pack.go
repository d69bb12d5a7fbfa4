// Package pack reads narration packs: the words of each line, their
// recordings, and any script, sounds and house roles. It writes nothing.
package pack

import (
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// NoAmbience leaves only the voice.
const NoAmbience = "none"

// A Pack is a narrator. What it does not give comes from the pack it extends.
// It never changes once it has been read, and is safe for concurrent use.
type Pack struct {
	Manifest
	Roles rules.Roles
	Turns []scripting.HouseTurn // of its house roles
	Label string                // how the user named it
	Files *Files
	Base  *Pack // nil for the default pack

	reader   Reader
	ledger   ledger
	lines    []*line
	byKey    map[string]*line
	effects  map[string]*Clip
	names    map[string]*Clip
	book     func() *book
	loops    map[string]Loop
	music    map[string]Loop
	pictures map[rules.RoleID]Picture
	memory   *memory
	faults   []Fault

	inheritsExtras bool
	inheritsBook   bool
}

// BuiltIn reports whether the pack comes with the program.
func (p *Pack) BuiltIn() bool { return p.Files.builtIn != "" }

// Limits returns those that the pack was read under.
func (p *Pack) Limits() Limits { return p.reader.Limits }

// Faults lists what reading the pack showed. Package check finds the rest.
func (p *Pack) Faults() []Fault { return slices.Clone(p.faults) }

// Legible returns the pack, unless its pack.yaml has mistakes.
func (p *Pack) Legible() (*Pack, error) {
	var mistakes []error
	for _, f := range p.faults {
		if f.Kind == BadManifest {
			mistakes = append(mistakes, f)
		}
	}
	if mistakes != nil {
		return nil, problem.Join(mistakes...)
	}
	return p, nil
}

func (p *Pack) note(f Fault) {
	p.faults = append(p.faults, f)
	if l := p.byKey[words.Key(f.Line)]; l != nil && f.Fatal() {
		l.broken = f
	}
}

// SpeaksLikeBase reports whether inherited lines are in the pack's own language.
func (p *Pack) SpeaksLikeBase() bool {
	return p.Base == nil || p.BareLanguage() == p.Base.BareLanguage()
}

// BareLanguage is the pack's language without its region: es, for es-MX.
func (p *Pack) BareLanguage() string {
	language, _, _ := strings.Cut(p.Language, "-")
	return language
}

// InheritedVoice is the synthetic voice of the pack that this one extends.
func (p *Pack) InheritedVoice() Voice {
	if p.Base == nil || !p.SpeaksLikeBase() {
		return Voice{}
	}
	return p.Base.Voice
}

// Script loads the built-in scripts, the pack's own, and then any given here.
func (p *Pack) Script(extra ...narrator.Source) (*scripting.Script, error) {
	var sources []scripting.Source
	for _, kind := range []string{"night", "day", "script"} {
		name, err := p.Files.document(kind)
		if name != "" {
			source := scripting.Source{Name: path.Join(p.Label, name)}
			source.Data, err = p.Files.Read(name)
			sources = append(sources, source)
		}
		if err != nil {
			return nil, problem.Wrapf("pack %s: %w", p.Label, err)
		}
	}
	cast := scripting.Cast{Roles: p.Roles, Lines: p.LineIDs(), Sounds: merged(ambience.Sounds(), p.effects)}
	for _, l := range p.lines {
		if given, reworded := l.giving(); reworded {
			cast.Reworded = append(cast.Reworded, l.id)
		} else if given {
			cast.Given = append(cast.Given, l.id)
		}
	}
	script, err := scripting.Load(cast, append(sources, extra...)...)
	if err != nil {
		return nil, err
	}
	return script.WithTurns(p.Turns)
}

// Ambiences lists the names that [Pack.Backdrop] takes.
func (p *Pack) Ambiences() []string { return append(merged(ambience.Names(), p.loops), NoAmbience) }

func merged[V any](builtIn []string, own map[string]V) []string {
	names := slices.AppendSeq(builtIn, maps.Keys(own))
	slices.Sort(names)
	return slices.Compact(names)
}

// Backdrop returns an endless ambience, which is nil for [NoAmbience].
func (p *Pack) Backdrop(f audio.Format, name string, seed uint64) (ambience.Backdrop, error) {
	own, found := p.loops[name]
	if !found {
		return ambience.New(f, name, seed), nil
	}
	loop, err := own.Open()
	if err != nil {
		return nil, err
	}
	return ambience.Recorded(f, loop, seed), nil
}

// Takes implements [narrator.Voice].
func (p *Pack) Takes(id string) ([]narrator.Take, error) {
	if l := p.byKey[words.Key(id)]; l != nil && l.broken != nil {
		return nil, l.broken
	}
	if p.IsCaption(id) {
		caption := p.byKey[words.Key(id)].caption
		return []narrator.Take{{Text: caption, Length: narrator.SamplesIn(SpeakingTime(caption))}}, nil
	}
	var takes []narrator.Take
	for _, t := range p.Spoken(id) {
		m, err := t.Clip.Measure()
		if err != nil {
			return nil, err
		}
		takes = append(takes, narrator.Take{Text: t.Words, Length: m.Length})
	}
	return takes, nil
}

// SoundLength implements [narrator.Voice].
func (p *Pack) SoundLength(name string) (narrator.Samples, error) {
	if own := p.effects[name]; own != nil {
		m, err := own.Measure()
		return m.Length, err
	}
	return narrator.Samples(ambience.SoundLength(name)), nil
}

// Clip returns the audio of a say or sound cue. One that was compiled with another pack may have none.
func (p *Pack) Clip(f audio.Format, cue narrator.Cue) (audio.Clip, error) {
	if cue.Kind == narrator.Say && p.IsCaption(cue.ID) {
		return make(audio.Clip, f.FramesIn(cue.Length.Seconds())), nil
	}
	if cue.Kind == narrator.Say {
		takes := p.Spoken(cue.ID)
		if cue.Take < 1 || cue.Take > len(takes) {
			return nil, p.lacking(cue)
		}
		return takes[cue.Take-1].Clip.SamplesFor(f)
	}
	if own := p.effects[cue.ID]; own != nil {
		return own.SamplesFor(f)
	}
	if !slices.Contains(ambience.Sounds(), cue.ID) {
		return nil, p.lacking(cue)
	}
	return ambience.Sound(f, cue.ID), nil
}

func (p *Pack) lacking(cue narrator.Cue) error {
	return problem.BadPack.Errorf("pack %s cannot play %s, which was compiled for another voice", p.Label, cue.ID)
}

// InstalledName returns what the pack is called once it is installed.
func (p *Pack) InstalledName() (string, error) {
	name := Slug(p.Name)
	if name == "" || slices.Contains(p.reader.Names(), name) {
		return "", problem.BadPack.Errorf(
			"a pack cannot be installed under the name %q: change the name in its pack.yaml",
			p.Name,
		)
	}
	return name, nil
}

// Slug is the name under which a pack is installed.
func Slug(name string) string {
	isSeparator := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	return strings.Join(strings.FieldsFunc(words.Bare(name), isSeparator), "-")
}
