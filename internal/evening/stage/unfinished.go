package stage

import (
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/narrator"
)

// An unfinished narrator shows a line that it cannot say. That will not do at night, when eyes are shut.

// plainWording is one that does for every night.
func (s *Stage) plainWording() narrator.Wording {
	if s.Settings.Wording == narrator.Calls {
		return narrator.Calls
	}
	return narrator.Full
}

// wording is the table's, once the narrator can say it.
func (s *Stage) wording() narrator.Wording {
	if s.Pack.MayBeUnfinished() && s.lacks(narrator.Brief) {
		return s.plainWording()
	}
	return s.Settings.Wording
}

func (s *Stage) lacks(wording narrator.Wording) bool {
	return slices.ContainsFunc(s.Script.LinesOfNights(wording, s.options()), s.Pack.IsCaption)
}

func (s *Stage) checkSpoken() error {
	if s.Pack.MayBeUnfinished() && s.lacks(s.plainWording()) {
		return problem.BadPack.Errorf("%s cannot say such a night yet: have the rest spoken in the studio", s.Pack.Name)
	}
	return nil
}

// NightLinesOf lists those that this table would need of another narrator, with its script, before it could play.
func (s *Stage) NightLinesOf(p *pack.Pack, script *scripting.Script) []string {
	lines := script.LinesOfNights(s.plainWording(), s.Settings.Options)
	other := Stage{Pack: p, written: script}
	sheet, _ := script.ParseSheet(other.playable(s.Settings.Turns)) // with none, it is the script's night
	if following, err := script.Following(sheet); err == nil {
		lines = append(lines, following.LinesOfNights(s.plainWording(), s.Settings.Options)...)
	}
	return lines
}
