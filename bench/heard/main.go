// Command heard mixes every take of every built-in pack over each ambience,
// in passages short enough for Whisper. See heard.py, which runs it.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"log"
	"os"
	"path/filepath"
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/export"
	"deceivers/narrator"
	"deceivers/sounds"
)

const gap, longest = narrator.Rate * 8 / 10, narrator.Rate * 27

type passage struct {
	File     string         `json:"file"`
	Pack     string         `json:"pack"`
	Language string         `json:"language"`
	Ambience string         `json:"ambience"`
	Roles    []string       `json:"roles"`
	Cues     []narrator.Cue `json:"cues"`
}

var packs = pack.Reader{BuiltIn: sounds.Packs, Decode: audio.Decode, Limits: pack.Computer}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: heard FOLDER")
	}
	out := json.NewEncoder(os.Stdout)
	for _, name := range packs.Names() {
		for _, place := range ambience.Names() {
			if err := mixPack(name, place, os.Args[1], out); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func mixPack(name, place, dir string, out *json.Encoder) error {
	s, err := stage.Wings{Packs: packs}.Open(nil, settings.Settings{settings.Pack: name, settings.Ambience: place})
	if err != nil {
		return err
	}
	p := passage{Pack: name, Language: s.Pack.Language, Ambience: place}
	for _, role := range s.Pack.Roles {
		p.Roles = append(p.Roles, role.Name)
	}
	timelines, err := passages(s.Pack)
	if err != nil {
		return err
	}
	for i, tl := range timelines {
		p.File, p.Cues = filepath.Join(dir, fmt.Sprintf("%s-%s-%d.wav", name, place, i)), tl.Cues
		if err := export.File(context.Background(), p.File, s.Stream(tl), int(tl.Length), audio.Tags{}); err != nil {
			return err
		}
		if err := out.Encode(p); err != nil {
			return err
		}
	}
	return nil
}

// passages shuffles the takes, so that no line is helped by its own other takes.
func passages(p *pack.Pack) ([]narrator.Timeline, error) {
	takes := p.AllTakes()
	order := func(t pack.Take) uint32 { return crc32.ChecksumIEEE([]byte(t.Name())) }
	slices.SortFunc(takes, func(a, b pack.Take) int { return cmp.Compare(order(a), order(b)) })
	var all []narrator.Timeline
	for _, t := range takes {
		lengths, err := p.Takes(t.Line)
		if err != nil {
			return nil, err
		}
		length := lengths[t.Number-1].Length
		if len(all) == 0 || all[len(all)-1].Length+length > longest {
			all = append(all, narrator.Timeline{Length: gap, Seed: uint64(len(all))})
		}
		tl := &all[len(all)-1]
		tl.Cues = append(tl.Cues, narrator.Cue{Kind: narrator.Say, ID: t.Line, Take: t.Number, Text: t.Words, Start: tl.Length, Length: length})
		tl.Length += length + gap
	}
	for i := range all {
		all[i].Length += gap // for the fade
	}
	return all, nil
}
