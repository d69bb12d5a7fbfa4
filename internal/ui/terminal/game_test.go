package terminal

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

type driver struct {
	*testing.T
	*model
}

func open(t *testing.T, names ...string) driver {
	t.Helper()
	h := fixture.Host(t, fixture.New(t, settings.Prompter), host.Options{Names: names})
	return driver{t, newModel(h)}
}

func (d driver) text() string { return ansi.Strip(d.View().Content) }

// keys presses keys, and checks after each that the screen fits at several sizes.
func (d driver) keys(keys string) {
	d.Helper()
	named := map[string]rune{
		"enter": tea.KeyEnter,
		"up":    tea.KeyUp,
		"down":  tea.KeyDown,
		"right": tea.KeyRight,
		"esc":   tea.KeyEscape,
	}
	for key := range strings.FieldsSeq(keys) {
		msg := tea.KeyPressMsg{Code: named[key]}
		if msg.Code == 0 {
			msg = tea.KeyPressMsg{Code: rune(key[0]), Text: key}
		}
		for d.Update(msg); d.waiting != nil; { // a slow disk
			d.Update(tickMsg{})
		}
		for _, size := range [][2]int{{1, 1}, {20, 6}, {44, 16}, {200, 60}, {80, 24}} {
			d.Update(tea.WindowSizeMsg{Width: size[0], Height: size[1]})
			lines := strings.Split(d.text(), "\n")
			for _, line := range lines {
				if len(lines) > size[1] || ansi.StringWidth(line) > max(size[0], 2) {
					d.Fatalf("after %s, this does not fit %v:\n%s", key, size, d.text())
				}
			}
		}
		if !d.showRoles && d.frame.Game != nil && d.frame.Question.Rows == nil && d.frame.Question.Parts.Glance == nil {
			d.sees("Face down", fmt.Sprint(len(d.frame.Game.Players), " "), "quit")
		}
	}
}

func (d driver) sees(texts ...string) {
	d.Helper()
	for _, text := range texts {
		if !strings.Contains(d.text(), text) {
			d.Fatalf("no %q in\n%s", text, d.text())
		}
	}
}

func TestTwoRoundsWithTenLongNames(t *testing.T) {
	testkit.TooHeavyToRace(t)
	var names []string
	for i := range 10 {
		names = append(
			names,
			fmt.Sprint([]string{"Maximiliana Featherstonehaugh-Cholmondeley ", "山田太郎左衛門尉景元之助三郎左衛門尉景元"}[i%2], i),
		)
	}
	d := open(t, names...)
	d.keys("enter")
	d.sees("go to dawn", "start again", "pause", "read: ")
	d.keys("d y") // stands in for the night's end
	d.keys("2 w 3 7 4")
	d.sees("Ready for night 2?", "Hotel Guest", "Thief")
	d.keys("enter d y enter enter")
	d.sees("Who has the skull?")
	d.keys("down down right enter w f 1 1 4 5 enter s 6 7 8 enter 4 0")
	d.sees("The vote is split", "▮▮▮")
	d.keys("1 0")
	d.sees("0 is banished", "That is the vote")
	d.keys("enter 1")
	d.sees("The guests win", "show your card")
	d.keys("u ?")
	d.sees("If banished: Takes one player along")
}

func TestSecretsStayHiddenUntilAskedFor(t *testing.T) {
	d := open(t)
	d.keys("n")
	d.Update(tea.PasteMsg{Content: "Ann\nBob\r\nCat\nDan\n"})
	d.keys("enter enter e 1 3 5 5 enter s 2 3 d y")
	if strings.Contains(d.text(), "(") {
		t.Fatalf("a secret is showing:\n%s", d.text())
	}
	d.keys("v")
	d.sees("(Killer)")
	d.keys("4 w 3")
	d.sees("› 3 Thief ✓")
	d.keys("m n 1 x enter")
	d.sees("Annx")
}

func TestJustTheNightNeedsOnlyANumber(t *testing.T) {
	d := open(t)
	d.keys("6")
	d.sees("Find these 9 cards: Killer,", "1. Keep the Killer aside", "Thief: May swap", "Does your box agree?")
	d.keys("enter d y")
	d.sees("The discussion", "█▀█ ▄ █▀█", "5 alive")
	d.keys("m t 4 esc")
	d.sees("Ready for night 2?", "Detective, Gang Leader, Private", "THIEF")
	d.keys("enter d y c b 5")
	d.sees("THE GANG LEADER WINS")
	d.keys("enter")
	d.sees("Day 2: Somebody (Gang Leader) was banished.", "Rematch")
}

func TestATurnShowsItsRoleAndItsCueByTouch(t *testing.T) {
	h := fixture.Host(t, fixture.New(t, settings.Prompter), host.Options{})
	fixture.Do(h, "set touch-cues yes;nights 6;night")
	d := driver{t, newModel(h)}
	start := d.frame
	secondTurn := start.Touches[2].At.Duration()
	d.frame = start.After(secondTurn + time.Second)
	d.sees("Tap the shoulder 2 times (Defense Lawyer: eyes open)")
	d.frame = start.After(start.Touches[3].At.Duration() - time.Second)
	d.sees("DEFENSE LAWYER", "Sees who the Killer is", "▮·")
}

func TestAThreeGameEvening(t *testing.T) {
	d := open(t)
	d.keys("n")
	d.Update(tea.PasteMsg{Content: "Ann, Bob, Cat, Dan, Eve and Fay."})
	d.keys("enter enter enter d y 2 1 3 4 3")
	d.sees("Ann · “Detective”", "Detective: claimed by 2, with 1 face down.", "3 lie in the centre")
	d.keys("w 3 1")
	d.sees("THE GUESTS WIN")
	d.keys("enter")
	d.sees("The guests win", "Who had the Defense Lawyer?")
	d.keys("4 n")
	d.sees("Winners: Ann, Bob, Eve and Fay.")
	d.keys("enter")
	d.sees("Day 1: Cat (Killer) was banished.")
	d.keys("enter p G u s enter")
	d.sees("Add to the cards: Hotel Guest.", "7. Gus")
	d.keys("up enter down enter enter")
	d.sees("5. Gus")
	d.keys("down down down down enter enter d y 1 m g 2 7 w 5 5 n")
	d.sees("Winners: Gus.", "Rematch without Bob", "Gus\u00a01/1")
	d.keys("r")
	d.sees("Take out: Hotel Guest.", "Deal as before.")
	d.keys("enter d y n w 1 1 enter d enter e")
	d.sees("Good night", "Ann\u00a01/3", "For being thrown out on purpose: Gus.")
}

func TestTheFirstRunsNoLeadsToTheSheet(t *testing.T) {
	d := driver{t, newModel(fixture.Host(t, fixture.New(t, settings.Prompter), host.Options{Welcoming: true}))}
	d.sees("Thief: May swap")
	d.keys("c down down down down enter right right")
	d.sees("Gang Leader", "● every night")
	d.keys("esc down down down down right enter enter")
	d.keys("p")
	d.sees("gang-leader=call,detective")
	d.keys("esc c")
	d.sees("Use this sheet?", "Killer: Is only called")
	d.keys("y esc 6")
	d.sees("Ready for night 1?")
}

func TestTheScreensFollowTheNarratorsLanguage(t *testing.T) {
	h := fixture.Host(
		t,
		fixture.New(t, settings.Prompter),
		host.Options{Flags: fixture.Typed{settings.Pack: "mayordomo"}.Choices()},
	)
	d := driver{t, newModel(h)}
	d.keys("n")
	d.Update(tea.PasteMsg{Content: "Ana, Luis, Eva e Inés"})
	d.keys("enter ana enter")
	d.sees("4. Inés", "hay dos jugadores con el nombre")
	fixture.Do(h, "new Ana Luis Eva Inés;night;dawn;murder Luis")
	d.refresh()
	d.sees("Ronda 1 · Día", "El debate", "Boca abajo: Asesino", "deshacer", "víctima")
	fixture.Do(h, "set language en")
	d.refresh()
	d.sees("The discussion", "Face down: Asesino")
}
