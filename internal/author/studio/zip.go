package studio

import (
	"bytes"
	"io"
	"strings"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
)

// A zip takes a narrator to a friend, or unfinished to another device's studio.

// unfinished is the value of a tap that saves a zip which cannot be played yet.
const unfinished = "unfinished"

func (j *job) savingZip() Choice {
	save := choice(say("Save the zip"), Zip, j.place)
	save.SaveAs = j.draft.Pack.Name + ".zip"
	return save
}

// zip leads to what has to be mended first, if anything has.
func (j *job) zip() (Reply, error) {
	if j.tap.Value != unfinished && j.tellAll(j.unfinished(j.draft.Pack.Unspoken())) {
		anyway := j.savingZip().with(unfinished)
		anyway.Label = say("Save it unfinished")
		text := say("The studio on another device can start from an unfinished zip.")
		j.told = append(j.told, Notice{Text: text, Mend: &anyway})
		return j.look()
	}
	var zipped bytes.Buffer
	if err := j.draft.Pack.Files.Zip(j.ctx, &zipped); err != nil {
		return Reply{}, err
	}
	return Reply{File: zipped.Bytes(), Type: "application/zip"}, nil
}

func (j *job) bringingZip() *Upload {
	return &Upload{
		Choice:  choice(say("Start from a zip"), StartFromZip, j.place),
		Largest: largestFile << 20,
	}
}

// startFromZip makes a draft of the zip that came with the tap. The tap's value is the file's name, for a pack that has none.
func (j *job) startFromZip() error {
	if j.studio.hasOneDraft() {
		return errCannot
	}
	p, err := j.broughtPack()
	if err != nil {
		return err
	}
	draft, strays, err := edit.Copy(j.studio.Bin, j.studio.Folder, p)
	if !strays.IsZero() {
		j.tell(strays.Told())
	}
	j.place = Place{Screen: PackScreen, Draft: draft}
	return err
}

func (j *job) broughtPack() (*pack.Pack, error) {
	reader := j.studio.BuiltIn
	data, err := j.readFile(reader.Limits.PackBytes)
	if err != nil {
		return nil, err
	}
	files, err := reader.Limits.Unzip(data)
	if err != nil {
		return nil, err
	}
	return reader.Read(strings.TrimSuffix(j.tap.Value, ".zip"), files)
}

// readFile returns the one that came with the tap, or just enough of one that is past a limit for it to be refused.
func (j *job) readFile(limit int64) ([]byte, error) {
	file, err := j.file()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}
