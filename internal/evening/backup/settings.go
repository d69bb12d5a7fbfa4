package backup

import (
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/problem"
	"deceivers/internal/yamlfile"
)

// restoreSettings takes those that were never chosen here. A setting has no date, so one that was stays.
func (r *restorer) restoreSettings() {
	if r.files[configFile] == nil {
		return
	}
	data, err := r.read(configFile, yamlfile.MaxBytes)
	if r.failed(err) {
		return
	}
	brought, err := settings.ParseConfig(configFile, data)
	if r.failed(err) {
		return
	}
	here, err := r.Config.Load()
	if r.failed(err) {
		return
	}
	brought = r.usable(brought.Portable())
	taken := brought.Without(here.Names()...)
	if slices.ContainsFunc(here.Names(), settings.Name.OfSheet) { // half of each sheet would be nobody's
		taken = taken.Without(slices.DeleteFunc(taken.Names(), isNotOfSheet)...)
	}
	left := brought.Without(taken.Names()...)
	differing := len(left.Changing(here.Settings()).Names())
	r.report.Newer.Settings = differing
	r.report.Known.Settings = len(left.Names()) - differing
	if !taken.IsZero() && !r.failed(r.Config.Remember(taken)) {
		r.report.Came.Settings = len(taken.Names())
	}
}

func isNotOfSheet(name settings.Name) bool { return !name.OfSheet() }

// usable leaves out a narrator or a script that this device does not have.
func (r *restorer) usable(brought settings.Choices) settings.Choices {
	chosen := brought.Settings()
	if brought.Has(settings.Pack) {
		if _, err := r.Locate(chosen.Pack); err != nil {
			r.failed(problem.Wrapf("the backup's choice of narrator was not taken: %w", err))
			brought = brought.Without(settings.Pack)
		}
	}
	if brought.Has(settings.Script) {
		if _, err := r.Store.Stat(chosen.Script); err != nil {
			r.failed(
				problem.NotFound.Errorf("the backup's choice of script was not taken: %s is not here", chosen.Script),
			)
			brought = brought.Without(settings.Script)
		}
	}
	return brought
}
