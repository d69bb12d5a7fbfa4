package pack

import (
	"bytes"
	"image/jpeg"
	"path"
	"strings"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// PicturesFolder has a JPEG file for any role, named for its id. That format can hold nothing that a browser would run.
const PicturesFolder = "pictures"

// The limits of a picture.
const (
	PictureWidth  = 400 // that the studio makes it
	PictureHeight = 560
	PictureBytes  = 256 << 10
	longestSide   = 1200
)

// PlainCard is the picture of a house role that has been given none.
const PlainCard = "house"

// Drawings lists our own pictures.
func Drawings() (names []string) {
	for _, id := range rules.PrintedRoles().IDs() {
		names = append(names, string(id))
	}
	return append(names, PlainCard)
}

// A Picture is what a role's card looks like. The zero value leaves that as it is.
type Picture struct {
	Drawing string // one of ours
	Path    string // or the pack's own, which wins
	JPEG    []byte
	Key     string // the same for the same file
}

// Picture returns a role's.
func (p *Pack) Picture(role rules.RoleID) Picture { return p.pictures[role] }

// CheckPicture refuses a file that is past the limits, or no JPEG.
func CheckPicture(data []byte) error {
	size, err := jpeg.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		return problem.BadInput.Errorf("a picture has to be a JPEG file; the studio makes one from any other")
	case len(data) > PictureBytes || max(size.Width, size.Height) > longestSide:
		return problem.TooLarge.Errorf(
			"a picture may have %d KiB, and %d pixels a side; the studio scales one down",
			PictureBytes>>10,
			longestSide,
		)
	}
	return nil
}

func readDrawings(fields []yamlfile.Field) map[rules.RoleID]Picture {
	pictures := map[rules.RoleID]Picture{}
	for _, f := range fields {
		for _, part := range partsOf(f) {
			if part.Name == "picture" {
				pictures[roleID(f.Name)] = Picture{
					Drawing: yamlfile.Choose(part.Value, phrase.New("picture"), Drawings()),
				}
			}
		}
	}
	return pictures
}

func (p *Pack) findPictures() {
	p.pictures = readDrawings(p.roles)
	for _, file := range p.Files.Paths {
		if !strings.EqualFold(path.Dir(file), PicturesFolder) {
			continue
		}
		if err := p.usePicture(file); err != nil {
			p.note(Fault{Kind: UnusedFile, File: file}.Saying("%s is not shown: %v", file, err))
		}
	}
}

func (p *Pack) usePicture(file string) error {
	role, err := p.Roles.Find(stem(file))
	if err != nil {
		return err
	}
	data, err := p.Files.Read(file)
	if err == nil {
		err = CheckPicture(data)
	}
	if err == nil {
		p.pictures[role.ID] = Picture{Path: file, JPEG: data, Key: Checksum(data)[:16]}
	}
	return err
}
