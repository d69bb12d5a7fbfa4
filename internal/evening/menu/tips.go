package menu

import (
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/narrator"
	"deceivers/rules"
)

// Tip says how to play a role, and what to claim.
func Tip(s *stage.Stage, role rules.Role) phrase.Phrase {
	claim := claimTip(s, role)
	if play := abilityTip(s, role); !play.IsZero() {
		return say("Tip: %s %s", play, claim)
	}
	return say("Tip: %s", claim)
}

// abilityTip follows the sheet. It is empty where only the table knows what the role does.
func abilityTip(s *stage.Stage, role rules.Role) phrase.Phrase {
	if s.Settings.Wording == narrator.Calls {
		return phrase.Phrase{}
	}
	killer := nameOf(s, rules.Killer)
	switch s.Sheet.Turn(role.ID).Ability {
	case "skull":
		return say("Give the skull to whoever is hardest to fool.")
	case "player-card", "player-or-centre", "skull-card":
		return say("Hear the others' claims before you tell what you saw.")
	case "centre-card", "two-centre-cards":
		return say("Listen for anybody who claims a card that you saw in the centre.")
	case "swap":
		return say("After a swap, play for your new card's side.")
	case "blind-swap":
		return say("After a swap, find out what that player had: it is your card now.")
	case "swap-others":
		return say("Hear their claims before you tell whose cards you swapped.")
	case "see-killer":
		if role.Side == rules.KillerSide {
			return say("Steer the vote away from the %s.", killer)
		}
		return say("You have seen the %s: make the others believe you.", killer)
	default:
		return phrase.Phrase{}
	}
}

func claimTip(s *stage.Stage, role rules.Role) phrase.Phrase {
	switch {
	case role.Banished == rules.SideWins:
		return say("Look guilty, but not eager. Claim a card that somebody else has claimed.")
	case role.Banished == rules.TakesOne:
		return say("Keep a suspect in mind. Claim your true card, and name them.")
	case role.ID == rules.Killer:
		return say("Claim the %s card, or one that nobody else claims.", nameOf(s, rules.Guest))
	case role.Side != rules.GuestSide:
		return say("Claim a card of the guests' side.")
	case role.ID == rules.Guest:
		return say("Claim your true card, and count the claims against the deck.")
	default:
		return say("Claim the card that you saw at dusk.")
	}
}
