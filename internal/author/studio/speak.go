package studio

import (
	"math"
	"time"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
)

// A speaking is the voicing of a draft, one take for each tap that the page sends. So each is saved as it
// is made, and the work stops when the page does. Any other tap ends it.
type speaking struct {
	draft *openDraft // as it was at the start
	voice pack.Voice
	takes []pack.Take
	done  int
	spent time.Duration // on those after the first, which loads the model
}

// due lists the takes to speak, the night's first.
func (j *job) due() (takes []pack.Take) {
	p := j.draft.Pack
	var wants speech.Wants
	if v, err := j.draft.voice(); err == nil && speech.IsAskedFor(p, v) {
		wants = speech.Wants{Voice: v.String(), Inherited: v.String() != p.InheritedVoice().String()}
	}
	due := map[string]bool{}
	for _, t := range speech.Due(p, wants) {
		due[t.Name()] = true
	}
	for _, t := range listedTakes(p) {
		if due[t.Name()] {
			takes = append(takes, t.Take)
		}
	}
	return takes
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
	v, err := j.draft.voice()
	if err != nil {
		return Reply{}, err
	}
	takes := j.due()
	var texts []string
	for _, t := range takes {
		texts = append(texts, j.draft.Pack.SayAs.In(t.Words))
	}
	j.studio.Speech.Expect(j.ctx, v, texts)
	j.studio.speaking = &speaking{draft: j.draft, voice: v, takes: takes}
	return j.afterTake()
}

func (j *job) speakNext() (Reply, error) {
	s := j.studio.speaking
	if s == nil || s.draft.name != j.place.Draft {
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
	if s.done == len(s.takes) {
		j.studio.speaking = nil
		j.tell(phrase.Count("%d line has been spoken.", "%d lines have been spoken.", s.done))
		if err := edit.Sweep(func() (*edit.Folder, error) { return j.studio.Open(s.draft.name) }); err != nil {
			return Reply{}, err
		}
		return j.look()
	}
	j.then = new(choice(phrase.Phrase{}, SpeakNext, j.place).speaking())
	return j.frame(Question{
		ID:     SpeakScreen,
		Text:   say("Speaking line %d of %d", s.done+1, len(s.takes)),
		Detail: []phrase.Phrase{s.timeLeft()},
		Parts: Parts{
			Language: s.draft.Pack.Language,
			Reading:  []string{shownWords(s.takes[s.done])},
			Progress: &Progress{Done: s.done, Of: len(s.takes)},
		},
	}), nil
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
