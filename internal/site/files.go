package site

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
)

// files are contents by their path in the site.
type files map[string][]byte

// add names data for its contents.
func (f files) add(stem, ext string, data []byte) string {
	name := fmt.Sprintf("%s-%.6x%s", stem, sha256.Sum256(data), ext)
	f[name] = data
	return name
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// read returns the files of some folders, where a later folder wins.
func read(folders ...fs.FS) files {
	all := files{}
	for _, folder := range folders {
		_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, _ error) error { // they are embedded
			if !entry.IsDir() {
				all[name], _ = fs.ReadFile(folder, name)
			}
			return nil
		})
	}
	return all
}

// zip is the same for the same files. It compresses nothing.
func (f files) zip() []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for _, name := range f.names() {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store}) // a buffer takes anything
		_, _ = w.Write(f[name])
	}
	archive.Close()
	return b.Bytes()
}
