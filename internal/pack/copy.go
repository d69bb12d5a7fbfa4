package pack

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Shared lists the files that belong in a copy of the pack.
func (s *Files) Shared() []string {
	return slices.DeleteFunc(slices.Clone(s.Paths), func(name string) bool {
		ext := strings.ToLower(path.Ext(name))
		return ext == ".zip" || ext == ".bak"
	})
}

// Copy writes one of the files out, unless ctx ends first.
func (s *Files) Copy(ctx context.Context, name string, to io.Writer) error {
	f, err := s.fs.Open(name)
	if err != nil {
		return problem.Wrapf("%s: %w", name, store.Cause(err))
	}
	defer f.Close()
	for err = ctx.Err(); err == nil; err = cmp.Or(err, ctx.Err()) {
		_, err = io.CopyN(to, f, 1<<20)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return problem.Wrapf("%s: %w", name, err)
}

// Zip writes the pack as one file.
func (s *Files) Zip(ctx context.Context, to io.Writer) error {
	archive := zip.NewWriter(to)
	for _, name := range s.Shared() {
		w, err := archive.Create(name)
		if err == nil {
			err = s.Copy(ctx, name, w)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
