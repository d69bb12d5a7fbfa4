package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/ondisk"
	"deceivers/internal/author/speech"
	"deceivers/internal/author/split"
	"deceivers/internal/author/voice"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

func addPart(cmd *cobra.Command, part *pack.Part) *cobra.Command {
	*part = pack.NightPart
	setPart := func(typed string) (err error) {
		*part, err = words.Choose(phrase.New("part"), typed, pack.Parts)
		return err
	}
	cmd.Flags().Func("part", "the `PART` to read: night (the default), day, guide, abilities or extras", setPart)
	complete(cmd, "part", choices(pack.Parts))
	return cmd
}

func packSheet() *cobra.Command {
	var part pack.Part
	var asJSON bool
	run := func(_ *cobra.Command, dir string) error {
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
	}
	cmd := onPack("sheet DIR", "Print the lines to read aloud in one recording", run)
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
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, err := ondisk.Folder(packs(), args[0])()
			if err != nil {
				return err
			}
			lines, err := edit.LinesToRead(folder.Pack, part)
			if err != nil {
				return err
			}
			recording, err := decodeReading(args[1])
			if err != nil {
				return fmt.Errorf("%s: %w", args[1], store.Cause(err))
			}
			if recording.Clipped {
				warn(args[1] + " is clipped, so it will sound harsh: record it again further from the microphone")
			}
			engines := &voice.Engines{}
			defer engines.Close()
			sketch := func(text string) (audio.Clip, error) { return engines.Sketch(cmd.Context(), folder.Pack, text) }
			found, err := split.Find(folder.Pack, lines, sketch, recording.Samples, audio.Full)
			err = cmp.Or(cmd.Context().Err(), err) // an engine that was stopped looks like none
			if err != nil {
				return err
			}
			return keepCuts(folder, found, recording.Samples, replace)
		},
	}
	const replaceHelp = "replace recordings that a person made; they go to the bin"
	cmd.Flags().BoolVar(&replace, "replace", false, replaceHelp)
	return addPart(cmd, &part)
}

func decodeReading(path string) (audio.Recording, error) {
	info, err := os.Stat(path)
	if err != nil {
		return audio.Recording{}, err
	}
	decoder := audio.Decoder(ffmpeg.Open)
	if info.Mode().IsRegular() { // a pipe can be read only once
		decoder = decoder.Measuring(edit.LongestReading)
	}
	file := func() (io.ReadCloser, error) { return os.Open(path) }
	return decoder.Decode(file, edit.LongestReading)
}

func printCuts(found split.Result) {
	w := columns()
	for _, cut := range found.Cuts {
		start := words.Clock(cut.Start)
		verdict := cmp.Or(cut.Doubt, "matched")
		fmt.Fprintf(w, "%s\t%.1f s\t%s\t%s\t%s\n", start, cut.End-cut.Start, cut.ID, verdict, cut.Text)
	}
	w.Flush()
	if found.Unchecked {
		warn("new words can be checked only against a synthetic voice: " + speech.HowToInstall(speech.Espeak).String())
	}
	for _, stray := range found.Strays {
		start := words.Clock(stray.Start)
		warn(fmt.Sprintf("%.1f s at %s is no line, or one read twice, and is left out", stray.End-stray.Start, start))
	}
}

func keepCuts(folder *edit.Folder, found split.Result, recording audio.Clip, replace bool) error {
	printCuts(found)
	taken := folder.Replacing(found.Cuts)
	speechOf := func(cut split.Cut) (audio.Clip, error) { return cut.Of(recording), nil }
	kept, err := folder.KeepCuts(found.Cuts, speechOf, audio.Rate, replace)
	fmt.Printf("%s saved.\n", phrase.Count("%d clip", "%d clips", len(kept)))
	printRecordingsBinned(folder.Went())
	if err != nil {
		return err
	}
	if taken != nil && !replace {
		lines := strings.Join(taken, ", ")
		err = fmt.Errorf("a person's recordings of %s were left as they are: add --replace to replace them", lines)
	}
	return errors.Join(err, doubted(found.Cuts, folder.Pack))
}

// printRecordingsBinned sums them up if there are many.
func printRecordingsBinned(went []store.Binned) {
	const mostNamed = 3
	if len(went) <= mostNamed {
		printBinned(went...)
		return
	}
	printLines(
		fmt.Sprintf("The bin keeps the %d recordings that were replaced, for %d days.", len(went), store.BinDays),
		"To list them: deceivers bin. To bring one back: deceivers bin restore ID",
	)
}

// doubted names the cuts that were not saved, or is nil.
func doubted(cuts []split.Cut, p *pack.Pack) error {
	var doubts []string
	for _, cut := range cuts {
		if cut.Doubt != "" {
			doubts = append(doubts, fmt.Sprintf("%s (%s near %s)", cut.ID, cut.Doubt, words.Clock(cut.Start)))
		}
	}
	if doubts == nil {
		return nil
	}
	return fmt.Errorf(
		"not saved, since the sound there is not surely that line, whole and once: %s\n"+
			"Record those by themselves, or correct the cuts by ear: deceivers pack record %s",
		strings.Join(doubts, ", "), p.Label,
	)
}
