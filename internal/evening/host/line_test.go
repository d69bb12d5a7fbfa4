package host_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/session"
)

// randomChoice goes down the menus until it comes to a command, and reports whether it did.
func randomChoice(h *host.Host, dice *rand.Rand) (menu.Choice, bool) {
	const deepest = 8
	leavesOrIsSlow := func(c menu.Choice) bool {
		return c.Command == "lobby" || strings.HasPrefix(c.Command, "set pack") || strings.HasPrefix(c.Command, "sound")
	}
	offered := session.Moderator(h.Snapshot()).Offered()
	for range deepest {
		offered = slices.DeleteFunc(offered, leavesOrIsSlow)
		if len(offered) == 0 {
			break
		}
		c := offered[dice.IntN(len(offered))]
		if !c.Does.IsZero() || c.Step == nil {
			return c, !c.Does.IsZero()
		}
		q, _ := menu.Ask(h.Snapshot(), c.Step) // one that is refused offers nothing
		offered = q.Offered()
	}
	return menu.Choice{}, false
}

func TestAChoiceDoesWhatItsSpellingDoesWhenTyped(t *testing.T) {
	describe := func(h *host.Host, err error) string {
		now := h.Snapshot()
		f := session.Moderator(now)
		chosen := now.Stage.Settings.All().Texts()
		return fmt.Sprint(err, now.Game.Seq(), f.Status, f.Question.Text, f.Seats, now.Game.Timer.On(), chosen)
	}
	for seed, start := range []string{`new Ann "Bob B" Cat Dan Eve Fay`, "nights 6", "new A B C D", "nights 9"} {
		dice := rand.New(rand.NewPCG(uint64(seed), 1))
		tapped := newTable(t, settings.Mute).start()
		typed := newTable(t, settings.Mute).start()
		do(tapped, start)
		do(typed, start)
		for range 80 {
			c, found := randomChoice(tapped, dice)
			if !found {
				continue
			}
			_, tapErr := tapped.Run(c.Does)
			_, typeErr := typed.Do(c.Does.String())
			if got, want := describe(tapped, tapErr), describe(typed, typeErr); got != want {
				t.Fatalf("%s:\n got %s\nwant %s", c.Does, got, want)
			}
		}
		played := tapped.Snapshot()
		testkit.Must(tapped.Run(host.GoToLobby()))
		testkit.Check(t, tapped.Open(played.Game.Path))
		expect(t, fmt.Sprint(tapped.Snapshot().Public()), fmt.Sprint(played.Public()))
	}
}
