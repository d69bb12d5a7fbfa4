package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/guestlist"
	"deceivers/internal/pack"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/ui/plain"
	"deceivers/internal/ui/terminal"
	"deceivers/internal/words"
)

// gameFlags are shared by play and serve.
type gameFlags struct {
	tableFlags
	lists  []string // of names, as they were typed
	file   string
	mute   bool
	device string
}

func (f *gameFlags) add(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Func("names", "the players' `NAMES` round the table, such as Ann,Bob,Cat,Dan", f.addNames)
	cmd.Flags().StringVar(&f.file, "game", "", "the saved game's `FILE`; one that exists is resumed")
	cmd.Flags().BoolVar(&f.mute, "mute", false, "play no sound")
	f.addAll(cmd, settings.Games)
	addDevice(cmd, &f.device)
	cmd.Args = cobra.NoArgs
	return cmd
}

func (f *gameFlags) addNames(typed string) error {
	f.lists = append(f.lists, typed)
	if len(words.CommaList(strings.Join(f.lists, ","))) == 0 {
		return errors.New("there are no names in it")
	}
	return nil
}

// names reads the lists in the table's language.
func (f *gameFlags) names() (names []string, _ error) {
	remembered, _ := config().Load() // the host reports what is wrong with these
	chosen := settings.Merge(remembered, f.asked).Settings()
	manifest, _ := packs().Describe(chosen.Pack)
	menus := languages.For(cmp.Or(chosen.Language, manifest.Language))
	narrator := sync.OnceValues(func() (*pack.Pack, error) { return packs().Open(chosen.Pack) })
	reader := guestlist.Reader{Language: menus.Language, And: menus.And, IsFirstName: func(name string) bool {
		p, err := narrator()
		return err == nil && p.IsFirstName(name)
	}}
	for _, typed := range f.lists {
		list, err := reader.Read(typed)
		if err != nil {
			return nil, fmt.Errorf("--names: %w", err)
		}
		for _, seat := range list.Unnamed {
			warn(fmt.Sprintf("a seat is called %s until you correct that name", seat))
		}
		names = append(names, list.Names...)
	}
	if names == nil && f.lists != nil {
		return nil, errors.New("--names has no names in it")
	}
	return names, nil
}

// host starts the evening. The arguments say what differs between front ends.
func (f *gameFlags) host(
	opts host.Options,
	muted settings.Outlet,
	outlets []settings.Outlet,
) (h *host.Host, err error) {
	opts.File = f.file
	opts.Names, err = f.names()
	if err != nil {
		return nil, err
	}
	opts.Players = f.players
	opts.Seed = f.seed
	if len(opts.Names) == 1 {
		return nil, errors.New("--names has only one name: put commas between them, as in Ann,Bob,Cat,Dan")
	}
	if f.deck != nil {
		if err := f.set(settings.Deck, f.customDeck()); err != nil {
			return nil, err
		}
	}
	if f.mute {
		opts.Outlet = muted
	} else if f.device != "" {
		opts.Outlet = settings.Speaker
	}
	err = f.offerInherited(func() error {
		opts.Flags = f.asked
		h, err = host.New(computer(f.device, outlets), opts)
		return err
	})
	return h, err
}

var terminalOutlets = []settings.Outlet{settings.Speaker, settings.Prompter, settings.Mute}

func playCommand() *cobra.Command {
	var f gameFlags
	var lineMode bool
	cmd := f.add(&cobra.Command{
		Use:     "play",
		Short:   "Host a whole game in the terminal",
		Long:    "Host a whole game. In a terminal it is full-screen; with --plain or piped input\nit reads one command a line, and help lists them.",
		Example: "  deceivers play --names Ann,Bob,Cat,Dan\n  deceivers play --game friday.jsonl --plain",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if lineMode || !interactive() {
				return f.playLines(cmd)
			}
			h, err := f.host(host.Options{Welcoming: true}, settings.Prompter, terminalOutlets)
			if err != nil {
				return err
			}
			defer h.Close()
			measuring.stop()
			err = terminal.Run(cmd.Context(), h)
			if last := h.Snapshot(); last.Game != nil {
				fmt.Fprintln(os.Stderr, last.Stage.Menus().Say("The game is saved as %s", words.Safe(last.File())))
			}
			return cmp.Or(cmd.Context().Err(), err)
		},
	})
	cmd.Flags().BoolVar(&lineMode, "plain", false, "read one command a line, for screen readers and scripts")
	return cmd
}

func (f *gameFlags) playLines(cmd *cobra.Command) error {
	h, err := f.host(host.Options{}, settings.Mute, terminalOutlets)
	if err != nil {
		return err
	}
	defer h.Close()
	typed := term.IsTerminal(int(os.Stdin.Fd()))
	if h.Snapshot().File() == "" && !typed {
		return errors.New(
			`say which game: start one with --names Ann,Bob,Cat,Dan, or resume a saved one with --game ("deceivers history" lists them)`,
		)
	}
	dialogue := plain.Dialogue{Host: h, Stdout: os.Stdout, Stderr: os.Stderr, Typed: typed}
	return dialogue.Run(cmd.Context(), os.Stdin)
}
