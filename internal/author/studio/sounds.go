package studio

import (
	"cmp"
	"slices"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// The fields of the form that chooses the place and the music.
const (
	chosenPlace = "place"
	chosenScore = "score"
)

var scoreTitles = map[pack.Score]phrase.Phrase{
	pack.UsualScore: say("the usual"),
	pack.CalmScore:  say("calm, with nothing to make anyone jump"),
	pack.NoScore:    say("none"),
}

// A sound is one that a file can be brought for: a piece of music, or with none, the place.
type sound struct {
	piece pack.Piece
	title phrase.Phrase
}

func (j *job) sounds() []sound {
	all := []sound{
		{"", say("The place")},
		{pack.FirstNight, say("Music for the nights")},
		{pack.Talk, say("Music for the discussion")},
		{pack.Murder, say("Music for the morning's news")},
		{pack.Banishment, say("Music for a banishment")},
		{pack.Ending(rules.GuestSide), say("Music for the guests' win")},
	}
	for _, id := range []rules.RoleID{rules.Killer, rules.GangLeader} {
		role, _ := j.draft.Pack.Roles.Get(id) // every pack has these two
		all = append(all, sound{pack.Ending(role.Side), say("Music for the %s's win", role.Name)})
	}
	return all
}

// ownSound finds the pack's own recording for one.
func (j *job) ownSound(piece pack.Piece) (pack.Loop, bool) {
	p := j.draft.Pack
	loops := p.OwnMusic()
	name := string(piece)
	if piece == "" {
		loops = p.Loops()
		name = p.Ambience
	}
	i := slices.IndexFunc(loops, func(l pack.Loop) bool { return l.Name == name })
	if i < 0 {
		return pack.Loop{}, false
	}
	return loops[i], true
}

func (j *job) soundPlace(piece pack.Piece) Place {
	place := j.at(SoundScreen)
	place.Piece = piece
	return place
}

func (j *job) soundsQuestion() (Question, bool) {
	p := j.draft.Pack
	hint := say("The place plays behind the voice, and hides the noises of whoever is awake.")
	q := j.inside(SoundsScreen, say("The place and the music"), hint)
	place := screen.Field{Name: chosenPlace, Kind: screen.OptionField, Label: say("The place"), Value: p.Ambience}
	for _, name := range p.Ambiences() {
		place.Options = append(place.Options, screen.Option{Value: name, Label: phrase.Stock(name)})
	}
	score := screen.Field{Name: chosenScore, Kind: screen.OptionField, Label: say("The music")}
	score.Value = string(cmp.Or(p.Score, pack.UsualScore))
	for _, s := range pack.Scores {
		score.Options = append(score.Options, screen.Option{Value: string(s), Label: scoreTitles[s]})
	}
	q.Forms = []Form{
		{Fields: []screen.Field{place, score}, Submit: choice(say("Use these, and listen"), SetPlace, j.place)},
	}
	for _, s := range j.sounds() {
		listed := Take{
			Open:  choice(s.title, Look, j.soundPlace(s.piece)),
			State: say("built in: you can bring your own"),
		}
		_, listed.Done = j.ownSound(s.piece)
		if listed.Done {
			listed.State = say("your own")
		}
		q.Parts.Takes = append(q.Parts.Takes, listed)
	}
	return q, true
}

func (j *job) setPlace() error {
	j.then = new(j.listenToNight())
	return j.draft.SetPlace(j.tap.Fields[chosenPlace], pack.Score(j.tap.Fields[chosenScore]))
}

func (j *job) soundQuestion() (Question, bool) {
	all := j.sounds()
	i := slices.IndexFunc(all, func(s sound) bool { return s.piece == j.place.Piece })
	if i < 0 {
		return Question{}, false
	}
	j.place = j.soundPlace(j.place.Piece)
	back := choice(say("Back"), Look, j.at(SoundsScreen))
	q := Question{
		ID:   SoundScreen,
		Text: all[i].title,
		Detail: []phrase.Phrase{say(
			"Up to %s of a file is used, so that the narrator fits any phone.",
			words.Time(pack.Phone.Ambience),
		)},
		Choices: []Choice{j.listenToSound()},
		Parts: Parts{
			Back:     &back,
			Steps:    []Choice{back},
			Recorder: j.newRecorder(Tap{Do: KeepSound, Place: j.place}, j.studio.LongestReading),
		},
	}
	q.Parts.Recorder.OnlyFiles = true
	if own, isOwn := j.ownSound(j.place.Piece); isOwn {
		q.offer(choice(say("Go back to the built-in one"), RemoveSound, j.place).of(own.Path))
	}
	return q, true
}

func (j *job) listenToSound() Choice {
	listen := choice(say("Listen"), HearSound, j.place)
	listen.Long = true
	return listen
}

func (j *job) keepSound() error {
	limit := j.studio.LongestReading
	brought, err := j.studio.Decode.Measuring(limit).DecodeFor(audio.Small, j.file, limit)
	if err != nil {
		return err
	}
	longest := audio.Small.FramesIn((pack.Phone.Ambience - time.Second).Seconds())
	start := audio.Resampled(brought.Samples[:min(len(brought.Samples), longest)], audio.Small.Rate)
	j.then = new(j.listenToSound())
	switch {
	case j.place.Piece == "":
		return j.draft.KeepPlace(start, j.soundTitle())
	case slices.Contains(pack.Pieces(), j.place.Piece):
		return j.draft.KeepMusic(j.place.Piece, start, j.soundTitle())
	}
	return errCannot
}

// soundTitle is what the bin calls the place's sound.
func (j *job) soundTitle() string {
	for _, s := range j.sounds() {
		if s.piece == j.place.Piece {
			return j.inMenus(s.title)
		}
	}
	return string(j.place.Piece)
}

func (j *job) removeSound() error {
	own, found := j.ownSound(j.place.Piece)
	if !found || own.Path != j.tap.Of {
		return errGone
	}
	return j.draft.RemoveLoop(own, j.soundTitle())
}

func (j *job) hearSound() (Reply, error) {
	const length, rms = 15 * narrator.Rate, 0.06
	if j.place.Piece == "" {
		return j.overThePlace(nil, length)
	}
	return wavReply(j.draft.Pack.Music(audio.Full, j.place.Piece, 0, 0, rms).Stream(), length)
}
