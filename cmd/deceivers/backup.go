package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/disk"
	"deceivers/internal/evening/backup"
	"deceivers/internal/store"
)

// largestDraft leaves room for long recordings beside the largest pack.
const largestDraft = 2 << 30

func device() backup.Device {
	d := computer("", nil).Device()
	d.Narrators = backup.Folders{Bin: disk.Bin(), Kind: store.Pack, Path: disk.Packs()}
	d.Drafts = backup.Folders{Bin: disk.Bin(), Kind: store.Draft, Path: disk.Drafts()}
	d.Restored = disk.Restored()
	d.Largest = largestDraft
	return d
}

func backupCommand() *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use: "backup -o FILE", Short: "Save the games, names, settings, narrators and drafts as one zip",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return saveBackup(cmd.Context(), path) },
	}
	addOutput(cmd, &path, "the zip `FILE` to write")
	return cmd
}

// saveBackup overwrites nothing, since an earlier backup may have what is no longer here.
func saveBackup(ctx context.Context, path string) error {
	writing.Lock()
	defer writing.Unlock()
	earlier, err := moveAside(path)
	if err != nil {
		return err
	}
	var saved backup.Saved
	err = disk.Fill(path, 0o600, func(w io.Writer) (err error) { // it has the moderator's secrets
		saved, err = device().Write(untilDone{ctx: ctx, Writer: w})
		return err
	})
	if err != nil {
		if earlier != "" {
			err = errors.Join(err, disk.Store{}.Move(earlier, path))
		}
		return err
	}
	printLines("Saved as "+path, saved.Told().String())
	if earlier != "" {
		printLines("The file that was there is kept as " + earlier)
	}
	return errors.Join(saved.LeftOut...)
}

// moveAside returns where the file at a path is now, or "" if there was none.
func moveAside(path string) (string, error) {
	files := disk.Store{}
	if info, err := files.Stat(path); err != nil || info.Special || info.Size == 0 {
		return "", nil
	}
	ext := filepath.Ext(path)
	aside := store.Unused(files, strings.TrimSuffix(path, ext)+"-earlier", ext)
	return aside, files.Move(path, aside)
}

// untilDone stops a long write at an interrupt.
type untilDone struct {
	ctx context.Context
	io.Writer
}

func (u untilDone) Write(p []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	return u.Writer.Write(p)
}

func restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use: "restore FILE", Short: "Merge a backup from a phone or a computer into this one", Args: oneArgument,
		RunE: func(_ *cobra.Command, args []string) error {
			report, err := restore(args[0])
			if err != nil {
				return err
			}
			for _, line := range report.Lines() {
				printLines(line.String())
			}
			printBinned(report.Replaced...)
			return errors.Join(report.Faults...)
		},
	}
}

func restore(path string) (backup.Report, error) {
	info, err := disk.Store{}.Stat(path)
	if err != nil {
		return backup.Report{}, err
	}
	if info.Special {
		return backup.Report{}, fmt.Errorf("%s is not an ordinary file: give the backup's zip", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return backup.Report{}, store.Explain(err)
	}
	defer file.Close()
	if backup.IsZip(file) {
		return device().Restore(file, info.Size)
	}
	report, _, err := device().RestoreGame(filepath.Base(path), file, info.Size)
	return report, err
}
