package studio

import (
	"strconv"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/sound/audio"
)

const (
	// stopEarly keeps a recording that stops by itself within its limit.
	stopEarly = 2 * time.Second
	// largestFile is the most that a browser is asked to decode, in MiB.
	largestFile = 120
	// blank stands in a sentence for what only the page knows.
	blank = "{}"
)

// PageWords are what a page says about the microphone and about files, which it may have to do without the host.
// Where one has {} in it, the page puts a name or a reason there.
type PageWords struct {
	Record       phrase.Phrase `json:"record"`
	Stop         phrase.Phrase `json:"stop"`
	Level        phrase.Phrase `json:"level"`
	NoMicrophone phrase.Phrase `json:"noMicrophone"`
	BringFile    phrase.Phrase `json:"bringFile"`
	TooLarge     phrase.Phrase `json:"tooLarge"`

	// For a recording that the host has not got.
	Sending   phrase.Phrase `json:"sending"`
	Rescued   phrase.Phrase `json:"rescued"`
	SendAgain phrase.Phrase `json:"sendAgain"`
	SaveFile  phrase.Phrase `json:"saveFile"`
	ThrowAway phrase.Phrase `json:"throwAway"`
}

var pageWords = PageWords{
	Record:       say("Record"),
	Stop:         say("Stop"),
	Level:        say("Microphone level"),
	NoMicrophone: say("The microphone cannot be used (%s). Allow it in the browser, then try again.", blank),
	BringFile:    say("Bring a file"),
	TooLarge:     say("%s is too large: the limit is %s MiB", blank, strconv.Itoa(largestFile)),
	Sending:      say("Sending the recording. That can take a minute: keep this page open."),
	Rescued:      say("The recording that was interrupted has been kept."),
	SendAgain:    say("Send that recording again"),
	SaveFile:     say("Save it as a file"),
	ThrowAway:    say("Throw it away"),
}

func (j *job) newRecorder(tap Tap, longest time.Duration) *Recorder {
	return &Recorder{
		Tap:       tap,
		StopAfter: (longest - stopEarly).Seconds(),
		Largest:   largestFile << 20,
		Longest:   longest.Seconds(),
		TooLong:   phrase.Of(audio.TooLong(longest)),
		Rate:      j.studio.Rate,
	}
}

// decode reads the audio that came with the tap.
func (j *job) decode(f audio.Format, longest time.Duration) (audio.Clip, error) {
	recording, err := j.studio.Decode.Measuring(longest).DecodeFor(f, j.file, longest)
	if recording.Clipped {
		j.tell(say("That was too loud, and is distorted. Move back from the microphone and record it again."))
	}
	return recording.Samples, err
}
