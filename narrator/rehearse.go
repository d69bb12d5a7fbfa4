package narrator

import (
	"deceivers/internal/scripting"
	"deceivers/rules"
)

// Rehearse reports a scene that would run past the limit on some night, before
// that night comes. It tries the named scenes, or all. What is left open is
// tried every way: a nil deck, an empty wording, an option that is not given.
func (s *Script) Rehearse(deck rules.Deck, style Style, voice Voice, scenes ...string) error {
	if len(scenes) == 0 {
		scenes = s.parsed().BuiltInScenes()
	}
	slowest := longestTakes{voice: voice, lines: map[string][]Take{}}
	for _, name := range scenes {
		r := &rehearsal{script: s.parsed(), scene: name, style: style, voice: slowest}
		if err := s.parsed().Search(name, deck, style.choices(), r); err != nil {
			return err
		}
	}
	return nil
}

// A rehearsal is the [scripting.Trial] of one scene's length.
type rehearsal struct {
	script *scripting.Script
	scene  string
	style  Style
	voice  Voice
	work   int // steps looked at
}

// Past this many steps a rehearsal stops, and leaves the limit to Compile.
const mostRehearsed = 2_000_000

// Needless is true as soon as all the steps that could still apply would fit.
func (r *rehearsal) Needless(known scripting.Facts) bool {
	steps, _ := r.script.Scene(r.scene)
	return r.work > mostRehearsed || r.atMost(steps, known) <= SamplesIn(longestScene-nightLeadIn)
}

func (r *rehearsal) Try(f scripting.Facts) error {
	_, err := compile(r.script, Moment{Scene: r.scene}, r.style, r.voice, f)
	return err
}

// atMost is no less than the steps can take, whatever the open facts turn out to be.
func (r *rehearsal) atMost(steps []scripting.Step, known scripting.Facts) Samples {
	var length Samples
	gap := SamplesIn(max(swell, r.style.Pace.stretch(breath)))
	for _, st := range steps {
		r.work++
		absent := st.Verb == scripting.VerbRole && known.RuledOut(st.Role())
		if absent || !st.CouldApply(known) {
			continue
		}
		switch st.Verb {
		case scripting.VerbSay, scripting.VerbWake, scripting.VerbSleep:
			takes, _ := r.voice.Takes(st.Name) // longestTakes never fails
			length += gap + takes[0].Length
		case scripting.VerbRemark:
			length += r.atMost(r.script.Remarks(st.Name), known)
		case scripting.VerbAct:
			length += gap + SamplesIn(r.style.timeToAct(st))
		case scripting.VerbPause:
			length += gap + SamplesIn(r.style.pause(st))
		case scripting.VerbSound:
			sound, _ := r.voice.SoundLength(st.Name)
			length += gap + sound
		default:
			length += r.atMost(r.script.Inside(st), known)
		}
	}
	return length
}

// longestTakes gives each line only its longest take. A broken clip is somebody else's to report.
type longestTakes struct {
	voice Voice
	lines map[string][]Take
}

func (v longestTakes) Takes(line string) ([]Take, error) {
	if v.lines[line] == nil {
		takes, _ := v.voice.Takes(line)
		longest := Take{}
		for _, t := range takes {
			longest.Length = max(longest.Length, t.Length)
		}
		v.lines[line] = []Take{longest}
	}
	return v.lines[line], nil
}

func (v longestTakes) SoundLength(sound string) (Samples, error) {
	length, _ := v.voice.SoundLength(sound)
	return length, nil
}
