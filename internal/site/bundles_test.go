package site_test

import (
	"io"
	"testing"
	"testing/fstest"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/phone"
)

// asPublished is a browser that cannot unpack a bundle.
type asPublished struct{ fstest.MapFS }

func (s asPublished) Read(file string) ([]byte, error) { return s.ReadFile(file) }
func (asPublished) Keep([]string) error                { return nil }

func TestTheHostUnpacksBundlesWhereTheBrowserCannot(t *testing.T) {
	site := sitetest.Built(t)
	app := testkit.Must(phone.Start(&store.Memory{}, asPublished{site}, sitetest.ManifestOf(site).Catalogue))
	t.Cleanup(func() { app.Host.Close() })
	testkit.Must(app.Host.Do("new Ann Bob Cat Dan"))
	testkit.Must(app.Mix(app.Frame().Moderator.Night, io.Discard))
}
