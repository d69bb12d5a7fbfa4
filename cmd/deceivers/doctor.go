package main

import (
	"fmt"
	"runtime"
	"strings"

	mango "github.com/muesli/mango-cobra"
	"github.com/muesli/roff"
	"github.com/spf13/cobra"

	"deceivers/internal/author/speech"
	"deceivers/internal/author/voice"
	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/sound/speaker"
	"deceivers/internal/words"
)

func doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Short: "Say what was found on this computer, and how to get what is missing", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			w := columns()
			row := func(what, found, fix string) {
				if found == "" {
					found = "not found: " + fix
				}
				fmt.Fprintf(w, "%s\t%s\n", what, words.Line(found))
			}
			row("version", fmt.Sprintf("%s, %s/%s", buildVersion(), runtime.GOOS, runtime.GOARCH), "")
			output := ""
			if device, err := findSpeaker(""); err == nil {
				output = device.String()
			}
			row("audio output", output, speaker.Help+`; or let a phone play it, with "deceivers serve --lan"`)
			if names := speaker.Names(); names != nil {
				row("--device", strings.Join(names, ", "), "")
			}
			row("ffmpeg", ffmpeg.Path(), "install it to export MP3, M4A or Ogg, or to use M4A recordings")
			for _, engine := range pack.Engines {
				row(
					"speech: "+engine,
					voice.Find(cmd.Context(), engine),
					"to voice a pack with it, "+speech.HowToInstall(engine).String(),
				)
			}
			row("settings", disk.Config(), "")
			row("games", disk.Games(), "")
			row("packs", disk.Packs(), "")
			row("drafts", disk.Drafts(), "")
			row("bin", disk.Bin().Folder, "")
			row("engines", disk.Engines(), "")
			row("page keys", disk.Links(), "")
			row("cache", disk.Cache(), "")
			if err := w.Flush(); err != nil {
				return err
			}
			_, err := config().Load()
			return err
		},
	}
}

func manCommand() *cobra.Command {
	return &cobra.Command{
		Use: "man", Short: "Print the manual page", Example: "  deceivers man | man -l -", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			page, err := mango.NewManPage(1, cmd.Root())
			if err == nil {
				// Backquotes are how a flag's help names its value.
				fmt.Println(strings.ReplaceAll(page.Build(roff.NewDocument()), "`", ""))
			}
			return err
		},
	}
}
