package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"deceivers/internal/disk"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/internal/sound/speaker"
	"deceivers/internal/words"
)

// tableFlags choose the deck and how it is narrated.
type tableFlags struct {
	players int
	deck    []string
	seed    *uint64
	asked   settings.Choices
}

func (f *tableFlags) addDeck(cmd *cobra.Command) {
	cmd.Flags().FuncP("players", "p", "the number `N` of players: 4 to 10 have a printed deck", f.setPlayers)
	deck := settings.Deck.Declaration() // its flag can be given many times, and is dealt before it is a setting
	cmd.Flags().StringArrayVar(&f.deck, string(deck.Name), nil, deck.Flag.Help)
	complete(cmd, string(deck.Name), f.completing(deck))
}

func (f *tableFlags) addSetting(cmd *cobra.Command, name settings.Name) {
	d := name.Declaration()
	add := cmd.Flags().Func
	if d.Flag.Bare {
		add = cmd.Flags().BoolFunc
	}
	add(string(name), d.Flag.Help, func(typed string) error { return f.set(name, typed) })
	complete(cmd, string(name), f.completing(d))
}

// addAll adds the flags of every command that narrates a night, and those of some more commands.
func (f *tableFlags) addAll(cmd *cobra.Command, more ...settings.Commands) {
	const optionHelp = "a script's `OPTION=VALUE`: killer=first|last, detective=either|player|centre,\n" +
		"thief=looks|blind, lawyer=every|first"
	cmd.Flags().SortFlags = false
	f.addDeck(cmd)
	for _, d := range settings.Declarations() {
		if d.Flag.Help != "" && (d.Flag.On == settings.Nights || slices.Contains(more, d.Flag.On)) {
			f.addSetting(cmd, d.Name)
		}
	}
	cmd.Flags().Func("set", optionHelp, f.setOptions)
	cmd.Flags().Func("seed", "any number `N`, to get the same takes and noises every time (default random)", f.setSeed)
	complete(cmd, "set", f.fromPack(listOptions))
}

func (f *tableFlags) set(name settings.Name, typed string) error {
	choice, err := settings.Parse(name, typed)
	f.asked = settings.Merge(f.asked, choice)
	return err
}

func (f *tableFlags) usePack(name string) {
	f.asked = settings.Merge(f.asked, settings.Settings{Pack: name}.Only(settings.Pack))
}

func (f *tableFlags) setPlayers(typed string) error {
	players, err := strconv.Atoi(typed)
	if err != nil || players < 1 {
		return errors.New("use a number of players from 4 to 10")
	}
	f.players = players
	return nil
}

func (f *tableFlags) setSeed(typed string) error {
	if signed, err := strconv.ParseInt(typed, 10, 64); err == nil {
		f.seed = new(uint64(signed))
		return nil
	}
	seed, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		return errors.New("use a whole number")
	}
	f.seed = &seed
	return nil
}

func (f *tableFlags) setOptions(typed string) error {
	for item := range strings.SplitSeq(typed, ",") {
		name, value, ok := strings.Cut(item, "=")
		if !ok {
			return errors.New("write it as OPTION=VALUE, such as killer=last")
		}
		if err := f.set(settings.Option(words.Fold(name)), value); err != nil {
			return err
		}
	}
	return nil
}

func (f *tableFlags) customDeck() string {
	if f.deck != nil && strings.Join(f.deck, "") == "" {
		return "," // an empty deck is refused like any other without a Killer
	}
	return strings.Join(f.deck, ",")
}

// open readies the narrator for some scenes.
func (f *tableFlags) open(scenes ...scene.ID) (s *stage.Stage, err error) {
	remembered, err := config().Load()
	if err != nil {
		return nil, err
	}
	err = f.offerInherited(func() error {
		s, err = stage.Loader{Packs: packs(), Store: disk.Store{}}.Open(remembered, f.asked, scenes...)
		return err
	})
	if err == nil {
		warn(phrase.Strings(s.Warnings)...)
	}
	return s, err
}

// offerInherited asks a person at a terminal whether inherited lines may stand in for broken ones.
func (f *tableFlags) offerInherited(open func() error) error {
	err := open()
	if broken, ok := errors.AsType[*check.BrokenError](err); !ok || !broken.Mendable || !interactive() {
		return err
	}
	if !confirm(err.Error() + "\nUse the inherited lines in their place?") {
		return errors.New("nothing was played")
	}
	f.asked = settings.Merge(f.asked, settings.Settings{UseInherited: true}.Only(settings.UseInherited))
	return open()
}

func confirm(question string) bool {
	fmt.Fprint(os.Stderr, words.Safe(question), " [y/N] ")
	var answer string
	_, _ = fmt.Scanln(&answer) // no answer is no
	yes, _ := words.YesNo(answer)
	return yes
}

func addDevice(cmd *cobra.Command, device *string) {
	cmd.Flags().StringVar(device, "device", "", "the `NAME` of a PulseAudio sink or ALSA device (Linux only)")
	complete(cmd, "device", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return speaker.Names(), cobra.ShellCompDirectiveNoFileComp
	})
}

func hideFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) { f.Hidden = true })
}

// printUsage is cobra's own, tidied. A template would do that too,
// but it keeps the linker from dropping unused methods, which are megabytes.
func printUsage(cmd *cobra.Command) error {
	var usage strings.Builder
	out := cmd.OutOrStderr()
	cmd.SetOut(&usage)
	_ = new(cobra.Command).UsageFunc()(cmd) // memory does not fail
	cmd.SetOut(out)
	_, err := io.WriteString(out, tidyUsage(usage.String()))
	return err
}

// tidyUsage drops the value that pflag offers every switch.
func tidyUsage(usage string) string {
	const value = "[=true|false]"
	return strings.ReplaceAll(usage, value, strings.Repeat(" ", len(value)))
}
