// Package onphone gives a phone its studio: drafts in the browser's storage, and the site's speech engine.
package onphone

import (
	"time"

	"deceivers/internal/author/speech"
	"deceivers/internal/author/studio"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/ui/phone"
)

// An App is a phone's, with its studio.
type App struct {
	*phone.App
	Studio *studio.Studio
}

// Start is [phone.Start], which first gives games any changes that a closed studio still owed them.
func Start(storage store.Store, site phone.Site, c phone.Catalogue) (*App, error) {
	var s *studio.Studio
	openStudio := func(kept phone.Kept) error {
		s = newStudio(kept, enginesOf(site, c))
		return postponed{kept.Notes}.update(s)
	}
	app, err := phone.Start(storage, site, c, openStudio)
	if err != nil {
		return nil, err
	}
	s.Table = app.Host
	return &App{App: app, Studio: s}, nil
}

func newStudio(kept phone.Kept, engines speech.Engines) *studio.Studio {
	d := newDrafts(kept)
	return &studio.Studio{
		Drafts:         d.names,
		Open:           d.folder,
		Forget:         d.forget,
		Start:          d.start,
		Folder:         phone.DraftsFolder,
		BuiltIn:        d.reader,
		Narrators:      kept.Narrators,
		Bin:            d.bin,
		Decode:         audio.Open,
		Rate:           audio.Rate / 2, // so that a whole pack fits a phone's limits
		LongestReading: 8 * time.Minute,
		Postpone:       postponed{kept.Notes}.note,
		Speech:         engines,
	}
}
