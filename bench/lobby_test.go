//go:build linux && slow

package bench

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

const usualEvening = "new Ann Bob Cat Dan Eve Fay;night;murder Ann;banish Bob;reveal Bob guest;reveal Ann thief;" +
	"night;murder Cat;banish Dan;reveal Dan killer;rematch;night;murder Eve;banish Fay;reveal Fay gang;lobby"

// archiveOfEvenings returns the path of a zip with so many.
func archiveOfEvenings(b *testing.B, evenings int) string {
	env := fixture.New(b, settings.Mute)
	env.Store = &store.Memory{}
	h := fixture.Host(b, env, host.Options{})
	for range evenings {
		fixture.Do(h, usualEvening)
	}
	file := testkit.Must(os.Create(filepath.Join(b.TempDir(), "games.zip")))
	defer file.Close()
	archive := zip.NewWriter(file)
	defer archive.Close()
	for i, path := range testkit.Must(env.Store.List(env.Games)) {
		entry := testkit.Must(archive.Create(fmt.Sprint(i, ".jsonl")))
		testkit.Must(entry.Write(testkit.Must(env.Store.Read(path, 1<<20))))
	}
	return file.Name()
}

// BenchmarkPhoneLobby opens the app with 5 saved evenings and with 500, in turns.
func BenchmarkPhoneLobby(b *testing.B) {
	apps := map[int]app{}
	for _, evenings := range []int{5, 500} {
		a := installToday(b)
		a.Tap("More", "Files")
		a.Pick("input[name=game]", archiveOfEvenings(b, evenings))
		a.Sees(fmt.Sprint("brought back: ", evenings))
		a.awaitDecoding()
		apps[evenings] = a
	}
	for b.Loop() {
		for _, a := range apps {
			a.Do(chromedp.Navigate(a.url))
			a.Until("times.open")
			a.times["open"] = append(a.times["open"], browser.Eval[float64](a.Tab, "times.open"))
			a.leave()
		}
	}
	many := apps[500]
	many.Do(chromedp.Navigate(many.url))
	many.Tap("More")
	button := many.Find("The regulars")
	tapped := time.Now()
	many.TapAt(button)
	many.Sees("1000")
	b.ReportMetric(float64(time.Since(tapped).Milliseconds()), "regulars-of-500")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(apps[5].times["open"]), "open-with-5")
	b.ReportMetric(median(many.times["open"]), "open-with-500")
	b.ReportMetric(median(many.times["open"])/median(apps[5].times["open"]), "ratio")
}
