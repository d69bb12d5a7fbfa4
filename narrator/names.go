package narrator

import "deceivers/internal/scripting"

// A namingVoice is a Voice that can say some players' names. With any other, lines without a name are used.
type namingVoice interface {
	Voice
	// Name returns a recording of the name, and an id for its cue. It is false for one that cannot be said.
	Name(player string) (id string, take Take, found bool)
}

// name says one name, or several as a list. It says none unless it can say all, or the step asks only for some.
func (c *compiler) name(st scripting.Step) error {
	if st.Name == scripting.NameOfCard {
		return c.nameCard(st)
	}
	players := c.moment.whose(st.Name)
	cues := nameCues(c.voice, players)
	c.noteUnsaid(players, len(cues))
	if len(cues) == 0 || c.moment.EyesShut || len(cues) < len(players) && !st.Some {
		return c.doWithout(st)
	}
	for i, cue := range cues {
		if i > 0 && i == len(cues)-1 && st.And != "" {
			c.joinGap = beat
			if err := c.say(scripting.Step{Name: st.And, Optional: true}, ""); err != nil {
				return err
			}
		}
		if i > 0 {
			c.joinGap = beat
		}
		c.add(cue)
	}
	return nil
}

func (m Moment) whose(kind string) []string {
	switch {
	case kind == scripting.NameOfPlayer:
		return m.Players
	case kind == scripting.NameOfWinners:
		return m.Winners
	case m.Victim != "":
		return []string{m.Victim}
	}
	return nil
}

func nameCues(v Voice, players []string) (cues []Cue) {
	voice, canName := v.(namingVoice)
	if !canName {
		return nil
	}
	for _, player := range players {
		if id, take, found := voice.Name(player); found {
			cues = append(cues, Cue{Kind: Say, ID: id, Take: 1, Player: player, Text: take.Text, Length: take.Length})
		}
	}
	return cues
}

func (c *compiler) nameCard(st scripting.Step) error {
	st.Name = scripting.NameLine(c.moment.Card)
	if takes, _ := c.voice.Takes(st.Name); len(takes) == 0 {
		return c.doWithout(st)
	}
	return c.say(st, "")
}
