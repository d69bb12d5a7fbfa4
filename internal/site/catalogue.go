package site

import (
	"bytes"
	"compress/zlib"
	"context"
	"fmt"
	"path"
	"slices"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/pack/library"
	"deceivers/internal/sound/audio"
	"deceivers/internal/ui/phone"
	"deceivers/rules"
	"deceivers/sounds"
)

// catalogue adds the narrators' files. A user's pack has to pass the checks that the phone would make.
func catalogue(ctx context.Context, all files, paths []string) (phone.Catalogue, error) {
	reader := pack.Reader{BuiltIn: sounds.Packs, Decode: audio.Open, Limits: pack.Phone}
	c := phone.Catalogue{Bundles: map[string][]string{}, Published: map[string]phone.Published{}}
	index := read(sounds.Packs)
	for _, name := range reader.Names() {
		night, day, err := bundles(reader, name, index)
		if err != nil {
			return c, err
		}
		c.Bundles[name] = []string{
			all.addBundle(name+"-night", night),
			all.addBundle(name+"-day", day),
		}
	}
	first := files{}
	rest := files{}
	for _, piece := range pack.Pieces() {
		bundle := rest
		if piece == pack.FirstNight {
			bundle = first
		}
		file := path.Join(pack.Default, "music", string(piece)+".ogg")
		bundle[file] = index[file]
		index[file] = nil
	}
	c.Music = []string{
		all.addBundle("music-night", first),
		all.addBundle("music-rest", rest),
	}
	c.Index = all.addBundle("index", index)

	for _, path := range paths {
		var zipped bytes.Buffer
		p, err := library.Library{Reader: reader, Dir: disk.Packs()}.Playable(path)
		if err == nil {
			err = p.Files.Zip(ctx, &zipped)
		}
		if err == nil {
			err = reader.Limits.Admit(int64(zipped.Len()))
		}
		if err != nil {
			return c, err
		}
		name, err := p.InstalledName()
		if err != nil {
			return c, err
		}
		if _, taken := c.Published[name]; taken {
			return c, fmt.Errorf("two packs are called %s: change the name in one's pack.yaml", name)
		}
		c.Published[name] = phone.Published{
			File:    all.add("narrators/pack", ".zip", zipped.Bytes()),
			Name:    p.Name,
			About:   p.About,
			Extends: p.Extends,
		}
	}
	return c, nil
}

// addBundle adds a zip that is compressed as a whole, since the clips' headers have much in common.
// It is not gzip and not named so, or some hosts would have the browser unpack it, and fail its checksum.
func (f files) addBundle(name string, contents files) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(contents.zip()) // a buffer takes anything
	w.Close()
	return f.add("narrators/"+name, ".bin", packed.Bytes())
}

// bundles moves a built-in pack's clips out of the index.
func bundles(reader pack.Reader, name string, index files) (night, day files, err error) {
	p, err := reader.Open(name)
	if err != nil {
		return nil, nil, err
	}
	script, err := p.Script()
	if err != nil {
		return nil, nil, err
	}
	night = files{}
	day = files{}
	atNight := script.Lines(string(rules.Night))
	for _, take := range p.AllTakes() {
		bundle := day
		file := path.Join(name, take.Clip.Path)
		if slices.Contains(atNight, take.Line) {
			bundle = night
		}
		bundle[file] = index[file]
		index[file] = nil
	}
	return night, day, nil
}
