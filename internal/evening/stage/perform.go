package stage

import (
	"cmp"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
	"deceivers/sounds"
)

// At is the moment of a scene at a table.
func At(id scene.ID, table rules.Public) narrator.Moment {
	return narrator.Moment{Scene: string(id), Table: table}
}

// Ambience is the place that is heard.
func (s *Stage) Ambience() string { return cmp.Or(s.Settings.Ambience, s.Pack.Ambience) }

// Backdrop returns the chosen ambience, which is nil for none.
func (s *Stage) Backdrop(f audio.Format, seed uint64) (ambience.Backdrop, error) {
	return s.Pack.Backdrop(f, s.Ambience(), seed)
}

func (s *Stage) compiler() *narrator.Script { return (*narrator.Script)(s.Script) }

// Compile lays a scene out for the pack's own voice.
func (s *Stage) Compile(m narrator.Moment, seed uint64) (narrator.Timeline, error) {
	return s.compiler().Compile(m, s.style(seed), s.voice(m))
}

// Prompt lays a scene out for a person to read aloud.
func (s *Stage) Prompt(m narrator.Moment, seed uint64) (narrator.Timeline, error) {
	return s.compiler().Compile(m, s.style(seed), reader{Voice: s.Pack, stage: s})
}

// Rehearse reports a scene that would be too long on some night with this deck.
func (s *Stage) Rehearse(deck rules.Deck, scenes ...scene.ID) error {
	return s.compiler().Rehearse(deck, s.style(0), s.Pack, namesOf(scenes)...)
}

// Preview lays out every take of one line, a second apart.
func (s *Stage) Preview(line string) (narrator.Timeline, error) {
	id, err := words.Choose(phrase.New("line id"), line, s.Pack.LineIDs())
	if err != nil {
		return narrator.Timeline{}, err
	}
	takes, err := s.Pack.Takes(id)
	if err != nil {
		return narrator.Timeline{}, err
	}
	if len(takes) == 0 {
		return narrator.Timeline{}, problem.BadPack.Errorf("the line %s has no recording yet", id)
	}
	tl := narrator.Timeline{Length: narrator.Rate}
	for i, take := range takes {
		cue := narrator.Cue{Kind: narrator.Say, ID: id, Take: i + 1, Text: take.Text}
		cue.Start = tl.Length
		cue.Length = take.Length
		tl.Cues = append(tl.Cues, cue)
		tl.Length = cue.End() + narrator.Rate
	}
	return tl, nil
}

// Stream mixes one of this stage's timelines for a device or a file.
func (s *Stage) Stream(tl narrator.Timeline) beep.Streamer {
	return (*sounds.Pack)(s.performer()).Stream(tl)
}

// Mix mixes one of this stage's timelines in any format, to be added to other sound.
func (s *Stage) Mix(f audio.Format, tl narrator.Timeline) audio.Source {
	return s.performer().Mix(f, tl)
}

func (s *Stage) performer() *pack.Performer { return s.Pack.Performer(s.mixing(), s.clip) }

func (s *Stage) mixing() pack.Mixing {
	return pack.Mixing{
		Ambience:       s.Ambience(),
		VoiceVolume:    s.Settings.VoiceVolume.Factor(),
		AmbienceVolume: s.Settings.AmbienceVolume.Factor(),
		MusicVolume:    s.Settings.MusicVolume.Factor(),
		Noisy:          s.noisy(),
	}
}

func (s *Stage) style(seed uint64) narrator.Style {
	return narrator.Style{
		Wording:    s.wording(),
		Pace:       s.Settings.Pace,
		ActionTime: s.Settings.ActionTime,
		Options:    s.options(),
		Seed:       seed,
		Remarks:    s.Settings.Remarks,
	}
}

// A reader needs a moment to see each line, and speaks more slowly than the recording.
type reader struct {
	narrator.Voice
	stage *Stage
}

func (r reader) Takes(line string) ([]narrator.Take, error) {
	takes, err := r.Voice.Takes(line)
	for i := range takes {
		takes[i].Length += takes[i].Length/6 + narrator.Rate*3/4
	}
	return takes, err
}
