package menu

import (
	"encoding/json"
	"reflect"

	"deceivers/internal/evening/host"
)

// A Step is a question that a choice has led to, with all that was entered on the way.
// It never changes. One may come back from the store, so it is checked when it is asked.
// One that holds somebody's work belongs in half_entered.go too.
type Step interface {
	ask(host.Snapshot) (Question, error)
}

// Ask returns a step's question, or [host.ErrStale] if the evening has no place for it now.
func Ask(s host.Snapshot, step Step) (Question, error) {
	q, err := step.ask(s)
	return q.keyed(), err
}

// steps has one of each type, for reading a Trail.
var steps = []Step{
	moreMenu{}, earlierVotes{}, eveningScore{}, guidePlayers{},
	sureOfDawn{}, sureOfAgain{}, sureToDeal{},
	settingsMenu{}, settingValues{}, scriptOptions{}, optionValues{}, outletChoice{},
	deckEditor{}, keepDeck{},
	roster{}, freshRoster{}, keepRoster{}, keepScore{},
	sheetEditor{}, roleTurn{}, nightText{}, sharedSheet{}, othersSheet{}, offeredSheet{},
	pastGames{}, pastEvening{}, bin{}, sureToEmpty{},
	dealing{}, firstSwapped{}, secondSwapped{}, pointing{}, claiming{},
	whoLeaves{}, leaversCard{}, lastCard{}, whoIsSpared{},
	whoIsMisnamed{}, newName{}, samePerson{}, whoseNote{}, noteText{},
	allNames{}, oneName{}, settling{}, brokenLines{},
	advancedSettings{}, touchCues{}, tickingOff{}, howShown{}, headCount{}, sureOfCount{}, largeTable{},
	regulars{}, regular{}, regularsName{}, joining{}, hiddenRegulars{},
	result{}, newTitle{}, sharedRegulars{}, spreadsheets{}, logging{},
}

// A Trail is the open steps, the current one last. It is JSON so that it can be kept over a restart.
type Trail []Step

type savedStep struct {
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
}

// MarshalJSON writes each step with the name of its type.
func (t Trail) MarshalJSON() ([]byte, error) {
	saved := []savedStep{}
	for _, step := range t {
		value, err := json.Marshal(step)
		if err != nil {
			return nil, err
		}
		saved = append(saved, savedStep{Type: reflect.TypeOf(step).Name(), Value: value})
	}
	return json.Marshal(saved)
}

// UnmarshalJSON stops at a step that it does not know, as one of another release may be.
func (t *Trail) UnmarshalJSON(data []byte) error {
	var saved []savedStep
	if err := json.Unmarshal(data, &saved); err != nil || saved == nil {
		return err
	}
	*t = Trail{}
	for _, s := range saved {
		step, known := s.read()
		if !known {
			break
		}
		*t = append(*t, step)
	}
	return nil
}

func (s savedStep) read() (Step, bool) {
	for _, example := range steps {
		if kind := reflect.TypeOf(example); kind.Name() == s.Type {
			step := reflect.New(kind)
			err := json.Unmarshal(s.Value, step.Interface())
			return step.Elem().Interface().(Step), err == nil
		}
	}
	return nil, false
}

// Outlasts reports whether the trail still means the same after a public entry. Only a swap does, which may be finished at dawn.
func (t Trail) Outlasts(now host.Snapshot) bool {
	_, swapping := t[0].(firstSwapped)
	_, due := now.SwapDue()
	return swapping && due
}
