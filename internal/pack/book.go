package pack

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A built-in pack's book of first names is two files. All its sound is in one,
// so that fetching it tells a site's host nothing about who is playing.
const (
	BookIndex = "book.json"      // a list of [BookEntry]
	BookSound = "book/names.ogg" // their clips, end to end in that order
)

// A BookEntry is one sound, with every spelling that shares it.
type BookEntry struct {
	Spellings []string `json:"spellings"`
	Samples   int      `json:"samples"`
	Bytes     int      `json:"bytes"`
}

type book struct {
	pack       *Pack
	bySpelling map[string]bookName // by exactKey
	unaccented map[string][]string // those keys, by words.Key
	spellings  []string
}

type bookName struct {
	BookEntry
	offset int
}

// findBook reads nothing until a name is wanted.
func (p *Pack) findBook() {
	switch {
	case p.BuiltIn() && slices.Contains(p.Files.Paths, BookIndex):
		p.book = sync.OnceValue(p.readBook)
	case p.Base != nil:
		p.book = p.Base.book
	default:
		p.book = func() *book { return &book{} }
	}
}

func (p *Pack) readBook() *book {
	var entries []BookEntry
	data, _ := p.Files.Read(BookIndex) // a test reads every built-in book
	_ = json.Unmarshal(data, &entries)
	b := &book{pack: p, bySpelling: map[string]bookName{}, unaccented: map[string][]string{}}
	offset := 0
	for _, entry := range entries {
		for _, spelling := range entry.Spellings {
			key := exactKey(spelling)
			b.bySpelling[key] = bookName{BookEntry: entry, offset: offset}
			b.unaccented[words.Key(spelling)] = append(b.unaccented[words.Key(spelling)], key)
			b.spellings = append(b.spellings, spelling)
		}
		offset += entry.Bytes
	}
	return b
}

// exactKey is [words.Key] with the accents kept.
func exactKey(spelling string) string { return strings.Join(words.OfName(words.Fold(spelling)), ".") }

// find returns the key of the nearest spelling, or "". Accents that the book lacks may change the sound,
// as in Micheál, and a name without any may stand for several, so then it is not sure.
func (b *book) find(spelling string) (key string, isSure bool) {
	key = exactKey(spelling)
	near := b.unaccented[words.Key(spelling)]
	if len(near) == 0 {
		return "", false
	}
	isOneSound := !slices.ContainsFunc(near, func(other string) bool {
		return b.bySpelling[other].offset != b.bySpelling[near[0]].offset
	})
	isAccented := key != words.Key(spelling)
	if slices.Contains(near, key) {
		return key, isAccented || isOneSound
	}
	return near[0], !isAccented && isOneSound
}

// speaksBook reports whether the book is in this pack's voice.
func (p *Pack) speaksBook() bool { return p.book().pack != nil && (p.BuiltIn() || p.inheritsBook) }

func (b *book) samples(f audio.Format, name bookName) (audio.Clip, error) {
	all, err := b.pack.Files.whole(BookSound)
	if err != nil {
		return nil, problem.Wrapf("%s is unreadable: %w", BookSound, err)
	}
	clip := audio.Bytes(all[name.offset : name.offset+name.Bytes])
	recording, err := b.pack.reader.Decode.DecodeFor(f, clip, LongestClip)
	return limitPeaks(recording.Samples), err
}

func (n bookName) length() narrator.Samples { return narrator.Samples(n.Samples) }
