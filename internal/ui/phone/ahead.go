package phone

import (
	"errors"
	"slices"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/stage"
	"deceivers/internal/scene"
	"deceivers/internal/sound/audio"
)

// DecodeAhead keeps the chosen narrator's usual lines and the music decoded in the browser's storage, for as long as the app runs.
// It works while eyes are shut, which is when nobody waits for a tap's answer.
func (a *App) DecodeAhead() {
	changes, _ := a.Host.Watch(host.Moderator)
	var done *stage.Stage
	for range changes {
		now := a.Host.Snapshot()
		if now.Stage == done || !isNightUnderWay(now) || !a.hasDaysSound(now) {
			continue
		}
		readyForMurder(now.Stage)
		// What is not there is decoded when it is played.
		err := a.packs.reader.Cache.Fill(now.Stage.Pack, usualLines(now.Stage), a.decodeInBackground)
		if !errors.Is(err, errDawn) {
			done = now.Stage
		}
	}
}

// readyForMurder decodes a remark and a name, since the first of each has a whole bundle unpacked.
// Whatever fails here fails again, and is told, when it is played.
func readyForMurder(s *stage.Stage) {
	for _, line := range s.Script.RemarkLines() {
		if takes := s.Pack.Spoken(line); len(takes) > 0 {
			_, _ = takes[0].Clip.SamplesFor(audio.Small)
			break
		}
	}
	if names := s.Pack.Spellings(); len(names) > 0 {
		name, _ := s.Pack.FindName(names[0])
		_, _ = s.Pack.NameSamples(audio.Small, name.Key)
	}
}

func isNightUnderWay(now host.Snapshot) bool {
	return now.Activity == host.EyesShut && now.Show != nil && !now.Show.Paused
}

// errDawn leaves the rest for the next night. It is never shown.
var errDawn = errors.New("the night is not playing")

// usualLines are the day's, which are needed next, and then the night's. The remarks are too many to keep, and an announcement has only one.
func usualLines(s *stage.Stage) []string {
	leftOut := s.Script.RemarkLines()
	if s.Pack.BuiltIn() {
		leftOut = append(leftOut, s.Script.FallbackLines()...)
	}
	day := slices.DeleteFunc(s.Script.DayLines(), func(line string) bool { return slices.Contains(leftOut, line) })
	return slices.Concat(day, s.Script.OpeningLines(), s.Script.Lines(string(scene.Night)))
}

// decodeInBackground is an [audio.Decoder] that gives way to taps and to mixing, since a worker has one thread.
func (a *App) decodeInBackground(file audio.File, from time.Duration) (*audio.Stream, error) {
	const longestStretch = 10 * time.Millisecond
	if !isNightUnderWay(a.Host.Snapshot()) {
		return nil, errDawn
	}
	s, err := audio.Open(file, from)
	if err != nil {
		return nil, err
	}
	next := s.Next
	since := time.Now()
	s.Next = func() ([]float32, error) {
		if time.Since(since) > longestStretch {
			time.Sleep(time.Millisecond)
			since = time.Now()
		}
		a.mixing.Lock()
		defer a.mixing.Unlock()
		return next()
	}
	return s, nil
}
