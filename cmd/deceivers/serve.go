package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"deceivers/internal/disk"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/ui/web"
)

func serveCommand() *cobra.Command {
	var f gameFlags
	var address string
	var lan, newKeys bool
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Run the table from a phone or a browser",
		Example: "  deceivers serve --lan",
		RunE: func(cmd *cobra.Command, _ []string) error {
			listener, urls, err := web.Listen(cmd.Context(), address, lan)
			if err != nil {
				return err
			}
			defer listener.Close()
			links := web.LoadLinks(disk.Links(), f.file, newKeys)
			outlets := []settings.Outlet{settings.Speaker, settings.Browser, settings.Prompter, settings.Mute}
			h, err := f.host(host.Options{Previous: links.Game}, settings.Mute, outlets)
			if err != nil {
				return err
			}
			defer h.Close()
			for _, notice := range h.Snapshot().Notices {
				warn(notice.Text.String())
			}
			server := web.New(h, links, urls[0])
			if !lan {
				server.OpenStudio(lobbyStudio(h))
			}
			if err := server.Remember(); err != nil {
				warn(err.Error())
			}
			announce(urls, links, lan)
			return web.Serve(cmd.Context(), listener, server)
		},
	}
	cmd.Flags().BoolVar(&lan, "lan", false, "let other devices on this network in, and show a QR code")
	listenHelp := fmt.Sprintf("the `ADDRESS` to listen on (default 127.0.0.1:%d, or all with --lan)", web.DefaultPort)
	cmd.Flags().StringVar(&address, "listen", "", listenHelp)
	cmd.Flags().BoolVar(&newKeys, "new-keys", false, "make new links, so that the old ones stop working")
	return f.add(cmd)
}

func announce(urls []string, links web.Links, lan bool) {
	moderator := urls[0] + "#key=" + links.Moderator
	if !lan {
		fmt.Fprintln(os.Stderr, "Only this computer can open these links. For a phone, add --lan.")
	} else if code, err := qrcode.New(moderator, qrcode.Low); err == nil {
		drawn := strings.TrimRight(code.ToSmallString(false), "\n")
		if interactive() && os.Getenv("NO_COLOR") == "" { // white on black, whatever the theme
			drawn = "\x1b[97;40m" + strings.ReplaceAll(drawn, "\n", "\x1b[0m\n\x1b[97;40m") + "\x1b[0m"
		}
		fmt.Fprintln(os.Stderr, drawn)
		fmt.Fprintln(
			os.Stderr,
			"The moderator scans this, on the same Wi-Fi. Keep this computer awake.",
			"Ctrl-C stops the server.",
		)
	}
	for _, other := range urls[1:] {
		fmt.Fprintf(os.Stderr, "If that does not open, try %s#key=%s\n", other, links.Moderator)
	}
	fmt.Printf("moderator: %s\ntable: %s#key=%s\n", moderator, urls[0], links.Table)
}
