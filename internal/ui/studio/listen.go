package studio

import (
	"bytes"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/mix"
	"deceivers/narrator"
	"deceivers/rules"
)

// only offers a stage the one pack that is being made.
type only struct{ *pack.Pack }

func (only) Names() []string                          { return nil }
func (only) Locate(typed string) (string, error)      { return typed, nil }
func (o only) Open(string) (*pack.Pack, error)        { return o.Pack, nil }
func (o only) Describe(string) (pack.Manifest, error) { return o.Manifest, nil }

func (j *job) stage(scene string) (*stage.Stage, error) {
	return stage.Loader{Packs: only{j.folder.Pack}}.Open(nil, settings.Settings{settings.UseInherited: "yes"}, scene)
}

func (j *job) send(sound beep.Streamer, length narrator.Samples) error {
	var wav bytes.Buffer
	err := audio.WriteWAV(&wav, sound, int(length))
	j.file = Reply{File: wav.Bytes(), Type: "audio/wav"}
	return err
}

// hear plays a take as the table would hear it.
func (j *job) hear(t pack.Take) error {
	p := j.folder.Pack
	clip := t.Clip
	if spoken := p.Spoken(t.Line); clip == nil && spoken != nil {
		clip = spoken[0].Clip
	} else if clip == nil {
		return problem.BadInput.Errorf("%s has no recording yet", t.Name())
	}
	speech, err := clip.Samples()
	if err != nil {
		return err
	}
	backdrop, err := p.Backdrop(p.Ambience, 0)
	if err != nil {
		return err
	}
	cue := narrator.Cue{Kind: narrator.Say, Start: narrator.Rate / 2, Length: narrator.Samples(len(speech))}
	tl := narrator.Timeline{Length: cue.End() + narrator.Rate, Cues: []narrator.Cue{cue}}
	return j.send(
		mix.New(
			tl,
			func(narrator.Cue) (audio.Clip, error) { return speech, nil },
			backdrop,
			nil,
			mix.Volumes{Voice: 1, Ambience: 1},
		),
		tl.Length,
	)
}

// night is a first one, with every role in it. What is still to be recorded is heard in the inherited voice.
func (j *job) night() error {
	s, err := j.stage(string(rules.Night))
	if err != nil {
		return err
	}
	tl, err := s.Compile(s.WholeNight(), 0)
	if err != nil {
		return err
	}
	return j.send(s.Stream(tl), tl.Length)
}
