// Command heard mixes every take of every built-in pack as it is really joined,
// in passages short enough for Whisper. See heard.py and pub.py, which run it.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"hash/crc32"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/export"
	"deceivers/narrator"
	"deceivers/rules"
	"deceivers/sounds"
)

const gap, longest = narrator.Rate * 8 / 10, narrator.Rate * 27

type passage struct {
	File     string         `json:"file"`
	Pack     string         `json:"pack"`
	Language string         `json:"language"`
	Ambience string         `json:"ambience"`
	Joined   bool           `json:"joined"`
	Roles    []string       `json:"roles"`
	Cues     []narrator.Cue `json:"cues"`
}

var packs = pack.Reader{BuiltIn: sounds.Packs, Decode: audio.Open, Limits: pack.Computer}

// A job is what the command line asks for.
type job struct {
	folder, shuffle string
	settings        settings.Choices
	phone           bool
	extras          bool
	most            int
}

func main() {
	var j job
	flag.Func("set", "a setting, as `NAME=VALUE`", j.set)
	flag.BoolVar(&j.phone, "phone", false, "mix as for a browser")
	flag.BoolVar(
		&j.extras,
		"extras",
		false,
		"mix the extras, and names joined to their lines, in place of the other lines",
	)
	flag.IntVar(&j.most, "most", math.MaxInt, "how many passages to mix of each pack, spread over them all")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: heard [FLAGS] FOLDER SHUFFLE")
	}
	j.folder = flag.Arg(0)
	j.shuffle = flag.Arg(1)
	out := json.NewEncoder(os.Stdout)
	for _, name := range packs.Names() {
		if err := j.mixPack(name, out); err != nil {
			log.Fatal(err)
		}
	}
}

func (j *job) set(typed string) error {
	name, value, _ := strings.Cut(typed, "=")
	choice, err := settings.Parse(settings.Name(name), value)
	j.settings = settings.Merge(j.settings, choice)
	return err
}

// mixPack gives the passages to the places, and the nights' themes, in turn.
func (j *job) mixPack(name string, out *json.Encoder) error {
	s, err := stage.Loader{Packs: packs}.Open(j.settings, settings.Settings{Pack: name}.Only(settings.Pack))
	if err != nil {
		return err
	}
	p := passage{Pack: name, Language: s.Pack.Language}
	for _, role := range s.Pack.Roles {
		p.Roles = append(p.Roles, role.Name)
	}
	joined, err := joinedLines(s)
	if err != nil {
		return err
	}
	if j.extras {
		joined = namedLines(s, j.shuffle)
	}
	whole := passages(wholeLines(s.Pack, j.extras), j.shuffle)
	all := slices.Concat(whole, passages(joined, j.shuffle))
	count := min(j.most, len(all))
	for i := range count {
		at := i * len(all) / count
		tl := all[at]
		p.Ambience = ambience.Names()[i%3]
		p.Joined = at >= len(whole)
		tl.Moment = narrator.Moment{Scene: "night", Table: rules.Public{Round: 1 + i/3%3}}
		p.File = filepath.Join(j.folder, fmt.Sprintf("%s-%s-%d.wav", name, j.shuffle, i))
		p.Cues = tl.Cues
		s, err = s.With(settings.Settings{Ambience: p.Ambience}.Only(settings.Ambience))
		if err != nil {
			return err
		}
		if err := j.write(p.File, s, tl); err != nil {
			return err
		}
		if err := out.Encode(p); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) write(file string, s *stage.Stage, tl narrator.Timeline) error {
	if !j.phone {
		return export.File(context.Background(), file, s.Stream(tl), int(tl.Length), audio.Tags{})
	}
	var wav bytes.Buffer
	if err := s.Mix(audio.Small, tl).WriteSmallWAV(&wav, tl.Length); err != nil {
		return err
	}
	return os.WriteFile(file, wav.Bytes(), 0o644)
}

// A sentence is one take, or a name and the take that is joined to it.
type sentence []narrator.Cue

func wholeLines(p *pack.Pack, extras bool) (all []sentence) {
	for _, t := range p.AllTakes() {
		first, _ := utf8.DecodeRuneInString(t.Words)
		isFragment := unicode.IsLower(first) || strings.HasPrefix(t.Line, "name.") || strings.HasSuffix(t.Words, "…")
		if isFragment || p.IsExtra(t.Line) != extras {
			continue
		}
		length := narrator.Samples(t.Clip.Made.Samples)
		all = append(all, sentence{{Kind: narrator.Say, ID: t.Line, Take: t.Number, Text: t.Words, Length: length}})
	}
	return all
}

// namedLines joins names that are drawn from the book to each line that leads up to one.
func namedLines(s *stage.Stage, shuffle string) (all []sentence) {
	const times, beat = 2, narrator.Rate * 16 / 100
	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(shuffle))), 1))
	spellings := s.Pack.Spellings()
	for _, t := range slices.Repeat(s.Pack.AllTakes(), times) {
		if !strings.HasSuffix(t.Words, "…") {
			continue
		}
		lead := narrator.Cue{Kind: narrator.Say, ID: t.Line, Take: t.Number, Text: t.Words}
		lead.Length = narrator.Samples(t.Clip.Made.Samples)
		m := stage.At(scene.SayName, rules.Public{})
		m.Players = []string{spellings[random.IntN(len(spellings))]}
		m.Everyone = m.Players
		tl, _ := s.Compile(m, 0) // the built-in scene has only that name in it
		name := tl.Cues[0]
		name.Start = lead.End() + beat
		all = append(all, sentence{lead, name})
	}
	return all
}

func withTurn(s *stage.Stage, wording narrator.Wording, role rules.RoleID, ability string) (*stage.Stage, error) {
	chosen := settings.Settings{Wording: wording, Turns: fmt.Sprintf("killer=skull,%s=%s", role, ability)}
	return s.With(chosen.Only(settings.Wording, settings.Turns))
}

// joinedLines compiles each ability in each wording, for one role after another.
func joinedLines(s *stage.Stage) (all []sentence, _ error) {
	seen := map[string]bool{}
	for i, a := range s.Script.Abilities() {
		for j, wording := range []narrator.Wording{narrator.Full, narrator.Brief} {
			role := s.Roles[1+(2*i+j)%(len(s.Roles)-1)]
			next, err := withTurn(s, wording, role.ID, a.ID)
			if err == nil && !slices.Contains(next.Script.Lines(scripting.TurnsScene), scripting.NameLine(role.ID)) {
				role = s.Roles[len(s.Roles)-2] // the other has whole lines for that
				next, err = withTurn(s, wording, role.ID, a.ID)
			}
			if err != nil {
				return nil, err
			}
			tl, err := next.Compile(stage.TurnOf(role), 0)
			if err != nil {
				return nil, err
			}
			for pair := range slices.Chunk(slices.DeleteFunc(tl.Cues, func(c narrator.Cue) bool { return c.Sentence == "" }), 2) {
				if !seen[pair[0].Sentence] {
					all = append(all, pair)
					seen[pair[0].Sentence] = true
				}
			}
		}
	}
	return all, nil
}

// passages shuffles the sentences, so that no line is helped by its own other takes.
func passages(sentences []sentence, shuffle string) (all []narrator.Timeline) {
	seed := uint64(crc32.ChecksumIEEE([]byte(shuffle)))
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(sentences), func(a, b int) { sentences[a], sentences[b] = sentences[b], sentences[a] })
	for _, cues := range sentences {
		first := cues[0].Start
		length := cues[len(cues)-1].End() - first
		if len(all) == 0 || all[len(all)-1].Length+length > longest {
			all = append(all, narrator.Timeline{Length: gap, Seed: seed + uint64(len(all))})
		}
		tl := &all[len(all)-1]
		for _, cue := range cues {
			cue.Start += tl.Length - first
			tl.Cues = append(tl.Cues, cue)
		}
		tl.Length += length + gap
	}
	for i := range all {
		all[i].Length += gap // for the fade
	}
	return all
}
