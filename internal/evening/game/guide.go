package game

// A GuideStep is how far the guide has got. It stays open through the game that it teaches.
type GuideStep int

// The steps. Their numbers are typed, and saved.
const (
	NoGuide GuideStep = iota
	GuideBox
	GuideAim
	GuideCards
	GuideCentre
	GuideDeal
	GuideNight
	GuideRehearsal // it is only offered
	GuideNewcomer  // stands alone, and no lesson follows it
)

func (step GuideStep) teaches() bool { return step != NoGuide && step != GuideNewcomer }

// SetGuideStep saves where the guide has got to.
func (g *Game) SetGuideStep(step GuideStep) error {
	if step == g.GuideStep {
		return nil
	}
	return g.record(record{Guide: &step})
}

// InFirstTaughtRound reports whether a table that is being taught has yet to hear how a whole day goes.
func (s State) InFirstTaughtRound() bool { return s.GuideStep.teaches() && s.Public().Round == 1 }

// LearningSides reports whether its first discussion waits until it has seen who wins.
func (s State) LearningSides() bool { return s.InFirstTaughtRound() && s.Discussing() && !s.talkBegun }
