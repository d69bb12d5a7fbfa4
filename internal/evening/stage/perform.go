package stage

import (
	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/mix"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// Backdrop returns the chosen ambience, which is nil for none.
func (s *Stage) Backdrop(seed uint64) (ambience.Backdrop, error) {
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
	id, err := words.Choose(phrase.New("line id"), line, s.Pack.LineIDs())
	if err != nil {
		return narrator.Timeline{}, err
	}
	takes, err := s.Pack.Takes(id)
	if err == nil && len(takes) == 0 {
		err = problem.BadInput.Errorf("the line %s has no recording yet", id)
	}
	tl := narrator.Timeline{Length: narrator.Rate}
	for i, take := range takes {
		tl.Cues = append(
			tl.Cues,
			narrator.Cue{
				Kind:   narrator.Say,
				ID:     id,
				Take:   i + 1,
				Text:   take.Text,
				Start:  tl.Length,
				Length: take.Length,
			},
		)
		tl.Length += take.Length + narrator.Rate
	}
	return tl, err
}

// Stream mixes one of this stage's timelines.
func (s *Stage) Stream(tl narrator.Timeline) beep.Streamer {
	backdrop, _ := s.Backdrop(tl.Seed) // checkNames has read it
	volumes := mix.Volumes{
		Voice:    s.Settings.Factor(settings.VoiceVolume),
		Ambience: s.Settings.Factor(settings.AmbienceVolume),
	}
	return mix.New(tl, s.Pack.Clip, backdrop, s.score(tl), volumes)
}

func (s *Stage) style(seed uint64) narrator.Style {
	return narrator.Style{
		Wording:    narrator.Wording(s.Settings.Get(settings.Wording)),
		Pace:       narrator.Pace(s.Settings.Get(settings.Pace)),
		ActionTime: s.Settings.Time(settings.ActionTime),
		Options:    s.options(),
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
