package host

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"deceivers/internal/evening/settings"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// HowToDeal is the set-up, once the cards have been picked.
var HowToDeal = []string{
	"Keep the Killer aside. Shuffle the rest and lay 3 face down in the centre, next to the skull.",
	"Shuffle the Killer in with what is left, and deal everyone one card, face down.",
}

var guideSteps = []struct {
	scene, title, detail string
}{
	{"story", "The story", "One of you is the Killer. Each night somebody dies; each day the rest may banish a suspect."},
	{"sides", "Who wins", "The guests win by banishing the Killer. The Killer wins when two players are left. The Gang Leader wins by being banished."},
	{"pick-cards", "Find these cards", ""},
	{"lay-centre", "The centre", HowToDeal[0]},
	{"deal-cards", "The deal", HowToDeal[1]},
	{"practice", "A practice night", "Eyes open, and touch nothing. The noises of cards and furniture come from the narrator, to hide yours."},
}

func cardList(deck rules.Deck) string {
	var cards []string
	for _, stack := range deck {
		if stack.Copies > 1 {
			cards = append(cards, fmt.Sprintf("%s\u00a0×%d", stack.Name, stack.Copies))
		} else {
			cards = append(cards, stack.Name)
		}
	}
	return strings.Join(cards, ", ")
}

// setUp says which cards to pick, and how to deal them.
func setUp(deck rules.Deck) []string {
	return append([]string{"Cards: " + cardList(deck) + "."}, HowToDeal...)
}

func (h *Host) guideTo(typed string) error {
	step, err := strconv.Atoi(typed)
	switch {
	case !h.atStart():
		return errors.New("the guide belongs before a game's first night")
	case words.Fold(typed) == "done":
		h.guide = 0
		h.hush()
	case err != nil || step < 1 || step > len(guideSteps):
		return fmt.Errorf("the guide's steps run from 1 to %d", len(guideSteps))
	default:
		h.guide, h.welcome = step, ""
		h.narrate(narrator.Moment{Scene: guideSteps[step-1].scene})
	}
	return nil
}

func (h *Host) askGuide() Question {
	step := guideSteps[h.guide-1]
	q := Question{Text: fmt.Sprintf("%s (%d of %d)", step.title, h.guide, len(guideSteps)), Detail: []string{step.detail}}
	if step.detail == "" {
		q.Detail = []string{cardList(h.game.Table().Deck())}
	}
	done := Choice{Label: "We are ready", Command: "guide done", Primary: true}
	again := Choice{Label: "Say that again", Command: fmt.Sprint("guide ", h.guide), Key: "a"}
	q.Choices = []Choice{done, again}
	if h.guide < len(guideSteps) {
		q.Choices = []Choice{
			{Label: "Next: " + strings.ToLower(guideSteps[h.guide].title), Command: fmt.Sprint("guide ", h.guide+1), Primary: true},
			again,
			{Label: "Skip the rest", Command: done.Command, Key: "s"},
		}
	}
	if step.scene == "deal-cards" {
		q.Choices = append(q.Choices, h.dealChoice())
	}
	return q
}

// The first run's steps.
const (
	welcomeSound  = "sound"
	welcomeListen = "listen"
	welcomeSheet  = "sheet"
)

func (h *Host) welcomeTo(typed string) error {
	step, err := words.Choose("step", typed, []string{welcomeListen, welcomeSheet, "calls", "done"})
	if err != nil {
		return err
	}
	if h.nightPlaying() {
		return errors.New("not now: the night is playing")
	}
	switch step {
	case welcomeListen:
		h.narrate(narrator.Moment{Scene: "sound-check"})
	case welcomeSheet:
		h.hush()
	case "calls":
		step, err = "", h.change(settings.Settings{settings.Welcomed: "yes", settings.Wording: string(narrator.Calls)})
	default:
		step, err = "", h.change(settings.Settings{settings.Welcomed: "yes"})
	}
	if err == nil {
		h.welcome = step
	}
	return err
}

func (h *Host) askWelcome() Question {
	switch h.welcome {
	case welcomeSound:
		return Question{Text: "Welcome. First, a sound check", Detail: []string{"The far end of the table has to hear it with their eyes shut."}, Choices: []Choice{
			{Label: "Play the sound check", Command: "welcome listen", Primary: true},
			{Label: "Skip it", Command: "welcome sheet", Key: "s"},
		}}
	case welcomeListen:
		return Question{Text: "Could everyone hear that?", Detail: []string{"If not, turn the speaker up and try again."}, Choices: []Choice{
			{Label: "Yes", Command: "welcome sheet", Primary: true},
			{Label: "Play it again", Command: "welcome listen", Key: "a"},
			{Label: "Send the sound somewhere else", Command: "sound", Key: "s", More: true},
		}}
	}
	q := Question{Text: "Does our night match the character sheet in your box?", Choices: []Choice{
		{Label: "Yes, or we have no sheet", Command: "welcome done", Primary: true},
		{Label: "Nearly: change one of these", Command: "set options", More: true},
		{Label: "No: just call each role to take its turn", Command: "welcome calls"},
	}}
	q.Detail = []string{"The Killer places the skull, the Lawyer sees the Killer, the Detective looks at cards, the Thief may swap."}
	for _, o := range h.stage.Script.Options() {
		q.Detail = append(q.Detail, o.Ask+" "+o.Labels[h.option(o)]+".")
	}
	return q
}
