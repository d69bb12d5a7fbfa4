package main

import (
	"errors"
	"fmt"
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
	"deceivers/internal/phrase/languages"
	"deceivers/internal/sound/speaker"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// tableFlags choose the deck and how it is narrated.
type tableFlags struct {
	players int
	deck    []string
	seed    *uint64
	asked   settings.Settings
}

func (f *tableFlags) addDeck(cmd *cobra.Command) {
	cmd.Flags().FuncP(
		"players",
		"p",
		"the number `N` of players: 4 to 10 have a printed deck",
		func(typed string) (err error) {
			f.players, err = strconv.Atoi(typed)
			if err != nil || f.players < 1 {
				return errors.New("use a number of players from 4 to 10")
			}
			return nil
		},
	)
	cmd.Flags().StringArrayVar(&f.deck, "deck", nil, "a custom deck of `CARDS`, such as killer,thief,guest=5")
	complete(cmd, "deck", f.fromPack(listRoles))
}

func (f *tableFlags) addSettings(cmd *cobra.Command, names ...string) {
	f.asked = settings.Settings{}
	for _, s := range settings.All {
		set := func(typed string) error { return f.asked.Set(s.Name, typed) }
		switch {
		case !slices.Contains(names, s.Name):
		case s.Name == settings.UseInherited:
			cmd.Flags().BoolFunc(s.Name, s.Help, set)
		default:
			cmd.Flags().Func(s.Name, s.Help, set)
		}
	}
	complete(cmd, settings.Pack, completePacks)
	complete(cmd, settings.Wording, choices(narrator.Wordings()))
	complete(cmd, settings.Turns, f.fromPack(listTurns))
	complete(cmd, settings.LawyerSide, choices(settings.LawyerSides))
	complete(cmd, settings.Language, choices(append(languages.Tags(), settings.NarratorsLanguage)))
	complete(cmd, settings.Pace, choices(narrator.Paces()))
	complete(cmd, settings.Ambience, f.fromPack(listAmbiences))
}

func (f *tableFlags) addAll(cmd *cobra.Command, more ...string) {
	cmd.Flags().SortFlags = false
	f.addDeck(cmd)
	f.addSettings(
		cmd,
		append(
			more,
			settings.Pack,
			settings.Script,
			settings.Turns,
			settings.LawyerSide,
			settings.Wording,
			settings.Pace,
			settings.ActionTime,
			settings.Ambience,
			settings.VoiceVolume,
			settings.AmbienceVolume,
			settings.MusicVolume,
			settings.Language,
			settings.UseInherited,
		)...)
	cmd.Flags().Func(
		"set",
		"a script's `OPTION=VALUE`: killer=first|last, detective=either|player|centre,\nthief=looks|blind, lawyer=every|first",
		f.setOptions,
	)
	cmd.Flags().Func(
		"seed",
		"any number `N`, to get the same takes and noises every time (default random)",
		func(typed string) error {
			seed, err := strconv.ParseUint(typed, 10, 64)
			if negative, errSigned := strconv.ParseInt(typed, 10, 64); errSigned == nil {
				seed = uint64(negative)
				err = nil
			}
			f.seed = &seed
			if err != nil {
				return errors.New("use a whole number")
			}
			return nil
		},
	)
	complete(cmd, "set", f.fromPack(listOptions))
}

func (f *tableFlags) setOptions(typed string) error {
	for item := range strings.SplitSeq(typed, ",") {
		name, value, ok := strings.Cut(item, "=")
		if !ok {
			return errors.New("write it as OPTION=VALUE, such as killer=last")
		}
		if err := f.asked.Set(settings.OptionPrefix+words.Fold(name), value); err != nil {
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
func (f *tableFlags) open(scenes ...string) (s *stage.Stage, err error) {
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
	f.asked[settings.UseInherited] = "yes"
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

// listFlags is pflag's list, without the value that it offers every switch.
func listFlags(flags *pflag.FlagSet) string {
	const value = "[=true|false]"
	return strings.ReplaceAll(flags.FlagUsages(), value, strings.Repeat(" ", len(value)))
}
