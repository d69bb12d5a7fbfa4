package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/ondisk"
	"deceivers/internal/author/voice"
	"deceivers/internal/disk"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

func packCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack",
		Short: "Make, check and install narration packs",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		packList(),
		packNew(),
		packLines(),
		packSheet(),
		packSplit(),
		packEngine(),
		packVoice(),
		packRecord(),
		packPreview(),
		packCheck(),
		packZip(),
		packInstall(),
		packRemove(),
	)
	return cmd
}

// onPack makes a command whose one argument is a pack.
func onPack(use, short string, run func(cmd *cobra.Command, name string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, ValidArgsFunction: completePacks,
		Args: oneArgument,
		RunE: func(cmd *cobra.Command, args []string) error { return run(cmd, args[0]) },
	}
}

func columns() *tabwriter.Writer { return tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0) }

func packList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the built-in and installed packs", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			w := columns()
			for _, name := range packs().Names() {
				p, err := packs().Open(name)
				if err != nil {
					warn(err.Error())
					continue
				}
				kind := "installed"
				if slices.Contains(packs().Reader.Names(), name) {
					kind = "built in"
				}
				fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", words.Line(name), p.Language, kind, p.Name, p.About)
			}
			return w.Flush()
		},
	}
}

func packNew() *cobra.Command {
	var extends string
	cmd := onPack("new DIR", "Write a commented pack that plays at once", func(_ *cobra.Command, dir string) error {
		name := filepath.Base(disk.Store{}.Abs(dir))
		if err := edit.New(packs().Reader, disk.Store{}, dir, name, extends); err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Join(dir, "clips"), 0o755); err != nil {
			return err
		}
		printLines(fmt.Sprintf("Made %s. Change a line in its pack.yaml, then run: deceivers pack voice %s", dir, dir))
		return nil
	})
	cmd.Flags().StringVar(&extends, "extends", pack.Default, "the built-in `PACK` to start from, or the theme snow-day")
	complete(cmd, "extends", choices(append(packs().Reader.Names(), edit.SnowDay)))
	return cmd
}

func packLines() *cobra.Command {
	run := func(_ *cobra.Command, name string) error {
		p, err := packs().Open(name)
		if err != nil {
			return err
		}
		w := columns()
		for _, t := range p.AllTakes() {
			state := string(t.State)
			if p.LeavesOut(t) {
				state = "optional"
			}
			fmt.Fprintf(w, "clips/%s.wav\t%s\t%s\n", t.Name(), state, t.Words)
		}
		return w.Flush()
	}
	return onPack("lines PACK", "List every line with its file name, for a voice actor", run)
}

func packEngine() *cobra.Command {
	run := func(cmd *cobra.Command, typed string) error {
		name, err := words.Choose(phrase.New("engine"), typed, pack.Engines)
		if err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "Installing %s.\n", name)
		if err := voice.Install(cmd.Context(), name, os.Stderr); err != nil {
			return err
		}
		fmt.Println(name, "is ready for deceivers pack voice.")
		return nil
	}
	cmd := onPack("engine kokoro|piper", "Install a speech engine (needs Python)", run)
	cmd.ValidArgsFunction = choices(pack.Engines[:2])
	return cmd
}

func packVoice() *cobra.Command {
	var req voice.Request
	run := func(cmd *cobra.Command, dir string) error {
		var opened []*edit.Folder
		open := func() (*edit.Folder, error) {
			folder, err := ondisk.Folder(packs(), dir)()
			if err == nil {
				opened = append(opened, folder)
			}
			return folder, err
		}
		made, err := voice.Pack(cmd.Context(), open, req, os.Stderr)
		for _, folder := range opened { // a person may have recorded over a synthetic clip meanwhile
			printRecordingsBinned(folder.Went())
		}
		if err == nil {
			fmt.Printf("%s recorded; nothing is left to speak.\n", phrase.Count("%d take", "%d takes", made))
		}
		return err
	}
	cmd := onPack("voice DIR", "Speak the lines that are new or changed, with a synthetic voice", run)
	setEngine := func(typed string) (err error) {
		if typed == "espeak" {
			typed += "-ng"
		}
		req.Voice.Engine, err = words.Choose(phrase.New("engine"), typed, pack.Engines)
		return err
	}
	cmd.Flags().Func("engine", "the `ENGINE`: kokoro, piper or espeak-ng (default the best one installed)", setEngine)
	cmd.Flags().StringVar(&req.Voice.Name, "voice", "", "the voice's `NAME`, such as af_heart or en_GB-cori-high")
	cmd.Flags().StringVar(&req.Model, "model", "", "the model's `FOLDER`, or its name on huggingface.co")
	cmd.Flags().BoolVar(&req.All, "all", false, "speak the inherited lines too, for one voice throughout")
	complete(cmd, "engine", choices(pack.Engines))
	return cmd
}

func packPreview() *cobra.Command {
	var f tableFlags
	var device, path string
	cmd := &cobra.Command{
		Use: "preview PACK LINE", Short: "Play every take of one line", Args: cobra.ExactArgs(2),
		Example: "  deceivers pack preview widow killer.wake",
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return completePacks(cmd, args, typed)
			}
			f.usePack(args[0])
			return f.fromPack(func(p *pack.Pack, _ string) []string { return p.LineIDs() })(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			f.usePack(args[0])
			s, err := f.open(stage.NoScene)
			if err != nil {
				return err
			}
			tl, err := s.Preview(args[1])
			if err != nil {
				return err
			}
			if path != "" {
				return save(cmd.Context(), s, tl, path, audio.Tags{})
			}
			return perform(cmd.Context(), s, tl, device, "preview")
		},
	}
	f.addSetting(cmd, settings.Ambience)
	addDevice(cmd, &device)
	cmd.Flags().StringVarP(&path, "output", "o", "", "write it to an audio `FILE` instead")
	return cmd
}

func packCheck() *cobra.Command {
	var accept bool
	run := func(_ *cobra.Command, name string) error {
		// A zip or a read-only folder is checked all the same.
		if err := edit.NoteWords(ondisk.Folder(packs(), name), accept); err != nil && accept {
			return err
		}
		p, err := packs().Read(name)
		if err != nil {
			return err
		}
		fatal := 0
		for _, fault := range check.All(p) {
			kind := "warning: "
			if fault.Fatal() {
				kind = "error: "
				fatal++
			}
			printLines(kind + fault.Text)
		}
		if fatal > 0 {
			return fmt.Errorf("pack %s cannot be played yet", name)
		}
		printLines(name + " is ready to play.")
		return nil
	}
	cmd := onPack("check PACK", "Report everything that is wrong with a pack", run)
	cmd.Flags().BoolVar(&accept, "accept", false, "take each person's recording to say its line's present words")
	return cmd
}
