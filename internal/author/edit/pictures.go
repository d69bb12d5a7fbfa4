package edit

import (
	"bytes"
	"image/jpeg"
	"path"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/rules"
)

// KeepPicture gives a role a JPEG file. Only its pixels are kept, so nothing else that a camera has noted travels with the pack.
// The one before goes to the bin, under the title.
func (f *Folder) KeepPicture(role rules.RoleID, file []byte, title string) error {
	if err := pack.CheckPicture(file); err != nil {
		return err
	}
	pixels, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		return problem.Damaged.Errorf("that picture is damaged")
	}
	var clean bytes.Buffer
	_ = jpeg.Encode(&clean, pixels, &jpeg.Options{Quality: 80}) // memory does not fail
	if err := pack.CheckPicture(clean.Bytes()); err != nil {
		return err
	}
	name := path.Join(pack.PicturesFolder, string(role)+".jpg")
	going := []string{f.Pack.Picture(role).Path, name}
	return f.replace(f.called(title), going, func() error { return f.Write(name, clean.Bytes()) })
}

// SetDrawing gives a role one of our pictures, or with none, its usual one. Any of its own goes to the bin.
func (f *Folder) SetDrawing(role rules.RoleID, drawing, title string) error {
	going := []string{f.Pack.Picture(role).Path}
	return f.replace(f.called(title), going, func() error { return f.apply(settingOfRole(role, "picture", drawing)) })
}
