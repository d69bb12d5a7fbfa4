package studio

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/pack/split"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
)

// One long recording waits in the draft's folder, hidden, until its cuts are kept or dropped.
const readingFile, cutsFile = ".studio/reading.wav", ".studio/cuts.json"

func (j *job) cuts() (found split.Result, err error) {
	data, err := j.folder.Read(cutsFile)
	if err != nil {
		return found, problem.BadInput.Errorf("there is no long recording to cut")
	}
	return found, json.Unmarshal(data, &found)
}

func (j *job) saveCuts(found split.Result) error {
	data, err := json.Marshal(found)
	if err != nil {
		return err
	}
	return j.folder.Write(cutsFile, data)
}

func (j *job) reading() (audio.Clip, error) {
	data, err := j.folder.Read(readingFile)
	if err != nil {
		return nil, err
	}
	recording, err := audio.Decode(data, j.LongestReading)
	return recording.Samples, err
}

func (j *job) split() error {
	lines, err := edit.Sheet(j.folder.Pack, j.Part)
	if err != nil {
		return err
	}
	recording, err := j.decode(j.LongestReading)
	if err != nil {
		return err
	}
	found, err := split.Find(j.folder.Pack, lines, recording)
	if err == nil {
		err = j.folder.Write(readingFile, recording.WAVAt(j.Rate))
	}
	if err != nil {
		return err
	}
	return j.saveCuts(found)
}

// hearCut plays any stretch of the recording, bare, so that its ends can be judged.
func (j *job) hearCut() error {
	data, err := j.folder.Read(readingFile)
	if err != nil {
		return err
	}
	part, err := audio.Excerpt(
		audio.Bytes(data),
		seconds(j.Request.Start),
		seconds(min(j.End-j.Request.Start, pack.LongestClip.Seconds())),
	)
	j.file = Reply{File: part.Scale(0.6 / max(part.Peak(), 0.02)).WAV(), Type: "audio/wav"}
	return err
}

func seconds(s float64) time.Duration { return time.Duration(max(s, 0) * float64(time.Second)) }

// moveCut sets a cut by ear, which settles any doubt about it. One with no length is left out.
func (j *job) moveCut() error {
	found, err := j.cuts()
	i := slices.IndexFunc(found.Cuts, func(c split.Cut) bool { return c.ID == j.Take })
	if err != nil || i < 0 {
		return cmp.Or(err, errCannot)
	}
	cut := &found.Cuts[i]
	cut.Start = max(j.Request.Start, 0)
	cut.End = j.End
	cut.Doubt = ""
	if cut.End <= cut.Start {
		cut.End = cut.Start
		cut.Doubt = split.NotFound
	}
	return j.saveCuts(found)
}

func (j *job) keepCuts() error {
	found, err := j.cuts()
	if err != nil {
		return err
	}
	recording, err := j.reading()
	if err != nil {
		return err
	}
	kept, err := j.folder.KeepCuts(found.Cuts, recording, j.Rate, j.Replace)
	j.told = append(j.told, phrase.Count("%d clip saved.", "%d clips saved.", len(kept)))
	found.Cuts = slices.DeleteFunc(found.Cuts, func(c split.Cut) bool { return slices.Contains(kept, c.ID) })
	if len(found.Cuts) == 0 {
		return j.dropCuts()
	}
	return cmp.Or(j.saveCuts(found), err)
}

func (j *job) dropCuts() error {
	return cmp.Or(j.folder.Remove(cutsFile), j.folder.Remove(readingFile))
}
