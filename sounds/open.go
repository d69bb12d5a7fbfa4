//go:build !js

package sounds

import (
	"embed"
	"io/fs"

	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/problem"
	"deceivers/internal/sound/ffmpeg"
)

// Packs has one folder a pack: NAME/pack.yaml and NAME/clips. The default
// pack has the music too, which the others inherit.
//
//go:embed butler widow mayordomo
var Packs embed.FS

func reader() pack.Reader {
	return pack.Reader{BuiltIn: Packs, Decode: ffmpeg.Open, Limits: pack.Computer}
}

// Open opens a built-in pack: butler, widow or mayordomo.
func Open(name string) (*Pack, error) {
	p, err := reader().Open(name)
	if err != nil {
		return nil, err
	}
	return ready(p)
}

// OpenFS opens the pack in a folder of fsys, which may be ".". What it lacks comes from the built-in pack
// that it extends. Each of its clips is decoded once, so the error lists all that cannot be played.
func OpenFS(fsys fs.FS, folder string) (*Pack, error) {
	files, err := list(fsys, folder)
	if err != nil {
		return nil, problem.Wrapf("pack %s: %w", folder, err)
	}
	p, err := reader().Read(folder, files)
	if err != nil {
		return nil, err
	}
	return ready(p)
}

func list(fsys fs.FS, folder string) (*pack.Files, error) {
	inside, err := fs.Sub(fsys, folder)
	if err != nil {
		return nil, err
	}
	return pack.Computer.List(inside)
}

func ready(p *pack.Pack) (*Pack, error) {
	p, err := p.Legible()
	if err != nil {
		return nil, err
	}
	script, err := p.Script()
	if err != nil {
		return nil, err
	}
	p, _, err = check.Ready(p, script, false)
	if err != nil {
		return nil, err
	}
	usual := pack.Mixing{Ambience: p.Ambience, VoiceVolume: 1, AmbienceVolume: 1, MusicVolume: 1}
	return (*Pack)(p.Performer(usual, p.Clip)), nil
}
