package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/export"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/words"
	"deceivers/narrator"
)

func exportCommand() *cobra.Command {
	var f nightFlags
	var path, format string
	var all bool
	cmd := f.add(&cobra.Command{
		Use:     "export -o FILE",
		Short:   "Write one night as an audio file, or every night as a folder of them",
		Example: "  deceivers export -p 6 -o night.wav\n  deceivers export -p 7 --all -o nights",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if all {
				return f.exportAll(cmd.Context(), path, format)
			}
			if format != "" {
				return errors.New("--format goes with --all: for one night, the end of the file's name says it")
			}
			s, tl, err := f.compile()
			if err != nil {
				return err
			}
			if len(tl.Cues) == 0 && f.game != "" {
				return saveSilence(cmd.Context(), path)
			}
			return save(cmd.Context(), s, tl, path, audio.Tags{})
		},
	})
	addOutput(cmd, &path, "the `FILE` to write: .wav, or with ffmpeg .mp3, .m4a or .ogg; with --all, the folder")
	cmd.Flags().BoolVar(
		&all,
		"all",
		false,
		"write every night that the deck can need, as titled tracks for any music player",
	)
	setFormat := func(typed string) (err error) {
		format, err = words.Choose(phrase.New("format"), typed, export.Formats)
		return err
	}
	cmd.Flags().Func(
		"format",
		"with --all, the tracks' `FORMAT`: mp3, m4a, ogg or wav (default mp3, or wav without ffmpeg)",
		setFormat,
	)
	complete(cmd, "format", choices(export.Formats))
	f.addGame(cmd)
	cmd.MarkFlagsMutuallyExclusive("all", "game")
	cmd.MarkFlagsMutuallyExclusive("all", "night")
	cmd.MarkFlagsMutuallyExclusive("all", "revealed")
	return cmd
}

func (f *nightFlags) exportAll(ctx context.Context, dir, format string) error {
	s, table, err := f.ready()
	if err != nil {
		return err
	}
	nights, err := s.EveryNight(table.Deck, f.anySeed())
	if err != nil {
		return err
	}
	if format == "" && ffmpeg.Path() == "" {
		format = "wav"
	}
	album := s.Menus().Say("The Deceivers, %d players", table.Deck.Players())
	var tracks []export.Track
	for i, night := range nights {
		tags := audio.Tags{Title: night.Title.In(s.Menus().Language), Album: album, Artist: s.Pack.Name, Track: i + 1}
		tracks = append(tracks, export.Track{
			Name: fmt.Sprintf("%02d %s.%s", tags.Track, fileName(tags.Title), cmp.Or(format, "mp3")),
			Write: func(path string) error {
				fmt.Fprintf(os.Stderr, "Mixing track %d of %d\n", tags.Track, len(nights))
				return export.File(ctx, path, s.Stream(night.Timeline), int(night.Timeline.Length), tags)
			},
		})
	}
	change, err := export.Set(ctx, dir, tracks)
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	reportSet(dir, tracks, change)
	return nil
}

func reportSet(dir string, tracks []export.Track, change export.Change) {
	tell := func(what, name string) { fmt.Fprintln(os.Stderr, what, words.Safe(filepath.Join(dir, name))) }
	for _, name := range change.Replaced {
		tell("Took out the earlier export's", name)
	}
	for _, track := range tracks {
		tell("Saved as", track.Name)
	}
	for _, name := range change.Left {
		tell("Left alone, since it may be somebody's own work:", name)
	}
	fmt.Fprintln(os.Stderr, "Set the player to stop after each track, or one night will run into the next.")
}

// fileName makes a title, which has a pack's own words in it, a name that any system takes.
func fileName(title string) string {
	const longest = 180 // bytes
	safe := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, title)
	return strings.ToValidUTF8(safe[:min(len(safe), longest)], "")
}

func saveSilence(ctx context.Context, path string) error {
	fmt.Fprintln(os.Stderr, "The narrator has nothing to say to that entry, so this is a second of silence.")
	return export.File(ctx, path, audio.Source(audio.Silence).StreamFor(audio.Rate), audio.Rate, audio.Tags{})
}

func save(ctx context.Context, s *stage.Stage, tl narrator.Timeline, path string, tags audio.Tags) error {
	if err := export.File(ctx, path, s.Stream(tl), int(tl.Length), tags); err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	fmt.Fprintln(os.Stderr, "Saved as", words.Safe(path))
	return nil
}
