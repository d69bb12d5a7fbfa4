package studio_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/studio"
	"deceivers/internal/pack"
	"deceivers/internal/testkit"
)

func (p *page) withLines(lines string) {
	testkit.WriteFiles(p.t, p.dir, map[string]string{"pack.yaml": "format: 2\nname: Mine\nlines: {" + lines + "}\n"})
	p.look(studio.Place{Draft: "mine"})
}

func TestEachLineIsSavedAsItIsSpokenAndNothingGoesOnByItself(t *testing.T) {
	p := newPage(t)
	p.withLines("vote.ready: Arms up., killer.call: Up., thief.call: Down., dusk.out: Away.")
	p.tap("Speak it for me: 4 lines")
	p.send(p.frame.Question.Then.Tap, nil)
	next := p.frame.Question.Then.Tap
	p.send(next, nil)
	has(
		t,
		p.frame.Question.Text.String()+p.frame.Question.Detail[0].String(),
		"line 3 of 4",
		"Less than a minute is left",
	)

	p.look(p.frame.Place) // as after a reload
	p.isAt(studio.PackScreen)
	p.send(next, nil)
	same(t, "what was said", fmt.Sprint(p.engines.Said()), "[bm_george: Away. bm_george: Arms up.]")
	same(t, "the button", p.frame.Question.Choices[0].Label.String(), "Speak it for me: 2 lines")
	p.speakAll()
	has(t, p.says(), "2 lines have been spoken")
	same(t, "the first choice", p.frame.Question.Choices[0].Tap.Do, studio.HearNight)
}

func TestALineThatCannotBeSpokenOrPlayedIsLedTo(t *testing.T) {
	p := newPage(t)
	p.withLines("killer.call: Up., thief.wake: It is unspeakable.")
	p.speakAll()
	has(t, p.says(), "“It is unspeakable.” could not be spoken: it will not")
	for _, label := range []string{"Play with it", "Save the zip"} {
		p.look(studio.Place{Draft: "mine"})
		p.tap(label)
		has(t, p.says(), "no sound yet")
		p.send(p.frame.Told[0].Mend.Tap, nil)
		same(t, label, p.frame.Place.Take, "thief.wake")
	}
}

func TestAMistakeIsNeverShownAsYAML(t *testing.T) {
	p := newPage(t)
	p.openKillersCall()
	err := p.fill(map[string]string{"words": strings.Repeat("long ", 300)})
	same(t, "a typed one", fmt.Sprint(err), "more than 1000 characters: that is the limit for a line")
	testkit.WriteFiles(t, p.dir, map[string]string{"pack.yaml": "name: Mine\nvoise: x\n"})
	p.look(p.frame.Place)
	has(t, p.says(), "pack.yaml, line 2: ")
	same(t, "it has a caret", strings.Contains(p.says(), "^"), false)
}

func TestTypedWordsGoWithAnyTap(t *testing.T) {
	p := newPage(t)
	p.openKillersCall()
	record := p.frame.Question.Parts.Recorder.Tap
	record.Typed = &studio.Typed{Take: "killer.call", Words: "Up you get."}
	p.send(record, speech)
	same(
		t,
		"the take",
		p.frame.Question.Text.String()+p.frame.Question.Detail[0].String(),
		"Up you get.This line: recorded",
	)

	leave := p.frame.Question.Parts.Back.Tap
	leave.Typed = &studio.Typed{Take: "killer.call", Words: "Rise."}
	p.send(leave, nil)
	p.openKillersCall()
	p.tap("Speak it for me")
	same(t, "what was said", fmt.Sprint(p.engines.Said()), "[bm_george: Rise.]")
	p.tap("Bring back the take before")
	has(t, p.frame.Question.Detail[0].String(), "recorded with other words")
}

func TestANameIsSpokenAndGivenASpelling(t *testing.T) {
	p := newPage(t)
	p.tap("Players' names")
	testkit.Refused(t, p.fill(map[string]string{"names": "../Ann"}), "cannot be said as a name")
	testkit.Check(t, p.fill(map[string]string{"names": "Ann, Caoilfhionn and O'Zed"}))
	p.speakAll()
	same(t, "what was said", fmt.Sprint(p.engines.Said()), "[bm_george: Caoilfhionn, bm_george: O'Zed,]")

	p.tap("Caoilfhionn")
	testkit.Check(t, p.fill(map[string]string{"word": "Caoilfhionn", "spelling": "Keelin"}))
	p.send(p.frame.Question.Then.Tap, nil)
	same(t, "what was said", fmt.Sprint(p.engines.Said()), "[bm_george: Keelin,]")
	for _, name := range []string{"ann", "CAOILFHIONN", "O'Zed"} {
		_, found := p.pack().FindName(name)
		same(t, name, found, true)
	}

	p.tap("Players' names", "All lines", "The voice")
	p.tapAmong(p.frame.Question.Rows[len(p.frame.Question.Rows)-1].Actions, "Remove it")
	p.speakAll()
	same(t, "what was said", fmt.Sprint(p.engines.Said()), "[bm_george: Caoilfhionn,]")
	p.tap("All lines", "Players' names", "O'Zed", "Take this name off the list")
	_, found := p.pack().FindName("O'Zed")
	same(t, "it is still said", found, false)
	p.mend("Bring it back")
	_, found = p.pack().FindName("O'Zed")
	same(t, "it is said again", found && slices.Contains(p.pack().Players, "O'Zed"), true)
}

func TestAnotherVoiceSpeaksEveryLineOnce(t *testing.T) {
	testkit.TooHeavyToRace(t)
	p := newPage(t)
	p.withLines("killer.call: Up.")
	p.tap("The voice")
	p.tapAmong(p.frame.Question.Rows[6].Actions, "Listen")
	has(t, fmt.Sprint(p.engines.Said()), "af_heart: Killer, wake up")
	p.tapAmong(p.frame.Question.Rows[6].Actions, "Choose it")
	p.speakAll()
	spoken := p.pack()
	for _, id := range spoken.LineIDs() {
		isOther := func(take pack.Take) bool { return take.Voice() != "kokoro af_heart 1" }
		if slices.ContainsFunc(spoken.Spoken(id), isOther) {
			t.Errorf("%s is in another voice", id)
		}
	}
	p.engines.Said()
	p.tap("Choose it") // the narrator's own
	p.isAt(studio.SureToDropVoice)
	p.tap("Yes, remove it")
	p.speakAll()
	same(t, "what was said", fmt.Sprint(p.engines.Said()), "[bm_george: Up.]")
	same(t, "the clips", len(p.pack().Files.Recordings("clips")), 1)
}

func TestASiteWithNoEngineSaysSo(t *testing.T) {
	p := newPage(t)
	p.studio.Speech = nil
	p.withLines("killer.call: Up.")
	same(t, "the first choice", p.frame.Question.Choices[0].Tap.Do, studio.HearNight)
	p.tap("The voice")
	has(t, p.says(), "without the synthetic voices")
}

func TestRewordingAFurtherTakeKeepsTheFirst(t *testing.T) {
	p := newPage(t)
	p.withLines("")
	const line = "killer.wake"
	draft := testkit.Must(p.studio.Open("mine"))
	first := testkit.Must(draft.Take(line)).Words
	testkit.Check(t, draft.Reword(testkit.Must(draft.Take(line+".2")), "Up."))
	draft = testkit.Must(p.studio.Open("mine"))
	same(t, "the first", testkit.Must(draft.Take(line)).Words, first)
	same(t, "the second", testkit.Must(draft.Take(line+".2")).Words, "Up.")
}

func TestWordsTypedForALineThatHasGoneBlockNothing(t *testing.T) {
	p := newPage(t)
	p.openKillersCall()
	leave := p.frame.Question.Parts.Back.Tap
	leave.Typed = &studio.Typed{Take: "killer.call.9", Words: "Rise."}
	p.send(leave, nil)
	p.isAt(studio.PackScreen)
	has(t, p.says(), "“Rise.” was typed for killer.call.9")
	p.look(p.frame.Place)
	p.mend("Forget those words")
	same(t, "the notices", p.says(), "")
}
