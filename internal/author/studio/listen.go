package studio

import (
	"bytes"
	"slices"
	"time"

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

const wavType = "audio/wav"

func wavReply(sound beep.Streamer, length narrator.Samples) (Reply, error) {
	var wav bytes.Buffer
	if err := audio.WriteWAV(&wav, sound, int(length)); err != nil {
		return Reply{}, err
	}
	return Reply{File: wav.Bytes(), Type: wavType}, nil
}

// hearTake plays a take as the table would hear it.
func (j *job) hearTake() (Reply, error) {
	p := j.draft.Pack
	take, err := j.draft.Take(j.place.Take)
	if err != nil {
		return Reply{}, err
	}
	speech, err := speechOf(p, take)
	if err != nil {
		return Reply{}, err
	}
	speech = j.heardWhole(take, speech)
	return j.overThePlace(speech, narrator.Samples(len(speech))+narrator.Rate*3/2)
}

// overThePlace plays the pack's ambience, with any speech after a moment.
func (j *job) overThePlace(speech audio.Clip, length narrator.Samples) (Reply, error) {
	backdrop, err := j.draft.Pack.Backdrop(audio.Full, j.draft.Pack.Ambience, 0)
	if err != nil {
		return Reply{}, err
	}
	timeline := narrator.Timeline{Length: length}
	if speech != nil {
		timeline.Cues = []narrator.Cue{
			{Kind: narrator.Say, Start: narrator.Rate / 2, Length: narrator.Samples(len(speech))},
		}
	}
	clipOf := func(audio.Format, narrator.Cue) (audio.Clip, error) { return speech, nil }
	sound := mix.New(audio.Full, timeline, clipOf, backdrop, nil, mix.Volumes{Voice: 1, Ambience: 1})
	return wavReply(sound.Stream(), timeline.Length)
}

// speechOf returns a take's own recording, or else the one that is played in its place.
func speechOf(p *pack.Pack, t pack.Take) (audio.Clip, error) {
	if t.Clip != nil {
		return t.Clip.Samples()
	}
	if t.IsPlayer() && t.State == pack.Inherited {
		name, _ := p.FindName(t.Player()) // or it would not be inherited
		return p.NameSamples(audio.Full, name.Key)
	}
	if p.LeavesOut(t) {
		p = p.Base // as an example
	}
	if spoken := p.Spoken(t.Line); len(spoken) > 0 {
		return spoken[0].Clip.Samples()
	}
	return nil, problem.NotFound.Errorf("this has no sound yet")
}

// onePack offers a stage the one pack that is being made.
type onePack struct{ *pack.Pack }

func (onePack) Names() []string                          { return nil }
func (onePack) Locate(typed string) (string, error)      { return typed, nil }
func (o onePack) Open(string) (*pack.Pack, error)        { return o.Pack, nil }
func (o onePack) Describe(string) (pack.Manifest, error) { return o.Manifest, nil }

// hearNight plays a first night, with every role in it. What is still to be recorded is heard in the inherited voice.
func (j *job) hearNight() (Reply, error) {
	isNew := func(t pack.Take) bool { return !j.draft.Pack.Inherits(t.Line) }
	if unspoken := j.unspokenNight(); slices.ContainsFunc(unspoken, isNew) {
		j.told = append(j.told, j.aboutUnspoken(unspoken))
		return j.look()
	}
	return j.hear((*stage.Stage).WholeNight)
}

func (j *job) hearTurn() (Reply, error) {
	role, found := j.draft.Pack.Roles.Get(j.place.Role)
	if !found {
		return Reply{}, errGone
	}
	return j.hear(func(*stage.Stage) narrator.Moment { return stage.TurnOf(role) })
}

func (j *job) hear(moment func(*stage.Stage) narrator.Moment) (Reply, error) {
	loader := stage.Loader{Packs: onePack{Pack: j.draft.Pack.InheritingBroken()}}
	s, err := loader.Open(settings.Choices{}, settings.Choices{}, stage.NoScene)
	if err != nil {
		return Reply{}, err
	}
	timeline, err := s.Compile(moment(s), 0)
	if err != nil {
		return Reply{}, err
	}
	return wavReply(s.Stream(timeline), timeline.Length)
}

func (j *job) compileTurn(role rules.Role, voice narrator.Voice) (narrator.Timeline, error) {
	return (*narrator.Script)(j.draft.script()).Compile(stage.TurnOf(role), narrator.Style{}, voice)
}

// hearCut plays any stretch of the long recording, bare, so that its ends can be judged.
func (j *job) hearCut() (Reply, error) {
	const (
		peak  = 0.6
		quiet = 0.02 // a stretch below this is only noise, and is raised no further
	)
	if _, err := j.tappedCuts(); err != nil {
		return Reply{}, err
	}
	data, err := j.draft.Read(readingFile)
	if err != nil {
		return Reply{}, errNoReading
	}
	s := j.tap.span()
	length := min(duration(s.end-s.start), pack.LongestClip)
	excerpt, err := audio.Excerpt(audio.Bytes(data), duration(s.start), length)
	if err != nil {
		return Reply{}, err
	}
	louder := excerpt.Scale(peak / max(excerpt.Peak(), quiet))
	return Reply{File: louder.WAV(), Type: wavType}, nil
}

func duration(seconds float64) time.Duration {
	return time.Duration(max(seconds, 0) * float64(time.Second))
}
