// Command deceivers narrates the card game The Deceivers and keeps track of its table.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"deceivers/internal/disk"
	"deceivers/internal/pack/check"
	"deceivers/internal/words"
)

// version is set by the release build.
var version string

const interrupted = 130

// writing is held by work that would leave files behind if it were cut off.
var writing sync.Mutex

func main() { os.Exit(run()) }

func run() int {
	debug.SetMemoryLimit(100 << 20) // or the garbage of decoding long clips would double what they take
	log.SetOutput(io.Discard)       // the FLAC decoder chats about unusual sample rates
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, func() { // a blocked read never sees the context
		time.Sleep(2 * time.Second)
		writing.Lock()
		os.Exit(interrupted)
	})
	err := root().ExecuteContext(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return interrupted
	}
	fmt.Fprintln(os.Stderr, "deceivers:", words.Safe(err.Error()))
	if broken, ok := errors.AsType[*check.BrokenError](err); ok && broken.Mendable {
		fmt.Fprintln(os.Stderr, "Or play now, with the inherited lines in their place: add --use-inherited")
	}
	return 1
}

func root() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the game
	cobra.EnableCommandSorting = false
	cmd := playCommand()
	play := cmd.RunE
	cmd.Use = "deceivers"
	cmd.Version = buildVersion()
	cmd.Args = nil
	cmd.Short = "A narrator and moderator's companion for The Deceivers"
	cmd.Long = "An unofficial narrator and moderator's companion for the card game The Deceivers.\n" +
		"By itself, it opens the game in the terminal, as play does."
	cmd.Example = "  deceivers               host a whole game\n" +
		"  deceivers night -p 6    just play one night\n" +
		"  deceivers serve --lan   run the table from a phone"
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !interactive() && cmd.Flags().NFlag() == 0 {
			return cmd.Help()
		}
		return play(cmd, args)
	}
	cmd.PersistentPreRun = func(*cobra.Command, []string) { disk.Bin().Expire() }
	hideFlags(cmd)
	cmd.SetUsageFunc(printUsage)
	cmd.SilenceErrors = true
	cmd.SilenceUsage = true
	cmd.DisableAutoGenTag = true
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	cmd.AddCommand(playCommand(), serveCommand(), nightCommand(), scriptCommand(), exportCommand(), deckCommand(),
		statusCommand(), scoreCommand(), historyCommand(), packCommand(),
		backupCommand(), restoreCommand(), binCommand(), doctorCommand(), manCommand())
	return cmd
}

func oneArgument(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("write it like this: " + cmd.UseLine())
	}
	return nil
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

func interactive() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
}

func printJSON(v any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

func printLines(lines ...string) {
	for _, line := range lines {
		fmt.Println(words.Safe(line))
	}
}

func warn(warnings ...string) {
	for _, w := range warnings {
		fmt.Fprintln(os.Stderr, "warning:", words.Safe(w))
	}
}
