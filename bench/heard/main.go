// Command heard mixes every take of every built-in pack as it is really joined,
// in passages short enough for Whisper. See heard.py, which runs it.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"log"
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

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: heard FOLDER SHUFFLE")
	}
	out := json.NewEncoder(os.Stdout)
	for _, name := range packs.Names() {
		if err := mixPack(name, os.Args[1], os.Args[2], out); err != nil {
			log.Fatal(err)
		}
	}
}

// mixPack gives the passages to the places, and the nights' themes, in turn.
func mixPack(name, dir, shuffle string, out *json.Encoder) error {
	s, err := stage.Loader{Packs: packs}.Open(settings.Choices{}, settings.Settings{Pack: name}.Only(settings.Pack))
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
	whole := passages(wholeLines(s.Pack), shuffle)
	for i, tl := range append(whole, passages(joined, shuffle)...) {
		p.Ambience = ambience.Names()[i%3]
		p.Joined = i >= len(whole)
		tl.Moment = narrator.Moment{Scene: "night", Table: rules.Public{Round: 1 + i/3%3}}
		p.File = filepath.Join(dir, fmt.Sprintf("%s-%s-%d.wav", name, shuffle, i))
		p.Cues = tl.Cues
		s, err = s.With(settings.Settings{Ambience: p.Ambience}.Only(settings.Ambience))
		if err != nil {
			return err
		}
		if err := export.File(context.Background(), p.File, s.Stream(tl), int(tl.Length), audio.Tags{}); err != nil {
			return err
		}
		if err := out.Encode(p); err != nil {
			return err
		}
	}
	return nil
}

// A sentence is one take, or a name and the take that is joined to it.
type sentence []narrator.Cue

func wholeLines(p *pack.Pack) (all []sentence) {
	for _, t := range p.AllTakes() {
		first, _ := utf8.DecodeRuneInString(t.Words)
		if unicode.IsLower(first) || strings.HasPrefix(t.Line, "name.") {
			continue
		}
		length := narrator.Samples(t.Clip.Made.Samples)
		all = append(all, sentence{{Kind: narrator.Say, ID: t.Line, Take: t.Number, Text: t.Words, Length: length}})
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
			if err == nil && !slices.Contains(next.Script.Lines(narrator.TurnsScene), narrator.NameLine(role.ID)) {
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
