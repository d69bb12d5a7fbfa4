package studio

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// A line's words are saved as they are typed. Where two pages have each given it words,
// the later ones become the line's, and the others are spare until the author chooses.

const spareWordsFile = ".studio/words.json"

// spareWords were written for a take, and are not its words.
type spareWords struct {
	Take  string `json:"take"`
	Words string `json:"words"`
}

func loadSpareWords(draft *edit.Folder) (all []spareWords, _ error) {
	data, err := draft.Read(spareWordsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil && json.Unmarshal(data, &all) != nil {
		err = problem.Damaged.Errorf("%s is damaged: mend it, or delete it", spareWordsFile)
	}
	return all, err
}

// setSpare adds some words to the spare ones, or takes them out.
func setSpare(draft *edit.Folder, spare spareWords, isSpare bool) error {
	all, err := loadSpareWords(draft)
	if err != nil || slices.Contains(all, spare) == isSpare {
		return err
	}
	all = slices.DeleteFunc(all, func(other spareWords) bool { return other == spare })
	if isSpare {
		all = append(all, spare)
	}
	if len(all) == 0 {
		return draft.Remove(spareWordsFile)
	}
	data, _ := json.Marshal(all) // it is only strings
	return draft.Write(spareWordsFile, data)
}

// keepTyped comes before any action, so that leaving a take's screen or recording it never loses its new words.
func (j *job) keepTyped() error {
	typed := j.tap.Typed
	if typed == nil || j.place.Draft == "" {
		return nil
	}
	draft, err := j.studio.Open(j.place.Draft)
	if err != nil {
		return err
	}
	j.tap.Text = typed.Words
	return j.keepWords(draft, *typed)
}

func (j *job) keepWords(draft *edit.Folder, typed Typed) error {
	spare := spareWords{Take: typed.Take, Words: words.Line(typed.Words)}
	take, err := draft.Take(typed.Take)
	if err != nil {
		return setSpare(draft, spare, true) // and the tap goes on, or there would be no way off its screen
	}
	if spare.Words == take.Words {
		return nil
	}
	j.studio.shown = nil
	isKnown := func(over string) bool { return words.Line(over) == take.Words }
	isUnseen := take.Own && len(typed.Over) > 0 && !slices.ContainsFunc(typed.Over, isKnown)
	if typed.Left {
		if isUnseen || draft.Reword(take, typed.Words) != nil { // no field has them, to mend them in
			return setSpare(draft, spare, true)
		}
		return nil
	}
	if isUnseen {
		if err := setSpare(draft, spareWords{Take: typed.Take, Words: take.Words}, true); err != nil {
			return err
		}
	}
	return draft.Reword(take, typed.Words)
}

func (j *job) reword() error {
	typed := Typed{Take: j.place.Take, Words: j.tap.Fields[takeWords], Over: []string{j.tap.Text}}
	return j.keepWords(j.draft.Folder, typed)
}

// spareChoice names the take itself, since its screen may be gone.
func (j *job) spareChoice(do Action, spare spareWords) Choice {
	c := choice(say("Forget those words"), do, j.place)
	if do == UseWords {
		c.Label = say("Use those words instead")
	}
	c.Tap.Line = spare.Take
	return c.with(spare.Words)
}

func (j *job) spareWordsRows(take pack.Take) (rows []Row) {
	all, _ := loadSpareWords(j.draft.Folder) // the pack's screen says what is wrong
	for _, spare := range all {
		if spare.Take == take.Name() && spare.Words != take.Words {
			rows = append(rows, Row{
				Label:   say("This line was also given other words: “%s”", spare.Words),
				Actions: []Choice{j.spareChoice(UseWords, spare), j.spareChoice(ForgetWords, spare)},
			})
		}
	}
	return rows
}

// aboutSpareWords is for the pack's screen.
func (j *job) aboutSpareWords() (notices []Notice) {
	all, err := loadSpareWords(j.draft.Folder)
	if err != nil {
		j.complain(err)
	}
	for _, spare := range all {
		take, err := j.draft.Take(spare.Take)
		switch {
		case err != nil:
			text := say("“%s” was typed for %s, which the narrator no longer has.", spare.Words, spare.Take)
			notices = append(notices, Notice{Text: text, Mend: new(j.spareChoice(ForgetWords, spare))})
		case spare.Words != take.Words:
			text := say("“%s” was also given other words: “%s”", take.Words, spare.Words)
			mend := choice(say("Go to that line"), Look, j.takePlace(take))
			notices = append(notices, Notice{Text: text, Mend: &mend})
		}
	}
	return notices
}

// useWords makes the take's present words spare in turn.
func (j *job) useWords() error {
	take, err := j.draft.Take(j.tap.Line)
	if err != nil {
		return err
	}
	if err := setSpare(j.draft.Folder, spareWords{Take: j.tap.Line, Words: take.Words}, true); err != nil {
		return err
	}
	if err := j.draft.Reword(take, j.tap.Value); err != nil {
		return err
	}
	return setSpare(j.draft.Folder, spareWords{Take: j.tap.Line, Words: j.tap.Value}, false)
}

func (j *job) forgetWords() error {
	return setSpare(j.draft.Folder, spareWords{Take: j.tap.Line, Words: j.tap.Value}, false)
}
