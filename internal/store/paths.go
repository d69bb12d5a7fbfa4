package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"deceivers/internal/problem"
)

// Within reports whether a path is another, or is in the folder there.
func Within(top, path string) bool {
	rest, found := strings.CutPrefix(filepath.ToSlash(path), filepath.ToSlash(top))
	return found && (rest == "" || rest[0] == '/')
}

// Exists reports whether there is a file or a folder at a path.
func Exists(s Store, path string) bool {
	if _, err := s.Stat(path); err == nil {
		return true
	}
	paths, _ := s.List(path) // what cannot be listed cannot be used
	return len(paths) > 0
}

func numbered(stem string, n int, ext string) string {
	if n == 1 {
		return stem + ext
	}
	return stem + "-" + strconv.Itoa(n) + ext
}

// Unused returns stem+ext, or else the first of stem-2+ext, stem-3+ext... that no file has.
func Unused(s Store, stem, ext string) string {
	for n := 1; ; n++ {
		if _, err := s.Stat(numbered(stem, n, ext)); err != nil {
			return numbered(stem, n, ext)
		}
	}
}

// Claim is Unused, but makes an empty file there, so that no other program can choose the same path.
func Claim(s Store, stem, ext string) (path string, _ error) {
	for n := 1; ; n++ {
		if err := s.Create(numbered(stem, n, ext)); !errors.Is(err, fs.ErrExist) {
			return numbered(stem, n, ext), err
		}
	}
}

// An Entry is a file that [Walk] has found.
type Entry struct {
	Path string
	Info
}

// Walk returns the file at a path, or all those in the folder there, at any depth.
func Walk(s Store, path string) ([]Entry, error) {
	const deepest = 16 // since a link may lead in a circle
	return walk(s, path, deepest)
}

func walk(s Store, path string, depth int) (files []Entry, _ error) {
	info, err := s.Stat(path)
	switch {
	case err == nil && !info.Special:
		return []Entry{{Path: path, Info: info}}, nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case depth == 0:
		return nil, problem.TooLarge.Errorf("%s is inside too many folders", path)
	}
	paths, err := s.List(path)
	if err != nil {
		return nil, err
	}
	for _, inside := range paths {
		found, err := walk(s, inside, depth-1)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}
