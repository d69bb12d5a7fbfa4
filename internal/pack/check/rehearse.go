package check

import (
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/narrator"
	"deceivers/rules"
)

// rehearse holds every scene to the limit of length, and compiles the first
// nights for every deck size, with the house roles in and out.
func rehearse(p *pack.Pack, script *narrator.Script) error {
	if err := script.Rehearse(nil, narrator.Style{}, p); err != nil {
		return err
	}
	houseRoles := p.Roles[len(rules.PrintedRoles()):min(len(p.Roles), rules.MostPlayers)] // no deck holds more
	for players := rules.FewestPrinted; players <= rules.MostPrinted; players++ {
		printed, err := p.Roles.PrintedDeck(players)
		if err != nil {
			return err
		}
		house := slices.Clone(printed)
		for _, role := range houseRoles {
			house = append(house, rules.Stack{Role: role, Copies: 1})
		}
		for _, deck := range []rules.Deck{printed, house} {
			for _, wording := range narrator.Wordings()[1:] {
				if err := rehearseNights(p, script, deck, wording); err != nil {
					return problem.BadPack.Errorf(
						"with %d players and the %s wording: %w", deck.Players(), wording, err)
				}
			}
		}
	}
	return nil
}

func rehearseNights(p *pack.Pack, script *narrator.Script, deck rules.Deck, wording narrator.Wording) error {
	for round := 1; round <= 2; round++ {
		moment := narrator.Moment{
			Scene: string(rules.Night),
			Table: rules.Public{Deck: deck, Round: round, Phase: rules.Night},
		}
		tl, err := script.Compile(moment, narrator.Style{Wording: wording}, forgiving{pack: p})
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(tl.Cues, func(c narrator.Cue) bool { return c.Kind == narrator.Say }) {
			return problem.BadPack.Errorf("a night has nothing to say: check the script's conditions")
		}
	}
	return nil
}

// forgiving passes over broken clips, which have been reported already.
type forgiving struct{ pack *pack.Pack }

func (f forgiving) Takes(id string) ([]narrator.Take, error) {
	if takes, err := f.pack.Takes(id); err == nil && takes != nil {
		return takes, nil
	}
	return []narrator.Take{{}}, nil
}

func (f forgiving) SoundLength(name string) (narrator.Samples, error) {
	length, _ := f.pack.SoundLength(name)
	return length, nil
}
