package studio

import (
	"encoding/json"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/pack/split"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
)

// One long recording waits in the draft's folder, hidden, until its cuts are kept or dropped.
const (
	readingFile = ".studio/reading.wav"
	cutsFile    = ".studio/cuts.json"
)

func (j *job) readingPlace(part pack.Part) Place {
	place := j.at(ReadingScreen)
	place.Part = part
	return place
}

func (j *job) readingQuestion() (Question, bool) {
	part := j.place.Part
	if !slices.Contains(pack.Parts, part) {
		return Question{}, false
	}
	j.place = j.readingPlace(part)
	q := Question{
		ID:       ReadingScreen,
		Title:    partTitles[part],
		Hint:     edit.HowToRead,
		Language: j.draft.Pack.Language,
		Recorder: j.newRecorder(Tap{Do: Split, Place: j.place}, j.studio.LongestReading),
		Choices:  []Choice{j.allLines(part)},
	}
	q.Recorder.Waiting = say("Finding the lines. That can take a minute: keep this page open.")
	if j.hasCuts() {
		q.Notices = []Notice{{Text: say("A new recording takes the place of the one whose cuts are not all kept yet.")}}
	}
	for _, t := range takesByPart(j.draft.Pack)[part] {
		if t.Number == 1 {
			q.Reading = append(q.Reading, t.Words)
		}
	}
	return q, true
}

// split finds a part's lines in a long recording, and leads to their cuts.
func (j *job) split() error {
	lines, err := edit.LinesToRead(j.draft.Pack, j.place.Part)
	if err != nil {
		return err
	}
	format := audio.Format{Rate: j.studio.Rate, Channels: 1} // a phone has no room for more
	recording, err := j.decode(format, j.studio.LongestReading)
	if err != nil {
		return err
	}
	found, err := split.Find(j.draft.Pack, lines, recording, format)
	if err != nil {
		return err
	}
	if err := j.draft.Write(readingFile, recording.WAVOf(format.Rate)); err != nil {
		return err
	}
	j.place = j.at(CutsScreen)
	return j.saveCuts(found)
}

// loadReading gives a way to decode each cut by itself.
func (j *job) loadReading() (edit.Cutter, error) {
	data, err := j.draft.Read(readingFile)
	if err != nil {
		return nil, err
	}
	return func(cut split.Cut) (audio.Clip, error) {
		return audio.Excerpt(audio.Bytes(data), duration(cut.Start), duration(cut.End-cut.Start))
	}, nil
}

var errNoReading = problem.NotNow.Errorf("there is no long recording to cut")

func (j *job) loadCuts() (split.Result, error) {
	var found split.Result
	data, err := j.draft.Read(cutsFile)
	if err != nil {
		return found, errNoReading
	}
	if err := json.Unmarshal(data, &found); err != nil {
		return found, errNoReading // a new one takes its place
	}
	return found, nil
}

func (j *job) hasCuts() bool {
	_, err := j.loadCuts()
	return err == nil
}

func (j *job) saveCuts(found split.Result) error {
	data, err := json.Marshal(found)
	if err != nil {
		return err
	}
	return j.draft.Write(cutsFile, data)
}

// dropCuts forgets the long recording.
func (j *job) dropCuts() error {
	if err := j.draft.Remove(cutsFile); err != nil {
		return err
	}
	return j.draft.Remove(readingFile)
}
