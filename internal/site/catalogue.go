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
	"deceivers/internal/scene"
	"deceivers/internal/sound/audio"
	"deceivers/internal/ui/phone"
	"deceivers/rules"
	"deceivers/sounds"
)

// catalogue adds the narrators' files. A user's pack has to pass the checks that the phone would make.
func catalogue(ctx context.Context, all files, paths []string) (phone.Catalogue, error) {
	reader := pack.Reader{BuiltIn: sounds.Packs, Decode: audio.Open, Limits: pack.Phone}
	c := phone.Catalogue{Bundles: map[string]phone.Bundles{}, Published: map[string]phone.Published{}}
	index := read(sounds.Packs)
	for _, name := range reader.Names() {
		bundles, err := bundlesOf(reader, name, index)
		if err != nil {
			return c, err
		}
		for i, contents := range bundles {
			c.Bundles[name] = append(c.Bundles[name], all.addBundle(name+"-"+bundleNames[i], contents))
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
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // there is such a level
	_, _ = w.Write(contents.zip())                             // a buffer takes anything
	w.Close()
	return f.add("narrators/"+name, ".bin", packed.Bytes())
}

var bundleNames = []string{
	phone.NightBundle: "night",
	phone.DayBundle:   "day",
	phone.NamesBundle: "names",
	phone.RestBundle:  "rest",
}

// bundlesOf moves a built-in pack's sound out of the index.
func bundlesOf(reader pack.Reader, name string, index files) ([]files, error) {
	p, err := reader.Open(name)
	if err != nil {
		return nil, err
	}
	script, err := p.Script()
	if err != nil {
		return nil, err
	}
	var bundles []files
	for range bundleNames {
		bundles = append(bundles, files{})
	}
	move := func(file string, bundle int) {
		file = path.Join(name, file)
		bundles[bundle][file] = index[file]
		index[file] = nil
	}
	opening := slices.Concat(script.OpeningLines(), script.Lines(string(scene.SoundCheck)))
	fallbacks := script.FallbackLines()
	inGames := slices.Concat(script.Lines(string(rules.Night)), script.DayLines())
	for _, take := range p.AllTakes() {
		switch {
		case slices.Contains(opening, take.Line):
			move(take.Clip.Path, phone.NightBundle)
		case slices.Contains(inGames, take.Line) && !slices.Contains(fallbacks, take.Line):
			move(take.Clip.Path, phone.DayBundle)
		default:
			move(take.Clip.Path, phone.RestBundle)
		}
	}
	move(pack.BookSound, phone.NamesBundle)
	for _, list := range phone.ListsOf(name) {
		move(list, phone.NightBundle)
	}
	return bundles, nil
}
