// Package voice gives a pack's lines synthetic recordings.
package voice

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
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
	v, noEngine := choose(ctx, p, req.Voice)
	// A stand-in engine fills gaps, but only a voice that was named replaces good recordings.
	named := req.Voice != pack.Voice{} || p.Voice.Name != "" && p.Voice.Engine == v.Engine
	if noEngine != nil && req.Voice != (pack.Voice{}) {
		return 0, noEngine
	}
	todo := due(p, req.All, func(t pack.Take) bool { return noEngine == nil && named && t.Voice() != v.String() })
	warnOfUnspoken(progress, p, req.All)
	if len(todo) == 0 {
		return 0, nil
	}
	if noEngine != nil {
		return 0, noEngine
	}
	if better := betterEngine(p); v.Engine == espeak && !named && better != "" {
		fmt.Fprintf(progress, "warning: espeak-ng sounds like a machine, and %s has this language: %s\n",
			better, HowToInstall(better))
	}
	announce(progress, v, len(todo))
	speaker, err := start(ctx, v, req.Model)
	if err != nil {
		return 0, cmp.Or(ctx.Err(), problem.MissingTool.Errorf("%s: %w", v.Engine, err))
	}
	defer speaker.close()
	for i, t := range todo {
		fmt.Fprintf(progress, "[%d/%d] %s\n", i+1, len(todo), t.Name())
		err := record(ctx, speaker, folder, t, v)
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
	if v.Engine != espeak {
		fmt.Fprintln(progress, "A model is downloaded the first time that it is used.")
	}
}

// due lists the takes to speak.
func due(p *pack.Pack, all bool, revoice func(pack.Take) bool) []pack.Take {
	byPerson := map[string]bool{}
	for _, t := range p.AllTakes() {
		byPerson[t.Line] = byPerson[t.Line] || t.State == pack.Recorded
	}
	return slices.DeleteFunc(p.AllTakes(), func(t pack.Take) bool {
		switch t.State {
		case pack.Missing, pack.Stale:
			return false
		case pack.Generated:
			return !revoice(t)
		case pack.Inherited:
			wanted := all && (t.Own || p.SpeaksLikeBase() && !p.IsExtra(t.Line)) || t.Own && p.Voice.Name != ""
			return !wanted || byPerson[t.Line]
		default:
			return true
		}
	})
}

func record(ctx context.Context, speaker engine, folder *edit.Folder, t pack.Take, v pack.Voice) error {
	wav, err := speaker.speak(ctx, t.Words)
	if err != nil {
		return err
	}
	recording, err := ffmpeg.Decode(wav, pack.LongestClip)
	if err != nil {
		return err
	}
	speech, err := recording.Samples.Levelled(audio.VoiceLoudness)
	if err != nil {
		return err
	}
	if ffmpeg.Path() == "" {
		return folder.Store(t, speech.WAV(), ".wav", v.String())
	}
	var ogg []byte
	if folder.Pack.IsExtra(t.Line) { // there are many, and none holds up a night
		ogg, err = ffmpeg.Opus(ctx, speech, ffmpeg.Smaller)
	} else {
		ogg, err = ffmpeg.Compact(ctx, speech)
	}
	if err != nil {
		return err
	}
	return folder.Store(t, ogg, ".ogg", v.String())
}
