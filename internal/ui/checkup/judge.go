package checkup

import (
	"bytes"
	"crypto/rand"
	"errors"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
)

const (
	recordingTime = 4 * time.Second

	// sampleName is the file that is saved.
	sampleName = "deceivers-check.txt"

	// probePath is outside the folders of games, packs and drafts.
	probePath = "check/probe"
	// probeSize is more than a long evening's journal.
	probeSize = 256 << 10

	// A night is mixed while the cards are dealt, so some wait is not noticed.
	quickMix   = 3 * time.Second
	slowestMix = 15 * time.Second
)

// judgeRecording treats the recording as the studio treats a take.
func (v *visit) judgeRecording() Result {
	switch name := v.tap.Found.Error; name {
	case "":
	case "NotAllowedError", "SecurityError":
		return Result{Outcome: MicrophoneForbidden, Error: name}
	default:
		return Result{Outcome: NoMicrophone, Error: name}
	}
	recording, err := audio.Decode(v.recording, pack.LongestClip)
	if err != nil {
		return Result{Outcome: RecordedSilence}
	}
	speech, err := recording.Samples.Levelled(audio.VoiceLoudness)
	if err != nil {
		return Result{Outcome: RecordedSilence}
	}
	v.playBack = speech.WAV()
	return undecided
}

func (v *visit) judgeSaving() Result {
	if name := v.tap.Found.Error; name != "" {
		return Result{Outcome: NotSaved, Error: name}
	}
	return undecided
}

func (v *visit) tryStorage() Result {
	err := writeAndReadBack(v.Storage)
	switch {
	case problem.CodeOf(err) == problem.StorageFull:
		return Result{Outcome: StorageFull}
	case err != nil:
		return Result{Outcome: StorageRefused}
	case !v.tap.Found.Persistent && !v.tap.Device.Installed:
		return Result{Outcome: StoredForNow}
	}
	return Result{Outcome: Stored}
}

// errAltered is never shown.
var errAltered = errors.New("the storage gave back something else")

// writeAndReadBack uses the storage as a game's journal does, and leaves nothing in it.
func writeAndReadBack(s store.Store) error {
	file, err := s.Hold(probePath)
	if err != nil {
		return err
	}
	defer file.Close()
	written := make([]byte, probeSize)
	rand.Read(written)
	if _, err := file.WriteAt(written, 0); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	read, err := s.Read(probePath, probeSize)
	if err == nil && !bytes.Equal(read, written) {
		err = errAltered
	}
	return errors.Join(err, s.Remove(probePath))
}

func (v *visit) judgeOffline() Result {
	found := v.tap.Found
	switch {
	case found.Obstacle == "not-kept" || found.Obstacle == string(problem.Storage):
		return Result{Outcome: NotKept}
	case found.Obstacle == string(problem.StorageFull):
		return Result{Outcome: NoRoomToKeep}
	case found.Obstacle != "" || !found.Offline:
		return Result{Outcome: PartlyKept, Error: found.Error}
	}
	return Result{Outcome: Kept}
}

func (v *visit) judgeSpeed() Result {
	found := v.tap.Found
	switch {
	case found.Error != "":
		return Result{Outcome: NotMixed, Error: found.Error}
	case found.Seconds > slowestMix.Seconds():
		return Result{Outcome: TooSlow, Seconds: found.Seconds}
	case found.Seconds > quickMix.Seconds():
		return Result{Outcome: Slow, Seconds: found.Seconds}
	}
	return Result{Outcome: Quick, Seconds: found.Seconds}
}
