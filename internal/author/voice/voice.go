// Package voice runs the speech engines that a computer has, and voices a whole pack with them.
package voice

import (
	"context"
	"fmt"
	"io"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/ffmpeg"
)

// A Request says how to voice a pack. The zero value suits most.
type Request struct {
	Voice pack.Voice // what is left empty is chosen
	Model string     // a folder, or a name on huggingface.co
	All   bool       // inherited lines too, but for the extras
}

// Pack speaks the lines that are new or changed, and returns how many takes
// that was. Each is saved as it is made, so an interrupted run can be resumed.
// A person's recording is never touched.
func Pack(ctx context.Context, open edit.Opener, req Request, progress io.Writer) (int, error) {
	if err := edit.Sweep(open); err != nil {
		return 0, err
	}
	if err := edit.NoteWords(open, false); err != nil {
		return 0, err
	}
	folder, err := open()
	if err != nil {
		return 0, err
	}
	p := folder.Pack
	engines := &Engines{Model: req.Model}
	defer engines.Close()
	v, noEngine := speech.Choose(ctx, engines, p, req.Voice)
	// A stand-in engine fills gaps, but only a voice that was named replaces good recordings.
	named := req.Voice != pack.Voice{} || speech.IsAskedFor(p, v)
	if noEngine != nil && req.Voice != (pack.Voice{}) {
		return 0, noEngine
	}
	wants := speech.Wants{Inherited: req.All}
	if noEngine == nil && named {
		wants.Voice = v.String()
	}
	todo := speech.Due(p, wants)
	warnOfUnspoken(progress, p, req.All)
	if len(todo) == 0 {
		return 0, nil
	}
	if noEngine != nil {
		return 0, noEngine
	}
	if better := speech.BetterEngine(p); v.Engine == speech.Espeak && !named && better != "" {
		fmt.Fprintf(progress, "warning: espeak-ng sounds like a machine, and %s has this language: %s\n",
			better, speech.HowToInstall(better))
	}
	announce(progress, v, len(todo))
	for i, t := range todo {
		fmt.Fprintf(progress, "[%d/%d] %s\n", i+1, len(todo), t.Name())
		err := speech.Record(ctx, engines, folder, t, v)
		if ctx.Err() != nil {
			fmt.Fprintln(progress, "Run the same command to carry on.")
			return i, problem.NotNow.Errorf("interrupted: %w", ctx.Err())
		}
		if err != nil {
			return i, problem.MissingTool.Errorf("%s could not speak %s: %w", v.Engine, t.Name(), err)
		}
	}
	return len(todo), edit.Sweep(open)
}

func warnOfUnspoken(progress io.Writer, p *pack.Pack, all bool) {
	for _, t := range p.AllTakes() {
		if t.State == pack.Outdated {
			fmt.Fprintf(progress,
				"warning: the words of %s changed, but a person recorded it: record it again, or delete the clip\n",
				t.Name())
		}
	}
	if all && !p.SpeaksLikeBase() {
		fmt.Fprintf(progress,
			"warning: only translated lines are spoken. \"deceivers pack lines %s\" shows the rest as inherited\n",
			p.Label)
	}
}

func announce(progress io.Writer, v pack.Voice, count int) {
	takes := phrase.Count("%d take", "%d takes", count)
	fmt.Fprintf(progress, "Speaking %s with the synthetic voice %s of %s.\n", takes, v.Name, v.Engine)
	if ffmpeg.Path() == "" {
		fmt.Fprintln(progress, "Without ffmpeg they are saved as WAV, which is far larger.")
	}
	if v.Engine != speech.Espeak {
		fmt.Fprintln(progress, "A model is downloaded the first time that it is used.")
	}
}
