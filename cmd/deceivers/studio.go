package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"github.com/spf13/cobra"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/ondisk"
	"deceivers/internal/author/studio"
	"deceivers/internal/author/voice"
	"deceivers/internal/disk"
	"deceivers/internal/evening/host"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/ui/web"
)

// newStudio is the studio as a computer has it.
func newStudio(drafts func() []string, open func(draft string) (*edit.Folder, error)) *studio.Studio {
	return &studio.Studio{
		Drafts:         drafts,
		Open:           open,
		Decode:         ffmpeg.Open,
		Rate:           audio.Rate,
		LongestReading: edit.LongestReading,
		Narrators:      packs(),
		Bin:            disk.Bin(),
		Speech:         &voice.Engines{},
	}
}

// lobbyStudio has any number of drafts, and makes a finished one the table's narrator.
func lobbyStudio(h *host.Host) *studio.Studio {
	drafts := ondisk.Drafts{Library: packs(), Folder: disk.Drafts()}
	s := newStudio(drafts.Names, drafts.Open)
	s.Start = drafts.Start
	s.Folder = drafts.Folder
	s.BuiltIn = drafts.Reader
	s.Table = h
	return s
}

// folderStudio has one folder as its draft, and no game behind it.
func folderStudio(dir string) *studio.Studio {
	drafts := func() []string { return []string{disk.Store{}.Abs(dir)} }
	folder := ondisk.Folder(packs(), dir)
	open := func(string) (*edit.Folder, error) { return folder() }
	return newStudio(drafts, open)
}

func packRecord() *cobra.Command {
	var address string
	run := func(cmd *cobra.Command, dir string) error { return serveStudio(cmd.Context(), dir, address) }
	cmd := onPack("record DIR", "Open the studio in the browser, to record and reword the pack", run)
	cmd.Flags().StringVar(&address, "listen", "127.0.0.1:0", "the loopback `ADDRESS` to listen on")
	return cmd
}

func serveStudio(ctx context.Context, dir, address string) error {
	s := folderStudio(dir)
	if _, err := s.Open(dir); err != nil {
		return err
	}
	listener, urls, err := web.Listen(ctx, address, false)
	if err != nil {
		return err
	}
	key := rand.Text()
	url := urls[0] + "#key=" + key
	fmt.Println("studio:", url)
	fmt.Fprintln(os.Stderr, "Each line is saved as you record it. Ctrl-C stops.")
	if interactive() {
		openBrowser(context.WithoutCancel(ctx), url)
	}
	return web.Serve(ctx, listener, web.NewStudio(s, key))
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
