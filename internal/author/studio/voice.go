package studio

import (
	"context"
	"slices"

	"deceivers/internal/author/speech"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/screen"
	"deceivers/internal/words"
)

// The fields of the form that gives a word a spelling.
const (
	spelledWord = "word"
	spelling    = "spelling"
)

// sampleLine is what a voice is chosen by.
const sampleLine = "killer.brief"

var errNoSpeech = problem.MissingTool.Errorf(
	"this site was put online without the synthetic voices: record the lines, or use the program on a computer",
)

func (s *Studio) voiceFor(p *pack.Pack) (pack.Voice, error) {
	if s.Speech == nil {
		return pack.Voice{}, errNoSpeech
	}
	return speech.Choose(context.Background(), s.Speech, p, pack.Voice{})
}

func (j *job) voiceQuestion() (Question, bool) {
	p := j.draft.Pack
	hint := say("These voices are synthetic. The narrator's own needs only your new words spoken. " +
		"Another has to speak every line, and leaves out the remarks and the story.")
	q := j.inside(VoiceScreen, say("The voice"), hint)
	now, err := j.draft.voice()
	if err != nil {
		q.Notices = []Notice{{Text: phrase.Of(err), Problem: true}}
		return q, true
	}
	q.Choices = j.speakingAll()
	if !j.studio.Speech.Has(j.ctx, speech.Kokoro) {
		q.Notices = []Notice{
			{Text: say("For better voices, and a choice of them, %s.", speech.HowToInstall(speech.Kokoro))},
		}
	}
	for _, o := range speech.Offers {
		if q.Notices == nil && o.Speaks(p.BareLanguage()) {
			q.Rows = append(q.Rows, j.voiceRow(o, now))
		}
	}
	for _, r := range p.SayAs {
		drop := choice(say("Remove it"), DropSpelling, j.place).with(r.Old)
		q.Rows = append(q.Rows, Row{Label: say("%s is said as %s", r.Old, r.New), Actions: []Choice{drop}})
	}
	q.Forms = []Form{j.spellingForm("")}
	return q, true
}

func (j *job) voiceRow(o speech.Offer, now pack.Voice) Row {
	label := say("%s, %s", o.Title(), o.About)
	use := choice(say("Choose it"), SetVoice, j.place).with(o.Name)
	if o.Name == j.draft.Pack.InheritedVoice().Name {
		label = say("%s, the narrator's own", o.Title())
	}
	use.Current = o.Name == now.Name
	return Row{Label: label, Actions: []Choice{choice(say("Listen"), HearVoice, j.place).with(o.Name).speaking(), use}}
}

func (j *job) sureToDropVoice() (Question, bool) {
	lines := len(j.draft.InOtherVoices())
	title := phrase.Count(
		"Remove the other voice, and the %d line that it has spoken?",
		"Remove the other voice, and the %d lines that it has spoken?",
		lines,
	)
	voices := j.at(VoiceScreen)
	yes := choice(say("Yes, remove it"), SetVoice, voices).with(j.draft.Pack.InheritedVoice().Name)
	yes = yes.of(j.otherVoices())
	return sureToRemove(SureToDropVoice, title, voices, yes), lines > 0
}

// otherVoices stands for the clips that going back to the narrator's own voice would delete.
func (j *job) otherVoices() string {
	var clips []byte
	for _, t := range j.draft.InOtherVoices() {
		clips = append(clips, t.Clip.Made.SHA256...)
	}
	return pack.Checksum(clips)
}

// tappedVoice keeps the inherited one's own speed.
func (j *job) tappedVoice() (pack.Voice, error) {
	if inherited := j.draft.Pack.InheritedVoice(); inherited.Name == j.tap.Value {
		return inherited, nil
	}
	i := slices.IndexFunc(speech.Offers, func(o speech.Offer) bool { return o.Name == j.tap.Value })
	if i < 0 {
		return pack.Voice{}, errCannot
	}
	return speech.Offers[i].Voice, nil
}

func (j *job) setVoice() error {
	v, err := j.tappedVoice()
	if err != nil {
		return err
	}
	dropsClips := v == j.draft.Pack.InheritedVoice() && len(j.draft.InOtherVoices()) > 0
	if dropsClips && j.tap.Of != j.otherVoices() {
		j.place = j.at(SureToDropVoice)
		return nil
	}
	return j.draft.SetVoice(v)
}

func (j *job) hearVoice() (Reply, error) {
	v, err := j.tappedVoice()
	if err != nil || j.studio.Speech == nil {
		return Reply{}, errCannot
	}
	sample, err := j.draft.Take(sampleLine)
	if err != nil {
		return Reply{}, err
	}
	said, err := speech.Say(j.ctx, j.studio.Speech, j.draft.Pack, v, sample.Words)
	return Reply{File: said.WAV(), Type: wavType}, err
}

// spellingForm speaks the take again, if it is on a take's screen.
func (j *job) spellingForm(word string) Form {
	return Form{
		Title: say("Does a word come out wrong?"),
		Fields: []screen.Field{
			{Name: spelledWord, Kind: screen.NameField, Label: say("The word"), Value: word},
			{Name: spelling, Kind: screen.NameField, Label: say("Spelled as it sounds, such as Neev for Niamh")},
		},
		Submit: choice(say("Say it that way"), SayAs, j.place),
	}
}

func (j *job) sayAs() error {
	if words.Line(j.tap.Fields[spelling]) == "" {
		return problem.BadInput.Errorf("type the word, and how it sounds")
	}
	if j.place.Screen == TakeScreen {
		j.then = new(j.speakingTake())
	}
	return j.draft.SayAs(j.tap.Fields[spelledWord], j.tap.Fields[spelling])
}

func (j *job) dropSpelling() error {
	for _, r := range j.draft.Pack.SayAs {
		if r.Old == j.tap.Value {
			back := choice(say("Bring it back"), SayAs, j.place)
			back.Tap.Fields = map[string]string{spelledWord: r.Old, spelling: r.New}
			j.told = append(j.told, Notice{Text: say("%s is no longer said as %s.", r.Old, r.New), Mend: &back})
			return j.draft.SayAs(r.Old, "")
		}
	}
	return errGone
}
