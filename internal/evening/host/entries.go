package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/rules"
)

var errNoGame = problem.NotNow.Errorf("no game has begun: start one with new and the players' names")

// enter puts a command in the game, then narrates what it did.
func (e *evening) enter(command string) (result, error) {
	if e.game == nil {
		return result{}, errNoGame
	}
	out, err := e.game.Enter(command, game.Context{
		Roles:     e.stage.Roles,
		MostSwaps: len(e.snapshot().swappers()),
		And:       e.stage.Menus().And,
	})
	if err != nil {
		return result{}, err
	}
	e.noticeSecret(out.Warning)
	if out.Verb == game.Swap || out.Verb == game.Murder {
		e.noticeSecret(e.game.Doubt(e.snapshot().night()))
	}
	if out.Secret {
		return result{text: string(out.Verb), told: out.Told, audience: Moderator}, nil
	}
	if e.interruptedBy(out) {
		e.announce(out)
	}
	r := result{text: out.Text, told: out.Told}
	if out.Verb == game.Vote {
		id, _ := sceneAfter(out)
		r.text += " (" + string(id) + ")"
	}
	return r, nil
}

// interruptedBy is false for an entry that the narration carries on through.
func (e *evening) interruptedBy(out game.Outcome) bool {
	switch out.Verb {
	case game.Rename, game.Shown, game.Centre:
		return false
	case game.Reveal:
		return out.Before.Phase != rules.Over
	case game.Leave:
		slippedAway := e.activity == EyesShut && e.game.Public().Phase == rules.Night
		return out.Move != nil && !slippedAway
	default:
		return true
	}
}

// announce plays an entry's scene, and begins or ends the discussion.
func (e *evening) announce(out game.Outcome) {
	e.awaitEntry()
	id, card := sceneAfter(out)
	moment := e.moment(id)
	moment.Card = card
	if id == "" || !e.narrate(moment) {
		e.updateDiscussion() // first, or its music would start up for an instant
		e.outputs.current().Stop()
	}
	if limit := e.stage.Settings.Timer; limit > 0 && out.NewDay {
		if err := e.game.SetTimer(game.Running(limit)); err != nil {
			e.notice(AboutFile, say("the timer has not started: %v", err))
		}
	}
	e.updateDiscussion()
}

// sceneAfter returns the scene that answers an entry, or "", and the card that it is about.
func sceneAfter(out game.Outcome) (scene.ID, rules.RoleID) {
	switch m := out.Move.(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return scene.NoMurder, ""
		}
		return scene.Murder, ""
	case rules.Banish:
		return scene.Banished, ""
	case rules.Skip:
		return scene.Skipped, ""
	case rules.Split:
		return scene.Split, ""
	case rules.Spare:
		return scene.Spared, ""
	case rules.Take:
		return scene.Taken, ""
	case rules.Reveal:
		if out.Before.Phase == rules.Banishment {
			return scene.BanishedCard, m.Card
		}
		return scene.VictimCard, m.Card
	case rules.Leave:
		if out.Before.Phase != rules.Over {
			return scene.Left, m.Card
		}
	}
	return "", ""
}
