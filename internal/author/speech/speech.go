// Package speech gives a pack's words a synthetic voice, in the same way on a computer and in a browser.
// It chooses the voice and the takes, and cuts and joins what an engine makes. It runs no engine itself.
package speech

import (
	"cmp"
	"context"
	"slices"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
)

// Engines are what a computer or a browser can speak with.
type Engines interface {
	// Has reports whether one of [pack.Engines] can be run.
	Has(ctx context.Context, engine string) bool
	// Expect is told what is about to be said, so that any work can be done for all of it at once.
	Expect(ctx context.Context, v pack.Voice, texts []string)
	// Speak says some words.
	Speak(ctx context.Context, v pack.Voice, text string) (audio.Clip, error)
	// Sketch says them quickly, in any voice, for a person's reading to be compared with.
	Sketch(ctx context.Context, p *pack.Pack, text string) (audio.Clip, error)
	// Encode makes a clip's file, as small as can be done here. An extra may lose more.
	Encode(ctx context.Context, speech audio.Clip, isExtra bool) (data []byte, ext string, err error)
}

// Wants says which takes are to be spoken, besides those that cannot be played without it.
type Wants struct {
	Inherited bool   // the inherited lines, but for the extras
	Voice     string // those in any other synthetic voice, unless this is empty
}

// IsAskedFor reports whether a voice is the one that the pack names. Any other only fills gaps.
func IsAskedFor(p *pack.Pack, v pack.Voice) bool {
	return p.Voice.Name != "" && p.Voice.Engine == v.Engine
}

// Due lists the takes to speak: lines, then players' names. A person's recording is never among them.
func Due(p *pack.Pack, wants Wants) []pack.Take {
	all := append(p.AllTakes(), p.PlayerTakes()...)
	byPerson := map[string]bool{}
	for _, t := range all {
		byPerson[t.Line] = byPerson[t.Line] || t.State == pack.Recorded
	}
	isDue := func(t pack.Take) bool {
		switch t.State {
		case pack.Missing, pack.Stale:
			return true
		case pack.Generated:
			isRespelled := cmp.Or(t.Clip.Made.Said, t.Words) != p.SayAs.In(t.Words)
			return isRespelled || wants.Voice != "" && t.Voice() != wants.Voice
		case pack.Inherited:
			canBeSaid := t.Own || p.SpeaksLikeBase() && !p.IsExtra(t.Line)
			wanted := wants.Inherited && canBeSaid || t.Own && p.Voice.Name != ""
			return wanted && !byPerson[t.Line]
		default:
			return false
		}
	}
	return slices.DeleteFunc(all, func(t pack.Take) bool { return !isDue(t) })
}

// Say speaks some of a pack's words by its spellings, at the level of every line.
func Say(ctx context.Context, engines Engines, p *pack.Pack, v pack.Voice, text string) (audio.Clip, error) {
	said, err := engines.Speak(ctx, v, p.SayAs.In(text))
	if err != nil {
		return nil, err
	}
	return said.Levelled(audio.VoiceLoudness)
}

// Record speaks a take and saves it. If the take has a person's recording, that is put aside.
func Record(ctx context.Context, engines Engines, folder *edit.Folder, t pack.Take, v pack.Voice) error {
	said, err := Say(ctx, engines, folder.Pack, v, t.Words)
	if err != nil {
		return err
	}
	data, ext, err := engines.Encode(ctx, said, folder.Pack.IsExtra(t.Line))
	if err == nil && (t.State == pack.Recorded || t.State == pack.Outdated) {
		t, err = folder.PutAside(t)
	}
	if err != nil {
		return err
	}
	return folder.Store(t, data, ext, v.String())
}
