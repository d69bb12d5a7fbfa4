//go:build slow

package site_test

import (
	"io"
	"os"
	"testing"
	"testing/fstest"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/phone"
)

// asPublished gives the site's files with no browser.
type asPublished struct{ fstest.MapFS }

func (s asPublished) Read(file string) ([]byte, error) { return s.ReadFile(file) }
func (asPublished) Has([]string) bool                  { return true }
func (asPublished) Keep([]string) error                { return nil }

func TestANightIsMixedFromThePublishedBundles(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	app := testkit.Must(phone.Start(&store.Memory{}, asPublished{site}, sitetest.ManifestOf(site).Catalogue))
	t.Cleanup(func() { app.Host.Close() })
	testkit.Must(app.Host.Do("new Ann Bob Cat Dan"))
	testkit.Must(app.Mix(app.Frame().Moderator.Night, io.Discard))
}

func TestAPhoneFindsAnAddedNarratorByAComputersPathToIt(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	storage := &store.Memory{}
	start := func() *phone.App {
		return testkit.Must(phone.Start(storage, asPublished{site}, sitetest.ManifestOf(site).Catalogue))
	}
	app := start()
	testkit.Must(
		app.AddPack("Manor.zip", testkit.Must(os.ReadFile(sitetest.NarratorZip(t, "name: The Old Manor")))),
	)
	app.Host.Close()
	for _, path := range []string{"/games/Manor.zip", `C:\Games\MANOR.ZIP`, "/games/The Old Manor/pack.yaml"} {
		testkit.Check(t, storage.Write("config.yaml", 0o600, []byte("pack: "+path)))
		app = start()
		if got := app.Host.Snapshot().Stage.Pack.Name; got != "The Old Manor" {
			t.Errorf("%s gives %s", path, got)
		}
		app.Host.Close()
	}
}
