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

func TestAPhoneFindsAnAddedNarratorByAComputersPathToIt(t *testing.T) {
	site := sitetest.Built(t)
	app := testkit.Must(phone.Start(&store.Memory{}, asPublished{site}, sitetest.ManifestOf(site).Catalogue))
	t.Cleanup(func() { app.Host.Close() })
	zip := testkit.Must(os.ReadFile(sitetest.NarratorZip(t, "name: The Old Manor")))
	testkit.Must(app.AddPack("Manor.zip", zip, false))
	for _, path := range []string{"/home/ann/Manor.zip", `C:\Users\Ann\MANOR.ZIP`, "/tmp/The Old Manor/pack.yaml"} {
		testkit.Check(t, app.Choose("butler"))
		testkit.Check(t, app.Choose(path))
		if got := app.Host.Snapshot().Stage.Pack.Name; got != "The Old Manor" {
			t.Errorf("%s gives %s", path, got)
		}
	}
}
