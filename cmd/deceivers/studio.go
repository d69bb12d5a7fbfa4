package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"deceivers/internal/disk"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/pack/library"
	"deceivers/internal/pack/voice"
	"deceivers/internal/phrase"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/ui/studio"
	"deceivers/internal/ui/web"
)

// workshop is the studio as a computer has it.
func workshop(drafts func() []string, open func(string) (*edit.Folder, error)) *studio.Workshop {
	return &studio.Workshop{
		Drafts: drafts, Open: open, Decode: ffmpeg.Open, Rate: audio.Rate, LongestReading: edit.LongestReading,
		Voice: func(ctx context.Context, draft string) error {
			_, err := voice.Pack(ctx, func() (*edit.Folder, error) { return open(draft) }, voice.Request{}, os.Stderr)
			return err
		},
		Play: func(ctx context.Context, p *pack.Pack) (phrase.Phrase, error) {
			name, err := packs().Install(ctx, p)
			return phrase.New("It is installed. Choose it in the settings, or with --pack %s", name), err
		},
	}
}

// draftsWorkshop is the one behind the lobby.
func draftsWorkshop(h *host.Host) *studio.Workshop {
	drafts := library.Drafts{Library: packs(), Folder: filepath.Join(filepath.Dir(disk.Packs()), "drafts")}
	w := workshop(drafts.Names, drafts.Open)
	w.Start = drafts.Start
	w.Drop = drafts.Drop
	w.BuiltIn = drafts.Reader
	w.Narrators = drafts.Library.Names
	w.Play = func(ctx context.Context, p *pack.Pack) (phrase.Phrase, error) {
		name, err := packs().Install(ctx, p)
		if err == nil {
			_, err = h.Do(fmt.Sprintln(host.Set, settings.Pack, name))
		}
		return studio.NowNarrating(p), err
	}
	return w
}

func packRecord() *cobra.Command {
	var address string
	cmd := onPack(
		"record DIR",
		"Open the studio in the browser, to record and reword the pack",
		func(cmd *cobra.Command, dir string) error {
			open := packs().Folder(dir)
			if _, err := open(); err != nil {
				return err
			}
			listener, urls, err := web.Listen(cmd.Context(), address, false)
			if err != nil {
				return err
			}
			key := rand.Text()
			url := urls[0] + "#key=" + key
			fmt.Println("booth:", url) // as released
			fmt.Fprintln(os.Stderr, "Each line is saved as you record it. Ctrl-C stops.")
			if interactive() {
				openBrowser(context.WithoutCancel(cmd.Context()), url)
			}
			w := workshop(
				func() []string { return []string{disk.Store{}.Abs(dir)} },
				func(string) (*edit.Folder, error) { return open() },
			)
			return web.Serve(cmd.Context(), listener, web.NewStudio(w, key))
		},
	)
	cmd.Flags().StringVar(&address, "listen", "127.0.0.1:0", "the loopback `ADDRESS` to listen on")
	return cmd
}

// openBrowser is a courtesy: the link is printed anyway.
func openBrowser(ctx context.Context, url string) {
	opener := []string{"xdg-open"}
	switch runtime.GOOS {
	case "darwin":
		opener = []string{"open"}
	case "windows":
		opener = []string{"rundll32", "url.dll,FileProtocolHandler"}
	}
	_ = exec.CommandContext(ctx, opener[0], append(opener[1:], url)...).Start()
}
