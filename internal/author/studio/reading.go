package studio

import (
	"slices"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/split"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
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
		ID:   ReadingScreen,
		Text: partTitles[part],
		Detail: []phrase.Phrase{
			say("Record shows one line at a time. For a voice memo, use the list. %s", edit.HowToRead),
		},
		Parts: Parts{
			Language: j.draft.Pack.Language,
			Recorder: j.newRecorder(Tap{Do: Split, Place: j.place}, j.studio.LongestReading),
			Steps:    []Choice{j.allLines(part)},
			Back:     new(j.allLines(part)),
		},
	}
	q.Parts.Recorder.Waiting = say("Finding the lines. That can take a minute: keep this page open.")
	if j.hasCuts() {
		q.Notices = []Notice{{Text: say("A new recording takes the place of the one whose cuts are not all kept yet.")}}
	}
	takes := slices.DeleteFunc(takesByPart(j.draft.Pack)[part], func(t pack.Take) bool { return t.Number > 1 })
	for _, t := range takes {
		q.Parts.Reading = append(q.Parts.Reading, t.Words)
	}
	q.Parts.Recorder.Prompts = promptsOf(takes)
	q.Parts.Recorder.Marked = &Tap{Do: CutByTaps, Place: j.place}
	return q, true
}

// mostPrompts are read in one go. Their marks have to fit an address.
const mostPrompts = 80

// promptsOf has the lines that nobody has recorded yet, or if there are none, all of them again.
func promptsOf(takes []pack.Take) (prompts []split.Line) {
	isRecorded := func(t pack.Take) bool { return t.State == pack.Recorded }
	if left := slices.DeleteFunc(slices.Clone(takes), isRecorded); len(left) > 0 {
		takes = left
	}
	for _, t := range takes[:min(len(takes), mostPrompts)] {
		prompts = append(prompts, split.Line{ID: t.Line, Text: t.Words})
	}
	return prompts
}

// cutByTaps guesses nothing: each line is between two of the reader's own taps.
func (j *job) cutByTaps() error {
	format := j.readingFormat()
	recording, err := j.decode(format, j.studio.LongestReading)
	if err != nil {
		return err
	}
	at := func(seconds float64) int { return min(max(format.FramesIn(seconds), 0), len(recording)) }
	kept := 0
	for _, mark := range j.tap.Marks {
		take, err := j.draft.Take(mark.Line)
		if err != nil {
			return err
		}
		said := audio.Resampled(slices.Clone(recording[at(mark.Start):at(max(mark.Start, mark.End))]), format.Rate)
		if fault := faultOfReading(take, said); !fault.IsZero() {
			mend := choice(say("Go to that line"), Look, j.takePlace(take))
			j.told = append(j.told, Notice{Text: fault, Mend: &mend})
			continue
		}
		if err := j.draft.Keep(take, said, j.studio.Rate); err != nil {
			return err
		}
		kept++
	}
	j.told = slices.Insert(j.told, 0, Notice{Text: phrase.Count("%d clip saved.", "%d clips saved.", kept)})
	j.place = j.packPlace(string(j.place.Part))
	return nil
}

// faultOfReading says why a line cannot be kept, which must not cost the lines after it.
func faultOfReading(take pack.Take, said audio.Clip) phrase.Phrase {
	switch {
	case edit.TooLong(said):
		return say("“%s” took longer than %s, which is the limit", take.Words, words.Time(pack.LongestClip))
	case !split.HasSpeech(said):
		return say("Nothing was heard for “%s”", take.Words)
	}
	return phrase.Phrase{}
}

func (j *job) sketch(text string) (audio.Clip, error) {
	if j.studio.Speech == nil {
		return nil, errNoSpeech
	}
	return j.studio.Speech.Sketch(j.ctx, j.draft.Pack, text)
}

// readingFormat is that of the clips, since a phone has no room for more.
func (j *job) readingFormat() audio.Format { return audio.Format{Rate: j.studio.Rate, Channels: 1} }

func (j *job) find(part pack.Part, recording audio.Clip) (split.Result, error) {
	lines, err := edit.LinesToRead(j.draft.Pack, part)
	if err != nil {
		return split.Result{}, err
	}
	return split.Find(j.draft.Pack, lines, j.sketch, recording, j.readingFormat())
}

// split finds a part's lines in a long recording, and leads to their cuts.
func (j *job) split() error {
	recording, err := j.decode(j.readingFormat(), j.studio.LongestReading)
	if err != nil {
		return err
	}
	found, err := j.find(j.place.Part, recording)
	if err != nil {
		return err
	}
	j.place = j.at(CutsScreen)
	return j.keepReading(recording.WAVOf(j.studio.Rate), found)
}

// checkCuts looks for the unsure lines again, now that there may be a voice to compare them with.
func (j *job) checkCuts() error {
	found, err := j.tappedCuts()
	if err != nil {
		return err
	}
	data, err := j.draft.Read(readingFile)
	if err != nil {
		return err
	}
	recording, err := j.studio.Decode.DecodeFor(j.readingFormat(), audio.Bytes(data), j.studio.LongestReading)
	if err != nil {
		return err
	}
	again, err := j.find(j.partOf(found.Cuts), recording.Samples)
	if err != nil {
		return err
	}
	for _, cut := range again.Cuts {
		isWaiting := func(c split.Cut) bool { return c.Line == cut.Line && c.Doubt == split.Unsure && !c.ByHand }
		if i := slices.IndexFunc(found.Cuts, isWaiting); i >= 0 {
			found.Cuts[i] = cut
		}
	}
	found.Unchecked = again.Unchecked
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
