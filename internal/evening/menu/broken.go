package menu

import (
	"errors"

	"deceivers/internal/evening/host"
	"deceivers/internal/pack/check"
)

// brokenLines is asked when a narrator that was chosen cannot play as it is.
type brokenLines struct{ Narrator, Why string }

func mendBrokenLines(s host.Snapshot, narrator string) func(error) Step {
	return func(refusal error) Step {
		broken, isBroken := errors.AsType[*check.BrokenError](refusal)
		if !isBroken || !broken.Mendable {
			return nil
		}
		return brokenLines{Narrator: narrator, Why: s.Stage.Menus().Explain(broken)}
	}
}

func (b brokenLines) ask(host.Snapshot) (Question, error) {
	q := Question{ID: BrokenLines, Text: say("Some of that narrator's lines are broken")}
	q.explain(verbatim(b.Why))
	q.offer(do(say("Inherited lines for broken ones"), host.ChooseMended(b.Narrator)).then(Abandon).primary())
	return q, nil
}
