package studio_test

import (
	"testing"

	"deceivers/internal/author/studio"
	"deceivers/internal/pack"
	"deceivers/internal/testkit"
)

func (p *page) bringZip(zip []byte) error {
	p.look(studio.Place{Screen: studio.DraftsScreen})
	tap := p.frame.Question.Parts.Upload.Choice.Tap
	tap.Value = "From Gran.zip"
	_, err := p.try(tap, zip)
	return err
}

func TestUnfinishedWorkGoesToAnotherStudio(t *testing.T) {
	phone := newPage(t)
	testkit.WriteFiles(t, phone.dir, map[string]string{"pack.yaml": "name: Ahoy\nlines: {killer.sleep: Belay.}\n"})
	phone.openKillersCall()
	phone.record(speech)
	phone.tap("All lines", "Save the zip")
	has(t, phone.says(), "Lines that have no sound yet: 1", "an unfinished zip")
	anyway := phone.frame.Told[len(phone.frame.Told)-1].Mend
	same(t, "its name", anyway.SaveAs, "Ahoy.zip")
	zip := phone.send(anyway.Tap, nil).File

	computer := newPage(t)
	testkit.Check(t, computer.bringZip(zip))
	computer.isAt(studio.PackScreen)
	computer.speakAll()
	computer.tap("Play with it")
	made := computer.studio.Table.Snapshot().Stage.Pack
	same(t, "the words", made.Spoken("killer.sleep")[0].Words, "Belay.")
	same(t, "the recording", made.Spoken("killer.call")[0].State, pack.Recorded)

	testkit.Refused(t, computer.bringZip(zip), "Ahoy is in the studio already")
	testkit.Refused(t, computer.bringZip(speech), "this is neither")
}

func TestAZipWithNoNameIsCalledAfterItsFile(t *testing.T) {
	p := newPage(t)
	testkit.WriteFiles(t, p.dir, map[string]string{"pack.yaml": "about: Nameless\n"})
	testkit.Check(t, p.bringZip(p.send(studio.Tap{Do: studio.Zip, Place: p.frame.Place}, nil).File))
	same(t, "the draft", p.frame.Place.Draft, "from-gran")
}
