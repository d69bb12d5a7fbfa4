package pack

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"

	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
)

// A Cache keeps one pack's recordings decoded, in the [audio.Small] format, from one run
// to the next. On a phone, decoding is most of the work of mixing. Losing it costs only time.
type Cache struct {
	Store  store.Store
	Folder string
	// Version changes when a built-in pack's recordings do.
	Version string
}

// A sound is a recording that is decoded whole.
type sound struct {
	pack      *Pack
	file      string
	treatment string // differs with what is done to it after decoding
	decode    func(audio.Format, audio.Decoder) (audio.Clip, error)
}

func (s sound) samples(f audio.Format) (audio.Clip, error) {
	cache := s.pack.reader.Cache
	if cache != nil && f == audio.Small {
		if data, err := cache.Store.Read(cache.pathOf(s), math.MaxInt32); err == nil {
			return audio.FromPCM(data), nil
		}
	}
	return s.decode(f, s.pack.reader.Decode)
}

func (c *Cache) pathOf(s sound) string {
	origin := s.pack.Files.builtIn
	if !s.pack.BuiltIn() {
		origin, _ = s.pack.Files.stamp(s.file) // decoding it says what is wrong
	}
	identity := fmt.Sprintln(c.Version, origin, s.file, s.treatment)
	return path.Join(c.Folder, Checksum([]byte(identity))[:24])
}

// Fill makes the cache hold these lines of a pack and its built-in music, and nothing else.
// If the store refuses any, the cache is emptied, to leave the room for games.
func (c *Cache) Fill(p *Pack, lines []string, open audio.Decoder) error {
	held, err := c.Store.List(c.Folder)
	if err != nil {
		return err
	}
	unwanted := map[string]bool{}
	for _, file := range held {
		unwanted[file] = true
	}
	var missing []sound
	for _, s := range p.sounds(lines) {
		file := c.pathOf(s)
		delete(unwanted, file)
		if !slices.Contains(held, file) {
			held = append(held, file)
			missing = append(missing, s)
		}
	}
	if err := c.remove(slices.Collect(maps.Keys(unwanted))); err != nil {
		return err
	}
	for _, s := range missing {
		samples, err := s.decode(audio.Small, open)
		if err != nil {
			return err
		}
		if err := c.Store.Write(c.pathOf(s), 0o644, samples.AppendPCM(nil)); err != nil {
			return errors.Join(err, c.Empty())
		}
	}
	return nil
}

// Empty removes all that it holds.
func (c *Cache) Empty() error {
	held, err := c.Store.List(c.Folder)
	return errors.Join(err, c.remove(held))
}

func (c *Cache) remove(files []string) error {
	for _, file := range files {
		if err := c.Store.Remove(file); err != nil {
			return err
		}
	}
	return nil
}

// sounds lists every take of some lines, and then the built-in music that the pack plays.
func (p *Pack) sounds(lines []string) (all []sound) {
	for _, line := range lines {
		for _, take := range p.Spoken(line) {
			all = append(all, take.Clip.sound())
		}
	}
	for _, piece := range Pieces() {
		owner, recording := p.piece(piece)
		if owner != nil && owner.BuiltIn() {
			all = append(all, owner.musicSound(recording))
		}
	}
	return all
}
