package phone

import (
	"slices"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/stage"
	"deceivers/internal/scene"
	"deceivers/internal/sound/audio"
)

// firstTaps is for how long no work in the background may slow them.
const firstTaps = 2 * time.Second

// DecodeAhead keeps the chosen narrator's usual lines and the music decoded in the browser's storage, for as long as the app runs.
func (a *App) DecodeAhead() {
	changes, _ := a.Host.Watch(host.Moderator)
	var done *stage.Stage
	for {
		if a.Host.Snapshot().Stage != done {
			time.Sleep(firstTaps)
			done = a.Host.Snapshot().Stage
			// What is not there is decoded when it is played.
			_ = a.packs.reader.Cache.Fill(done.Pack, usualLines(done), a.decodeInBackground)
			continue
		}
		<-changes
	}
}

// usualLines are the night's and then the day's. The day's remarks are too many to keep, and an announcement has only one.
func usualLines(s *stage.Stage) []string {
	leftOut := s.Script.RemarkLines()
	if s.Pack.BuiltIn() {
		leftOut = append(leftOut, s.Script.FallbackLines()...)
	}
	day := slices.DeleteFunc(s.Script.DayLines(), func(line string) bool { return slices.Contains(leftOut, line) })
	return slices.Concat(s.Script.OpeningLines(), s.Script.Lines(string(scene.Night)), day)
}

// decodeInBackground is an [audio.Decoder] that gives way to taps and to mixing, since a worker has one thread.
func (a *App) decodeInBackground(file audio.File, from time.Duration) (*audio.Stream, error) {
	const longestStretch = 10 * time.Millisecond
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
