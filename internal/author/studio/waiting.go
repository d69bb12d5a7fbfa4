package studio

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"path"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/split"
	"deceivers/internal/problem"
)

// One long recording waits in the draft's folder, hidden, until its cuts are kept or dropped.
// It has a folder with them, so that they go to the bin and back as one.
const (
	readingFolder = ".studio/reading"
	readingFile   = readingFolder + "/reading.wav"
	cutsFile      = readingFolder + "/cuts.json"

	releasedReadingFile = ".studio/reading.wav"
	releasedCutsFile    = ".studio/cuts.json"
)

// gatherReading migrates one that has no folder. Its cuts go last, so this can be cut off and run again.
func gatherReading(draft *edit.Folder) error {
	if !draft.Has(releasedCutsFile) || draft.Has(cutsFile) {
		return nil
	}
	if draft.Has(releasedReadingFile) {
		if err := draft.Move(releasedReadingFile, readingFile); err != nil {
			return err
		}
	}
	return draft.Move(releasedCutsFile, cutsFile)
}

// storedCuts has an ID that tells its recording from any other.
type storedCuts struct {
	split.Result
	ID string `json:"id"`
}

var errNoReading = problem.NotFound.Errorf("there is no long recording to cut")

func (j *job) loadCuts() (split.Result, error) {
	var stored storedCuts
	data, err := j.draft.Read(cutsFile)
	if err != nil || json.Unmarshal(data, &stored) != nil {
		return split.Result{}, errNoReading // a new one takes its place
	}
	j.reading = cmp.Or(stored.ID, "released")
	return stored.Result, nil
}

// tappedCuts refuses a tap that was about another recording, and leads away from its screen.
func (j *job) tappedCuts() (split.Result, error) {
	found, err := j.loadCuts()
	if err != nil || j.tap.Of != j.reading {
		j.place = j.at(PackScreen)
		return split.Result{}, errGone
	}
	return found, nil
}

func (j *job) hasCuts() bool {
	_, err := j.loadCuts()
	return err == nil
}

// saveCuts is for those that were loaded.
func (j *job) saveCuts(found split.Result) error {
	data, err := json.Marshal(storedCuts{Result: found, ID: j.reading})
	if err != nil {
		return err
	}
	return j.draft.Write(cutsFile, data)
}

// keepReading puts any that was waiting in the bin.
func (j *job) keepReading(wav []byte, found split.Result) error {
	cuts, err := json.Marshal(storedCuts{Result: found, ID: rand.Text()})
	if err != nil {
		return err
	}
	files := map[string][]byte{path.Base(readingFile): wav, path.Base(cutsFile): cuts}
	return j.draft.ReplaceFolder(readingFolder, j.readingTitle(), files)
}

// readingTitle is what the bin calls the one that is waiting.
func (j *job) readingTitle() string {
	found, _ := j.loadCuts() // then it has no part
	if part := j.partOf(found.Cuts); part != "" {
		return j.inMenus(say("%s, read in one go", partTitles[part]))
	}
	return j.inMenus(say("The long recording"))
}

func (j *job) dropCuts() error {
	if _, err := j.tappedCuts(); err != nil {
		return err
	}
	return j.draft.PutInBin(readingFolder, j.readingTitle())
}
