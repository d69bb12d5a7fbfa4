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
	"deceivers/internal/scene"
	"deceivers/internal/sound/speaker"
	"deceivers/internal/words"
	"deceivers/narrator"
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
	cmd.Flags().StringArrayVar(&f.deck, "deck", nil, "a custom deck of `CARDS`, such as killer,thief,guest=5")
	complete(cmd, "deck", f.fromPack(listRoles))
}

// settingHelp has the settings that are flags. The word in backquotes names the value.
var settingHelp = map[settings.Name]string{
	settings.Pack:   "the narrator: a pack's `NAME` or path",
	settings.Script: "a script `FILE` of your own",
	settings.Turns: "the night's `TURNS` in order, " +
		"such as killer=skull,lawyer=see-killer:first,thief=swap:12s",
	settings.LawyerSide:  "the `SIDE` that the Defense Lawyer wins with: killer or guests",
	settings.Wording:     "`WORDING`: auto (full, then brief), full, brief or calls",
	settings.Pace:        "`PACE`: slow, normal or fast",
	settings.ActionTime:  "the `TIME` of every turn, from 1s to 2min",
	settings.Remarks:     "the `AMOUNT` of the narrator's remarks: all, fewer or none",
	settings.SayNames:    "whether the narrator says the players' names: `yes` or no",
	settings.Ambience:    "the `NAME` of the sound behind the voice: storm, forest, mansion or none",
	settings.VoiceVolume: "the voice's volume in `PERCENT`, from 0 to 200",
	settings.AmbienceVolume: "the volume of the ambience, the decoys and the bells in `PERCENT`; " +
		"0 leaves only the voice",
	settings.MusicVolume:  "the music's volume in `PERCENT`, from 0, which turns it off, to 200",
	settings.Room:         "`ROOM`: quiet, or noisy to be heard from a small speaker in a loud place",
	settings.Timer:        "a `TIME` limit for each day's discussion, such as 3min",
	settings.UseInherited: "play the inherited line wherever the pack's own is broken",
	settings.Language: "the `LANGUAGE` of the menus: auto (the narrator's), " +
		phrase.Or(languages.Tags()).String(),
}

// narrationFlags are those of every command that plays a night.
var narrationFlags = []settings.Name{
	settings.Pack, settings.Script, settings.Turns, settings.LawyerSide,
	settings.Wording, settings.Pace, settings.ActionTime, settings.Remarks,
	settings.Ambience, settings.VoiceVolume, settings.AmbienceVolume, settings.MusicVolume, settings.Room,
	settings.Language, settings.UseInherited,
}

func (f *tableFlags) addSettings(cmd *cobra.Command, names ...settings.Name) {
	completions := map[settings.Name]cobra.CompletionFunc{
		settings.Pack:       completePacks,
		settings.Wording:    choices(narrator.Wordings()),
		settings.Turns:      f.fromPack(listTurns),
		settings.LawyerSide: choices(settings.LawyerSides),
		settings.Language:   choices(settings.Languages()),
		settings.Pace:       choices(narrator.Paces()),
		settings.Remarks:    choices(narrator.RemarkAmounts()),
		settings.SayNames:   choices([]string{"yes", "no"}),
		settings.Room:       choices(settings.Rooms),
		settings.Ambience:   f.fromPack(listAmbiences),
	}
	for _, name := range settings.Names() {
		if !slices.Contains(names, name) {
			continue
		}
		add := cmd.Flags().Func
		if name == settings.UseInherited {
			add = cmd.Flags().BoolFunc
		}
		add(string(name), settingHelp[name], func(typed string) error { return f.set(name, typed) })
		if completions[name] != nil {
			complete(cmd, string(name), completions[name])
		}
	}
}

func (f *tableFlags) addAll(cmd *cobra.Command, more ...settings.Name) {
	const optionHelp = "a script's `OPTION=VALUE`: killer=first|last, detective=either|player|centre,\n" +
		"thief=looks|blind, lawyer=every|first"
	cmd.Flags().SortFlags = false
	f.addDeck(cmd)
	f.addSettings(cmd, slices.Concat(narrationFlags, more)...)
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

// listFlags is pflag's list, without the value that it offers every switch.
func listFlags(flags *pflag.FlagSet) string {
	const value = "[=true|false]"
	return strings.ReplaceAll(flags.FlagUsages(), value, strings.Repeat(" ", len(value)))
}
