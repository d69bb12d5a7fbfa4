package studio_test

import (
	"fmt"
	"strings"
	"testing"

	"deceivers/internal/author/studio"
	"deceivers/internal/pack"
	"deceivers/internal/testkit"
)

// typeWords sends what a page does as a key is pressed, or for a page that was closed.
func (p *page) typeWords(typed studio.Typed) {
	typed.Take = "killer.call"
	testkit.Must(
		p.another().try(studio.Tap{Do: studio.KeepTyped, Place: studio.Place{Draft: "mine"}, Typed: &typed}, nil),
	)
}

func TestTypedWordsAreInTheListAndSurviveARename(t *testing.T) {
	p := newPage(t)
	p.withLines("killer.call: 'Killer, up.'")
	p.tap("The roles")
	testkit.Check(t, p.fill(map[string]string{"role": "killer", "renamed": "Pirate"}))
	p.typeWords(studio.Typed{Words: "Killer, rise.", Over: []string{"Killer, up."}})

	list := p.another()
	list.tap("Back", "All lines")
	has(t, fmt.Sprint(list.frame.Question.Parts.Sections[0].Takes), "Killer, rise.")
	same(t, "the notices", list.says(), "")

	testkit.Check(t, p.fill(map[string]string{"killer.call": "Pirate, up."}))
	p.isAt(studio.RenameScreen)
	has(t, p.says(), "changed on another page")
	same(t, "the words", p.take("killer.call").Words, "Killer, rise.")
	p.send(p.frame.Question.Forms[0].Submit.Tap, nil)
	same(t, "the words", p.take("killer.call").Words, "Pirate, rise.")
}

func TestWordsFromTwoPagesAreBothKept(t *testing.T) {
	for name, c := range map[string]struct {
		write       func(p *page)
		want, spare string
	}{
		"typed": {
			write: func(p *page) { p.typeWords(studio.Typed{Words: "Ours.", Over: []string{"First."}}) },
			want:  "Ours.", spare: "Theirs.",
		},
		"saved": {
			write: func(p *page) { testkit.Check(t, p.fill(map[string]string{"words": "Ours."})) },
			want:  "Ours.", spare: "Theirs.",
		},
		"left by a closed page": {
			write: func(p *page) { p.typeWords(studio.Typed{Words: "Ours.", Over: []string{"First."}, Left: true}) },
			want:  "Theirs.", spare: "Ours.",
		},
	} {
		p := newPage(t)
		p.withLines("killer.call: First.")
		p.openKillersCall()
		p.typeWords(studio.Typed{Words: "Theirs.", Over: []string{"First."}})
		c.write(p)
		same(t, name, p.take("killer.call").Words, c.want)

		p.look(studio.Place{Draft: "mine"})
		has(t, p.says(), "also given other words: “"+c.spare)
		p.mend("Go to that line")
		p.tap("Use those words instead")
		same(t, name, p.take("killer.call").Words, c.spare)
		has(t, p.frame.Question.Rows[0].Label.String(), c.want)
		p.tap("Forget those words")
		same(t, name, len(p.frame.Question.Rows), 0)
	}
}

func TestARenameMovesNoRecordedTakeToAnotherNumber(t *testing.T) {
	p := newPage(t)
	p.withLines("")
	const second = "killer.wake.2"
	has(t, p.take(second).Words, "Killer")
	p.send(studio.Tap{Do: studio.Record, Place: studio.Place{Draft: "mine", Take: second}}, speech)
	said := p.take(second).Words
	p.look(studio.Place{Screen: studio.RolesScreen, Draft: "mine"})
	p.rename("killer", "Pirate")
	after := p.take(second)
	same(t, "the state", after.State, pack.Outdated)
	same(t, "the words", after.Words, strings.ReplaceAll(said, "Killer", "Pirate"))
}
