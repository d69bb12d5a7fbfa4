package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
)

// copyChecked checks a pack, and then copies it. An interrupt waits for the copy to clear its files away.
func copyChecked(name string, copyPack func(*pack.Pack) error) error {
	p, err := packs().Playable(name)
	if err != nil {
		return err
	}
	writing.Lock()
	defer writing.Unlock()
	return copyPack(p)
}

func packZip() *cobra.Command {
	var path string
	run := func(cmd *cobra.Command, dir string) error {
		err := copyChecked(dir, func(p *pack.Pack) error {
			return disk.Replace(path, 0o644, func(f *os.File) error { return p.Files.Zip(cmd.Context(), f) })
		})
		if err == nil {
			printLines("Saved as " + path)
		}
		return err
	}
	cmd := onPack("zip DIR -o FILE", "Check a pack and write it as one file to share", run)
	addOutput(cmd, &path, "the zip `FILE` to write")
	return cmd
}

func packInstall() *cobra.Command {
	run := func(cmd *cobra.Command, path string) error {
		return copyChecked(path, func(p *pack.Pack) error {
			name, replaced, err := packs().Install(cmd.Context(), p)
			if err == nil {
				fmt.Printf("Installed %s. Choose it in the settings, or with --pack %s\n", name, name)
				printReplaced(replaced)
			}
			return err
		})
	}
	return onPack("install PATH", "Check a pack's folder or zip and install it", run)
}

func packRemove() *cobra.Command {
	return onPack("remove NAME", "Put an installed pack in the bin", func(_ *cobra.Command, typed string) error {
		removed, err := packs().Remove(typed)
		if err == nil {
			printLines(fmt.Sprintf("Removed %s.", removed.Name))
			printBinned(removed)
		}
		return err
	})
}
