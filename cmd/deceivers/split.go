package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/pack/split"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

func addPart(cmd *cobra.Command, part *pack.Part) *cobra.Command {
	*part = pack.NightPart
	cmd.Flags().Func(
		"part",
		"the `PART` to read: night (the default), day, guide or abilities",
		func(typed string) (err error) {
			*part, err = words.Choose(phrase.New("part"), typed, pack.Parts)
			return err
		},
	)
	complete(cmd, "part", choices(pack.Parts))
	return cmd
}

func packSheet() *cobra.Command {
	var part pack.Part
	var asJSON bool
	cmd := onPack(
		"sheet DIR",
		"Print the lines to read aloud in one recording",
		func(_ *cobra.Command, dir string) error {
			p, err := packs().Open(dir)
			if err != nil {
				return err
			}
			lines, err := edit.LinesToRead(p, part)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(lines)
			}
			printLines(edit.HowToRead.In(languages.For(p.Language).Language), "")
			for _, line := range lines {
				printLines(line.Text, "")
			}
			return nil
		},
	)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the lines and their ids as JSON")
	return addPart(cmd, &part)
}

func packSplit() *cobra.Command {
	var part pack.Part
	var replace bool
	cmd := &cobra.Command{
		Use:     "split DIR RECORDING",
		Short:   "Cut one recording of the sheet into the pack's clips",
		Args:    cobra.ExactArgs(2),
		Example: "  deceivers pack split my-pack memo.m4a",
		RunE: func(_ *cobra.Command, args []string) error {
			folder, err := packs().Folder(args[0])()
			if err != nil {
				return err
			}
			lines, err := edit.LinesToRead(folder.Pack, part)
			if err != nil {
				return err
			}
			recording, err := audio.Decoder(
				ffmpeg.Open,
			).Decode(
				func() (io.ReadCloser, error) { return os.Open(args[1]) },
				edit.LongestReading,
			)
			if err != nil {
				return fmt.Errorf("%s: %w", args[1], store.Cause(err))
			}
			if recording.Clipped {
				warn(args[1] + " is clipped, so it will sound harsh: record it again further from the microphone")
			}
			found, err := split.Find(folder.Pack, lines, recording.Samples)
			if err != nil {
				return err
			}
			return keepCuts(folder, found, recording.Samples, replace)
		},
	}
	cmd.Flags().BoolVar(
		&replace,
		"replace",
		false,
		"replace recordings that a person made; they are kept as .bak files",
	)
	return addPart(cmd, &part)
}

func keepCuts(folder *edit.Folder, found split.Result, recording audio.Clip, replace bool) error {
	var doubts []string
	w := columns()
	for _, cut := range found.Cuts {
		fmt.Fprintf(
			w,
			"%s\t%.1f s\t%s\t%s\t%s\n",
			words.Clock(cut.Start),
			cut.End-cut.Start,
			cut.ID,
			cmp.Or(cut.Doubt, "matched"),
			cut.Text,
		)
		if cut.Doubt != "" {
			doubts = append(doubts, fmt.Sprintf("%s (%s near %s)", cut.ID, cut.Doubt, words.Clock(cut.Start)))
		}
	}
	w.Flush()
	for _, stray := range found.Strays {
		warn(
			fmt.Sprintf(
				"%.1f s at %s is no line, or one read twice, and is left out",
				stray.End-stray.Start,
				words.Clock(stray.Start),
			),
		)
	}
	taken := folder.Replacing(found.Cuts)
	if taken != nil && !replace && interactive() {
		replace = confirm(
			fmt.Sprintf("Replace the recordings that a person made of %s?", phrase.Count("%d line", "%d lines", len(taken))),
		)
	}
	kept, err := folder.KeepCuts(found.Cuts, recording, audio.Rate, replace)
	fmt.Printf("%s saved.\n", phrase.Count("%d clip", "%d clips", len(kept)))
	if err != nil {
		return err
	}
	if taken != nil && !replace {
		err = fmt.Errorf(
			"a person's recordings of %s were left as they are: add --replace to replace them",
			strings.Join(taken, ", "),
		)
	}
	if doubts != nil {
		err = errors.Join(
			err,
			fmt.Errorf(
				"not saved, since a line may have been skipped or read twice there: %s\nRecord those by themselves, or correct the cuts by ear: deceivers pack record %s",
				strings.Join(doubts, ", "),
				folder.Pack.Label,
			),
		)
	}
	return err
}
