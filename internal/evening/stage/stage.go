// Package stage joins settings, a pack and its script into something to perform.
package stage

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/files"
	"deceivers/internal/pack"
	"deceivers/internal/sound/mix"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Stage is a narrator that has been checked and is ready. It never changes.
type Stage struct {
	Pack     *pack.Pack
	Script   *narrator.Script
	Settings settings.Settings
	Warnings []string
}

// NoScene has Open ready nothing ahead of its use.
const NoScene = ""

// Open readies the named scenes, or a whole game when none is named. What was
// asked for wins and has to work; what is only remembered gives way, with a
// warning, if it is gone.
func Open(remembered, asked settings.Settings, scenes ...string) (*Stage, error) {
	s := &Stage{Settings: settings.Merge(remembered, asked)}
	if _, err := pack.Locate(s.Settings.Get(settings.Pack)); s.forgive(settings.Pack, asked, err) != nil {
		return nil, err
	}
	var err error
	if s.Pack, err = pack.Open(s.Settings.Get(settings.Pack)); err != nil {
		return nil, err
	}
	var own []narrator.Source
	if path := s.Settings.Get(settings.Script); path != "" {
		data, err := yamlfile.Load(path)
		if err == nil {
			own = append(own, narrator.Source{Name: path, Data: data})
		} else if err = fmt.Errorf("cannot read the script %s: %w", path, files.Cause(err)); s.forgive(settings.Script, asked, err) != nil {
			return nil, err
		}
	}
	if s.Script, err = s.Pack.Script(own...); err != nil {
		return nil, err
	}
	warnings, err := s.Pack.Ready(s.Script, s.Settings.On(settings.UseInherited), scenes...)
	if err != nil {
		return nil, err
	}
	s.Warnings = append(s.Warnings, warnings...)
	return s, s.checkNames(asked)
}

// With returns the stage after some settings change.
func (s *Stage) With(changes settings.Settings) (*Stage, error) {
	if changes[settings.Pack]+changes[settings.Script]+changes[settings.UseInherited] != "" {
		return Open(s.Settings, changes)
	}
	next := &Stage{Pack: s.Pack, Script: s.Script, Settings: settings.Merge(s.Settings, changes)}
	return next, next.checkNames(changes)
}

func (s *Stage) forgive(name string, asked settings.Settings, err error) error {
	if err == nil || asked[name] != "" {
		return err
	}
	delete(s.Settings, name)
	s.Warnings = append(s.Warnings, fmt.Sprintf("passing over the remembered %s: %v", name, err))
	return nil
}

// checkNames judges the settings that only the pack and its script know about.
func (s *Stage) checkNames(asked settings.Settings) error {
	options := s.Settings.Options()
	// What was asked for goes last, to win over another spelling of the same option.
	for _, strict := range []bool{false, true} {
		for _, typed := range slices.Sorted(maps.Keys(options)) {
			key := settings.OptionPrefix + typed
			if (asked[key] != "") != strict {
				continue
			}
			delete(s.Settings, key)
			name, value, err := s.Script.Choose(typed, options[typed])
			if err == nil {
				s.Settings[settings.OptionPrefix+name] = value
			} else if s.forgive(key, asked, err) != nil {
				return err
			}
		}
	}
	name, err := words.Choose("ambience", s.Settings.Get(settings.Ambience), append(s.Pack.Ambiences(), "auto"))
	if err == nil {
		s.Settings[settings.Ambience] = name
	} else if s.forgive(settings.Ambience, asked, err) != nil {
		return err
	}
	_, err = s.Backdrop(0)
	return err
}

// Deck returns the custom deck, or without one, the printed deck for so many
// players. With a custom deck, players may be 0.
func Deck(roles rules.Roles, custom string, players int) (rules.Deck, error) {
	if custom == "" {
		return roles.PrintedDeck(players)
	}
	deck, err := roles.ParseDeck(custom)
	if err == nil && players != 0 {
		err = deck.Seats(players)
	}
	return deck, err
}

// Backdrop returns the chosen ambience, which is nil for none.
func (s *Stage) Backdrop(seed uint64) (beep.Streamer, error) {
	name := s.Settings.Get(settings.Ambience)
	if name == "auto" {
		name = s.Pack.Ambience
	}
	return s.Pack.Backdrop(name, seed)
}

// Compile lays a scene out for the pack's own voice.
func (s *Stage) Compile(m narrator.Moment, seed uint64) (narrator.Timeline, error) {
	return s.Script.Compile(m, s.style(seed), s.Pack)
}

// Prompt lays a scene out for a person to read aloud.
func (s *Stage) Prompt(m narrator.Moment, seed uint64) (narrator.Timeline, error) {
	return s.Script.Compile(m, s.style(seed), reader{s.Pack})
}

// Preview lays out every take of one line.
func (s *Stage) Preview(line string) (narrator.Timeline, error) {
	id, err := words.Choose("line id", line, s.Pack.LineIDs())
	if err != nil {
		return narrator.Timeline{}, err
	}
	takes, err := s.Pack.Takes(id)
	if err == nil && len(takes) == 0 {
		err = fmt.Errorf("the line %s has no recording yet", id)
	}
	tl := narrator.Timeline{Length: narrator.Rate}
	for i, take := range takes {
		tl.Cues = append(tl.Cues, narrator.Cue{Kind: narrator.Say, ID: id, Take: i + 1, Text: take.Text, Start: tl.Length, Length: take.Length})
		tl.Length += take.Length + narrator.Rate
	}
	return tl, err
}

// Stream mixes one of this stage's timelines.
func (s *Stage) Stream(tl narrator.Timeline) beep.Streamer {
	backdrop, _ := s.Backdrop(tl.Seed) // checkNames has read it
	volumes := mix.Volumes{Voice: s.Settings.Factor(settings.VoiceVolume), Ambience: s.Settings.Factor(settings.AmbienceVolume)}
	return mix.New(tl, s.Pack.Clip, backdrop, volumes)
}

func (s *Stage) style(seed uint64) narrator.Style {
	return narrator.Style{
		Wording:    narrator.Wording(s.Settings.Get(settings.Wording)),
		Pace:       narrator.Pace(s.Settings.Get(settings.Pace)),
		ActionTime: s.Settings.Time(settings.ActionTime),
		Options:    s.Settings.Options(),
		Seed:       seed,
	}
}

// A reader needs a moment to see each line, and speaks more slowly than the recording.
type reader struct{ narrator.Voice }

func (r reader) Takes(line string) ([]narrator.Take, error) {
	takes, err := r.Voice.Takes(line)
	for i := range takes {
		takes[i].Length += takes[i].Length/6 + narrator.Rate*3/4
	}
	return takes, err
}
