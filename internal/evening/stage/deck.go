package stage

import (
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/narrator"
	"deceivers/rules"
)

// Deck returns the custom deck, or without one, the printed deck for so many
// players. With a custom deck, players may be 0.
func Deck(roles rules.Roles, custom string, players int) (rules.Deck, error) {
	if custom == "" {
		return roles.PrintedDeck(players)
	}
	deck, err := roles.ParseDeck(custom)
	if err == nil && players != 0 {
		err = deck.Seats(players)
	}
	return deck, err
}

// OwnDeck returns the deck in the settings, which is nil when that is the printed one.
func (s *Stage) OwnDeck() (rules.Deck, error) {
	list := s.Settings.Get(settings.Deck)
	if list == settings.PrintedDeck {
		return nil, nil
	}
	deck, err := s.Roles.ParseDeck(list)
	if err != nil {
		return nil, err
	}
	return deck, nil
}

// Rehearse reports a scene that would be too long on some night with this deck.
func (s *Stage) Rehearse(deck rules.Deck, scenes ...string) error {
	return s.Script.Rehearse(deck, s.style(0), s.Pack, scenes...)
}

// LostTurns warns of each of the deck's roles that will not wake although it
// has, or had, a turn. Wakes lists those that had one when the game began.
func (s *Stage) LostTurns(deck rules.Deck, wakes []rules.RoleID) (warnings []phrase.Phrase) {
	for _, card := range deck {
		_, known := s.Pack.Roles.Get(card.ID)
		unplayed := narrator.Oversight{Role: card.ID}
		switch {
		case slices.Contains(s.turns, card.ID), known && s.HasSheet():
		case slices.Contains(s.oversights, unplayed):
			warnings = append(warnings, phrase.New(
				`The %s will not wake: nothing in the script plays that turn. Add a "- play:" of its scene to the night, or empty the scene.`,
				card.Name,
			))
		case slices.Contains(wakes, card.ID), !known && wakes == nil:
			warnings = append(warnings, phrase.New(
				"The %s will not wake: %s has no turn for that role. Go back to the narrator that the game began with.",
				card.Name,
				s.Pack.Name,
			))
		}
	}
	return warnings
}
