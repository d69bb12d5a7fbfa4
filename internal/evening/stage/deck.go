package stage

import (
	"cmp"
	"slices"
	"strings"

	"deceivers/internal/phrase"
	"deceivers/internal/scripting"
	"deceivers/rules"
)

// Deck returns the custom deck, or without one, the printed deck for so many
// players. With a custom deck, players may be 0.
func Deck(roles rules.Roles, custom string, players int) (rules.Deck, error) {
	if custom == "" {
		deck, err := roles.PrintedDeck(players)
		return deck.JoinedBy(roles), err
	}
	deck, err := roles.ParseDeck(custom)
	if err != nil || players == 0 {
		return deck, err
	}
	return deck, deck.Seats(players)
}

// OwnDeck returns the deck in the settings, which is nil when that is the printed one.
// Another narrator's house role gives its place to a Hotel Guest.
func (s *Stage) OwnDeck() (rules.Deck, error) {
	if s.Settings.Deck == "" {
		return nil, nil
	}
	stacks := strings.Split(s.Settings.Deck, ",")
	for i, stack := range stacks {
		if strings.TrimSpace(stack) != "" && s.isAnothersRole(stack, s.Settings.Deck) {
			_, copies, _ := strings.Cut(stack, "=")
			stacks[i] = string(rules.Guest) + "=" + cmp.Or(copies, "1")
		}
	}
	deck, err := s.Roles.ParseDeck(strings.Join(stacks, ","))
	if err != nil {
		return nil, err
	}
	return deck, nil
}

// LostTurns warns of each of the deck's roles that will not wake although it
// has, or had, a turn. Woke lists those that had one when the game began.
func (s *Stage) LostTurns(deck rules.Deck, woke []rules.RoleID) (warnings []phrase.Phrase) {
	for _, card := range deck {
		if warning := s.lostTurn(card.Role, woke); !warning.IsZero() {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

func (s *Stage) lostTurn(role rules.Role, woke []rules.RoleID) phrase.Phrase {
	_, known := s.Pack.Roles.Get(role.ID)
	switch {
	case s.NewTurns(rules.Deck{{Role: role, Copies: 1}}) != nil:
		return phrase.New("The %s will not wake until that turn is on your character sheet.", role.Name)
	case slices.Contains(s.turns, role.ID), known && s.HasSheet():
		return phrase.Phrase{}
	case slices.Contains(s.oversights, scripting.Oversight{Role: role.ID}):
		return phrase.New(
			`The %s will not wake: nothing in the script plays that turn. `+
				`Add a "- play:" of its scene to the night, or empty the scene.`,
			role.Name,
		)
	case slices.Contains(woke, role.ID), !known && woke == nil:
		return phrase.New("The %s will not wake: %s has no turn for that role.", role.Name, s.Pack.Name)
	default:
		return phrase.Phrase{}
	}
}
