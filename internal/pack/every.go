package pack

import "io/fs"

// IsAudio goes by a file's name.
func IsAudio(name string) bool { return isAudio(name) }

// IsClutter reports whether a file or a folder of this name is a system's or a tool's, and no part of a pack.
func IsClutter(name string) bool { return isClutter(name) }

// All is Paths with the hidden files too.
func (f *Files) All() (paths []string) {
	_ = fs.WalkDir(f.fs, ".", func(name string, entry fs.DirEntry, err error) error { // it has been walked before
		if err == nil && entry.Type().IsRegular() {
			paths = append(paths, name)
		}
		return nil
	})
	return paths
}
