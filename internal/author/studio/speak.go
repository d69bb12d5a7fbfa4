package studio

import (
	"math"
	"slices"
	"time"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/narrator"
)

// A speaking is the voicing of a draft, one take for each tap that the page sends. So each is saved as it
// is made, and the work stops when the page does. Any other tap ends it.
type speaking struct {
	draft *openDraft // as it was at the start
	voice pack.Voice
	takes []pack.Take
	night int // how many of those it takes to play
	done  int
	kept  int           // how many games have yet to get
	spent time.Duration // on those after the first, which loads the model
}

func (s *speaking) isDone() bool { return s.done == len(s.takes) }

// nightLines are those that the table cannot play without.
func (j *job) nightLines() []string {
	if j.studio.Table == nil {
		return j.draft.script().LinesOfNights(narrator.Full, nil)
	}
	return j.studio.Table.Snapshot().Stage.NightLinesOf(j.draft.Pack, j.draft.script())
}

// unspokenNight has the first take of each of those that has no sound in any.
func (j *job) unspokenNight() []pack.Take {
	needed := j.nightLines()
	for _, t := range j.draft.Pack.AllTakes() {
		if t.Clip != nil && !t.IsUnspoken() {
			needed = slices.DeleteFunc(needed, func(line string) bool { return line == t.Line })
		}
	}
	return slices.DeleteFunc(j.draft.Pack.Unspoken(), func(t pack.Take) bool {
		isNeeded := slices.Contains(needed, t.Line)
		needed = slices.DeleteFunc(needed, func(line string) bool { return line == t.Line })
		return !isNeeded
	})
}

// inOrderOfNeed sorts takes as a first game comes to them. Variety comes last.
func (j *job) inOrderOfNeed(takes []pack.Take) []pack.Take {
	script := j.draft.script()
	remarks := script.RemarkLines()
	unheard := script.FallbackLines()
	day := slices.DeleteFunc(script.DayLines(), func(line string) bool {
		return slices.Contains(remarks, line) || slices.Contains(unheard, line) && j.draft.Pack.InheritsExtras()
	})
	stages := [][]string{j.nightLines(), day, script.LinesOfNights(narrator.Brief, nil), script.NightLines()}
	need := func(t pack.Take) int {
		stage := slices.IndexFunc(stages, func(lines []string) bool { return slices.Contains(lines, t.Line) })
		switch {
		case t.Number > 1:
			return len(stages) + 1
		case stage < 0:
			return len(stages)
		}
		return stage
	}
	return slices.SortedStableFunc(slices.Values(takes), func(a, b pack.Take) int { return need(a) - need(b) })
}

// due lists the takes to speak, as they are needed. On a role's screen, they are only its own.
func (j *job) due() (takes []pack.Take) {
	p := j.draft.Pack
	var wants speech.Wants
	if v, err := j.draft.voice(); err == nil && speech.IsAskedFor(p, v) {
		wants = speech.Wants{Voice: v.String(), Inherited: v.String() != p.InheritedVoice().String()}
	}
	takes = speech.Due(p, wants)
	if j.place.Screen == RoleScreen {
		own := j.turnTakes(j.place.Role)
		takes = slices.DeleteFunc(takes, func(t pack.Take) bool { return !slices.Contains(own, t) })
	}
	return j.inOrderOfNeed(takes)
}

// speakingAll is the button for that, if there is anything to speak.
func (j *job) speakingAll() []Choice {
	count := len(j.due())
	if count == 0 || j.studio.Speech == nil {
		return nil
	}
	label := phrase.Count("Speak it for me: %d line", "Speak it for me: %d lines", count)
	return []Choice{choice(label, Speak, j.place).asPrimary().speaking()}
}

func (j *job) startSpeaking() (Reply, error) {
	if err := j.beginSpeaking(); err != nil {
		return Reply{}, err
	}
	return j.afterTake()
}

func (j *job) beginSpeaking() error {
	v, err := j.draft.voice()
	if err != nil {
		return err
	}
	s := &speaking{draft: j.draft, voice: v, takes: j.due()}
	needed := j.nightLines()
	var texts []string
	for i, t := range s.takes {
		texts = append(texts, j.draft.Pack.SayAs.In(t.Words))
		if t.Number == 1 && slices.Contains(needed, t.Line) {
			s.night = i + 1
		}
	}
	j.studio.Speech.Expect(j.ctx, v, texts)
	j.studio.speaking = s
	return nil
}

func (j *job) speakNext() (Reply, error) {
	s := j.studio.speaking
	if s == nil || s.isDone() || s.draft.name != j.place.Draft { // a game's page may have gone on with it
		return j.look()
	}
	j.draft = s.draft
	j.studio.shown = nil
	take := s.takes[s.done]
	start := time.Now()
	if err := speech.Record(j.ctx, j.studio.Speech, s.draft.Folder, take, s.voice); err != nil {
		j.studio.speaking = nil
		mend := choice(say("Go to that line"), Look, j.takePlace(take))
		j.told = []Notice{{Text: say("“%s” could not be spoken: %v", take.Words, err), Problem: true, Mend: &mend}}
		return j.look()
	}
	if s.done > 0 {
		s.spent += time.Since(start)
	}
	s.done++
	return j.afterTake()
}

// afterTake asks the page for the next, or else goes back. The place stays where the speaking began, so a reload does not go on.
func (j *job) afterTake() (Reply, error) {
	s := j.studio.speaking
	if s.isDone() {
		j.studio.speaking = nil
		j.tell(phrase.Count("%d line has been spoken.", "%d lines have been spoken.", s.done))
		if err := edit.Sweep(func() (*edit.Folder, error) { return j.studio.Open(s.draft.name) }); err != nil {
			return Reply{}, err
		}
		if j.place.Screen == RoleScreen && j.canPlayTurn() {
			j.then = new(j.listenToTurn())
		}
		return j.look()
	}
	j.then = new(choice(phrase.Phrase{}, SpeakNext, j.place).speaking())
	q := Question{
		ID:     SpeakScreen,
		Text:   say("Speaking line %d of %d", s.done+1, len(s.takes)),
		Detail: []phrase.Phrase{s.timeLeft()},
		Parts: Parts{
			Language: s.draft.Pack.Language,
			Reading:  []string{shownWords(s.takes[s.done])},
			Progress: &Progress{Done: s.done, Of: len(s.takes)},
		},
	}
	switch {
	case j.studio.Table == nil, j.place.Screen == RoleScreen:
	case s.done < s.night:
		q.explain(say("It can be played after line %d.", s.night))
	default:
		q.explain(say("It can be played already. " +
			"The rest is then spoken while nothing plays, and is shown as captions until then."))
		q.offer(choice(say("Play with it now"), Play, j.place).with(atOnce).asPrimary())
	}
	return j.frame(q), nil
}

func (s *speaking) timeLeft() phrase.Phrase {
	if s.done < 2 {
		return say("Each line is saved as it is spoken. Keep this page open.")
	}
	length := func(takes []pack.Take) (seconds float64) {
		for _, t := range takes {
			seconds += pack.SpeakingTime(t.Words).Seconds()
		}
		return seconds
	}
	minutes := int(math.Round(s.spent.Minutes() * length(s.takes[s.done:]) / length(s.takes[1:s.done])))
	if minutes == 0 {
		return say("Less than a minute is left. Keep this page open.")
	}
	return phrase.Count(
		"About %d minute is left. Keep this page open.",
		"About %d minutes are left. Keep this page open.",
		minutes,
	)
}

func (j *job) speakingTake() Choice {
	return choice(say("Speak it for me"), SpeakTake, j.place).speaking()
}

func (j *job) speakTake() error {
	take, err := j.draft.Take(j.place.Take)
	if err != nil {
		return err
	}
	v, err := j.draft.voice()
	if err != nil {
		return err
	}
	j.then = new(j.listenTo(take))
	return speech.Record(j.ctx, j.studio.Speech, j.draft.Folder, take, v)
}
