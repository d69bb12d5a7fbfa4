package pack

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Shared lists the files that belong in a copy of the pack.
func (f *Files) Shared() []string {
	return slices.DeleteFunc(slices.Clone(f.Paths), func(name string) bool {
		ext := strings.ToLower(path.Ext(name))
		return ext == ".zip" || ext == ".bak"
	})
}

// Fingerprint is the same for a pack and any copy of it. A recording counts by its size, since the ledger has the rest.
func (f *Files) Fingerprint() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(slices.Values(f.Shared())) {
		fmt.Fprintln(sum, name)
		if !IsAudio(name) {
			data, _ := f.Read(name) // one that cannot be read differs from its copy
			sum.Write(data)
		} else if info, err := fs.Stat(f.fs, name); err == nil {
			fmt.Fprintln(sum, info.Size())
		}
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// Copy writes one of the files out, unless ctx ends first.
func (f *Files) Copy(ctx context.Context, name string, to io.Writer) error {
	file, err := f.fs.Open(name)
	if err != nil {
		return problem.Wrapf("%s: %w", name, store.Cause(err))
	}
	defer file.Close()
	for ctx.Err() == nil {
		_, err := io.CopyN(to, file, 1<<20)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return problem.Wrapf("%s: %w", name, store.Explain(err))
		}
	}
	return problem.Wrapf("%s: %w", name, ctx.Err())
}

// Zip writes the pack as one file.
func (f *Files) Zip(ctx context.Context, to io.Writer) error {
	archive := zip.NewWriter(to)
	for _, name := range f.Shared() {
		w, err := archive.Create(name)
		if err != nil {
			return err
		}
		if err := f.Copy(ctx, name, w); err != nil {
			return err
		}
	}
	return archive.Close()
}
