package pack

import (
	"cmp"
	"io/fs"
	"path"
	"strings"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// Default is the pack that is played, and extended, unless another is named.
const Default = "butler"

// A Reader reads packs. By itself it knows only the built-in ones by name.
type Reader struct {
	BuiltIn fs.FS // one folder a pack
	Decode  audio.Decoder
	Limits  Limits

	// Memory, if set, keeps what was measured of each pack in MemoryFolder.
	Memory       store.Store
	MemoryFolder string
	// Cache, if set, has recordings that were decoded ahead.
	Cache *Cache
	// Progress, if set, is told how a measuring goes. It is called from several goroutines.
	Progress func(what string, done, of time.Duration)
}

// Names lists the built-in packs.
func (r Reader) Names() []string { return Folders(r.BuiltIn) }

// Locate spells a built-in pack's name.
func (r Reader) Locate(typed string) (string, error) {
	return words.Choose(phrase.New("pack"), typed, r.Names())
}

// Files lists a built-in pack's files.
func (r Reader) Files(typed string) (*Files, error) {
	name, err := r.Locate(typed)
	if err != nil {
		return nil, err
	}
	folder, _ := fs.Sub(r.BuiltIn, name) // a listed name is valid
	files, err := r.Limits.List(folder)
	if err == nil {
		files.builtIn = name
	}
	return files, err
}

// Open reads a built-in pack, and none of its clips.
func (r Reader) Open(name string) (*Pack, error) {
	files, err := r.Files(name)
	if err != nil {
		return nil, err
	}
	return r.Read(name, files)
}

// Describe reads only a built-in pack's pack.yaml.
func (r Reader) Describe(name string) (Manifest, error) {
	files, err := r.Files(name)
	if err != nil {
		return Manifest{}, err
	}
	return r.Manifest(name, files)
}

// Manifest reads only a pack's pack.yaml. Messages call the pack by the label.
func (r Reader) Manifest(label string, files *Files) (Manifest, error) {
	m, top, err := r.manifest(label, files)
	if err == nil {
		err = top.Faults().Err()
	}
	return m, err
}

func (r Reader) manifest(label string, files *Files) (m Manifest, top yamlfile.Value, err error) {
	name, err := files.document("pack")
	if err != nil {
		return m, top, problem.Wrapf("pack %s: %w", label, err)
	}
	data, err := files.Read(name)
	if err != nil {
		return m, top, problem.Wrapf("pack %s: %s: %w", label, name, err)
	}
	top, err = yamlfile.Parse(path.Join(label, name), data)
	if err == nil {
		err = top.Format(format)
	}
	if err != nil {
		return m, top, err
	}
	return readManifest(top, r.Names()), top, nil
}

// Read decodes no audio, and keeps going past mistakes, which it leaves in
// [Pack.Faults]. Messages call the pack by the label.
func (r Reader) Read(label string, files *Files) (*Pack, error) {
	label = cmp.Or(files.builtIn, label)
	m, top, err := r.manifest(label, files)
	if err != nil {
		return nil, err
	}
	p := &Pack{
		Manifest: m,
		Roles:    rules.PrintedRoles(),
		Label:    label,
		Files:    files,
		reader:   r,
		memory:   r.memoryOf(files),
	}
	if files.builtIn != Default {
		p.Base, err = r.Open(cmp.Or(p.Extends, Default))
		if err != nil {
			return nil, err
		}
		p.Roles = p.Base.Roles
		p.Language = cmp.Or(p.Language, p.Base.Language)
		p.Ambience = cmp.Or(p.Ambience, p.Base.Ambience)
	}
	p.Name = cmp.Or(p.Name, strings.TrimSuffix(path.Base(label), ".zip"))
	p.Roles = readRoles(p.Roles, p.roles)
	p.Turns = readTurns(p.Roles, p.roles)
	p.ledger, err = readLedger(files)
	if err != nil {
		return nil, problem.Wrapf("pack %s: %w", label, err)
	}
	p.noteTwins()
	p.findSounds()
	p.findLines()
	p.findNames()
	p.findPictures()
	if strays := files.strays(); len(strays) > 0 {
		p.note(Fault{Kind: UnusedFile, File: strays[0]}.Saying(
			"%s is unused (%s like it in all): recordings belong in clips/, names/, effects/, ambience/ or music/",
			strays[0],
			phrase.Count("%d file", "%d files", len(strays)),
		))
	}
	if err := top.Faults().Err(); err != nil {
		p.note(Fault{Kind: BadManifest}.Because(err))
	}
	p.Ambience, err = words.Choose(phrase.New("ambience"), p.Ambience, p.Ambiences())
	if err != nil {
		p.note(Fault{Kind: BadManifest}.Saying("%s: %v", label+"/pack.yaml", err))
	}
	return p, nil
}

// Admits reports the mistakes that another pack.yaml would have.
func (p *Pack) Admits(manifest []byte) error {
	top, err := yamlfile.Parse(path.Join(p.Label, "pack.yaml"), manifest)
	if err != nil {
		return err
	}
	m := readManifest(top, p.reader.Names())
	// These note their mistakes in top.
	readTurns(readRoles(cmp.Or(p.Base, p).Roles, m.roles), m.roles)
	readDrawings(m.roles)
	return top.Faults().Err()
}

// Folders lists the folders that a person would see. One that does not exist has none.
func Folders(fsys fs.FS) []string {
	entries, _ := fs.ReadDir(fsys, ".")
	var names []string
	for _, e := range entries {
		if e.IsDir() && !IsClutter(e.Name()) {
			names = append(names, e.Name())
		}
	}
	return names
}
