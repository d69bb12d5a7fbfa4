package studio_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/ondisk"
	"deceivers/internal/author/split"
	"deceivers/internal/author/studio"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/screen"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// A page uses a studio as a browser does, by the choices of its frames.
type page struct {
	t       *testing.T
	studio  *studio.Studio
	dir     string // of the draft "mine"
	menus   string
	engines *fixture.Engines
	frame   studio.Frame
}

// newPage is at the pack's screen of a draft that has nothing of its own.
func newPage(t *testing.T) *page {
	installed := fixture.Library(t)
	drafts := ondisk.Drafts{Library: installed, Folder: t.TempDir()}
	environment := fixture.New(t, settings.Mute)
	environment.Packs = installed
	p := &page{t: t, dir: filepath.Join(drafts.Folder, "mine"), menus: "en", engines: &fixture.Engines{}}
	p.studio = &studio.Studio{
		Drafts:         drafts.Names,
		Open:           drafts.Open,
		Start:          drafts.Start,
		Folder:         drafts.Folder,
		BuiltIn:        drafts.Reader,
		Narrators:      installed,
		Bin:            installed.Bin,
		Table:          fixture.Host(t, environment, host.Options{}),
		Decode:         audio.Open,
		Rate:           audio.Rate,
		LongestReading: edit.LongestReading,
		Speech:         p.engines,
	}
	testkit.WriteFiles(t, p.dir, map[string]string{"pack.yaml": "name: Mine\n"})
	p.look(studio.Place{Draft: "mine"})
	return p
}

var speech = testkit.Tone(300, 1.5, 0.2).WAV()

// withCuts gives the draft a long recording with a matched, an unsure and a missing line, and opens its cuts.
func (p *page) withCuts() *page {
	cut := func(id string, start, end float64, doubt split.Doubt) split.Cut {
		words := testkit.Must(testkit.Must(p.studio.Open("mine")).Take(id)).Words
		return split.Cut{Line: split.Line{ID: id, Text: words}, Start: start, End: end, Doubt: doubt}
	}
	found := split.Result{
		Cuts: []split.Cut{
			cut("killer.call", 0.5, 1.5, ""),
			cut("killer.sleep", 2, 3, split.Unsure),
			cut("lawyer.call", 3, 3, split.NotFound),
		},
		Strays: []split.Cut{{Start: 4, End: 5}, {Start: 13.5, End: 14}},
	}
	testkit.WriteFiles(p.t, p.dir, map[string]string{
		".studio/cuts.json":   string(testkit.Must(json.Marshal(found))),
		".studio/reading.wav": string(testkit.Tone(400, 6, 0.2).WAV()),
	})
	p.look(studio.Place{Screen: studio.CutsScreen, Draft: "mine"})
	return p
}

// try sends a tap through JSON, and draws the frame if one comes.
func (p *page) try(tap studio.Tap, recording []byte) (studio.Reply, error) {
	var sent studio.Tap
	testkit.Check(p.t, json.Unmarshal(testkit.Must(json.Marshal(tap)), &sent))
	sent.Menus = p.menus
	sent.Leavable = true
	reply, err := p.studio.Do(p.t.Context(), sent, audio.Bytes(recording))
	if err == nil && reply.File == nil {
		p.frame = reply.Frame
	}
	return reply, err
}

func (p *page) send(tap studio.Tap, audio []byte) studio.Reply {
	p.t.Helper()
	reply, err := p.try(tap, audio)
	testkit.Check(p.t, err)
	return reply
}

func (p *page) look(place studio.Place) {
	p.send(studio.Tap{Tap: screen.Tap{Reopen: true}, Do: studio.Look, Place: place}, nil)
}

func (p *page) openKillersCall() {
	p.look(studio.Place{Screen: studio.TakeScreen, Draft: "mine", Take: "killer.call"})
}

func (p *page) record(audio []byte) { p.send(p.frame.Question.Parts.Recorder.Tap, audio) }

// tap chooses, for each label in turn, the first choice that has it.
func (p *page) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.tapAmong(choicesOf(p.frame.Question), label)
	}
}

func (p *page) tapAmong(choices []studio.Choice, label string) {
	p.t.Helper()
	i := slices.Index(labelsOf(choices), label)
	if i < 0 {
		p.t.Fatalf("%q is not among %q", label, labelsOf(choices))
	}
	p.send(choices[i].Tap, nil)
}

func (p *page) isAt(want studio.ID) {
	p.t.Helper()
	if p.frame.Question.ID != want || p.frame.Place.Screen != want {
		p.t.Fatalf("got %q at %+v, want %q", p.frame.Question.ID, p.frame.Place, want)
	}
}

// fill submits the form that has some fields.
func (p *page) fill(fields map[string]string) error {
	p.t.Helper()
	for _, form := range p.frame.Question.Forms {
		if slices.ContainsFunc(form.Fields, func(f screen.Field) bool { return fields[f.Name] != "" }) {
			tap := form.Submit.Tap
			tap.Fields = fields
			_, err := p.try(tap, nil)
			return err
		}
	}
	p.t.Fatalf("no form has %v", fields)
	return nil
}

// speakAll chooses the button that speaks whatever is due, and sends each tap that follows.
func (p *page) speakAll() {
	p.t.Helper()
	p.send(p.frame.Question.Choices[0].Tap, nil)
	for p.frame.Question.ID == studio.SpeakScreen {
		p.send(p.frame.Question.Then.Tap, nil)
	}
}

func (p *page) pack() *pack.Pack { return testkit.Must(p.studio.Open(p.frame.Place.Draft)).Pack }

// says is all the notices on the screen.
func (p *page) says() string {
	var all []string
	for _, notice := range slices.Concat(p.frame.Told, p.frame.Question.Notices) {
		all = append(all, notice.Text.String())
	}
	return strings.Join(all, " ")
}

func has(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

func labelsOf(choices []studio.Choice) (labels []string) {
	for _, c := range choices {
		labels = append(labels, c.Label.String())
	}
	return labels
}

// choicesOf lists a question's buttons, with only the first take of each section.
func choicesOf(q studio.Question) []studio.Choice {
	all := slices.Concat(q.Parts.Steps, q.Choices, q.Parts.Footer)
	for _, row := range q.Rows[:min(len(q.Rows), 3)] {
		all = append(all, row.Actions...)
	}
	for _, take := range q.Parts.Takes {
		all = append(all, take.Open)
	}
	for _, section := range q.Parts.Sections {
		all = append(all, section.Choices...)
		if len(section.Takes) > 0 {
			all = append(all, section.Takes[0].Open)
		}
	}
	for _, cut := range q.Parts.Cuts {
		all = append(all, cut.Choices...)
		for _, row := range cut.Rows {
			all = append(all, row.Actions...)
		}
	}
	for _, form := range q.Forms {
		all = append(all, filledIn(form))
	}
	return all
}

// filledIn has "Cook" typed into every field, and the first of every list picked.
func filledIn(form studio.Form) studio.Choice {
	submit := form.Submit
	submit.Tap.Fields = map[string]string{}
	for _, field := range form.Fields {
		submit.Tap.Fields[field.Name] = "Cook"
		if field.Kind == screen.OptionField {
			submit.Tap.Fields[field.Name] = field.Options[0].Value
		}
	}
	return submit
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// mend chooses the first button with some label among the notices.
func (p *page) mend(label string) {
	p.t.Helper()
	var choices []studio.Choice
	for _, notice := range slices.Concat(p.frame.Told, p.frame.Question.Notices) {
		if notice.Mend != nil {
			choices = append(choices, *notice.Mend)
		}
	}
	p.tapAmong(choices, label)
}

// another is a second page, at the same screen.
func (p *page) another() *page { return new(*p) }

// binned names what is in the bin.
func (p *page) binned() string {
	var names []string
	for _, thing := range testkit.Must(p.studio.Bin.List()) {
		names = append(names, thing.Name)
	}
	slices.Sort(names)
	return strings.Join(names, "; ")
}

// file is one of the draft's, or "".
func (p *page) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(p.dir, name))
	return string(data)
}

func (p *page) take(name string) pack.Take {
	return testkit.Must(testkit.Must(p.studio.Open("mine")).Take(name))
}
