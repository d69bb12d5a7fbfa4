//go:build unix

package site

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	window "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
)

// saveGame goes through the Files sheet, and returns the download's path.
func saveGame(t *testing.T, phone browser.Tab) (path string) {
	t.Helper()
	dir := t.TempDir()
	testkit.Must(
		chromedp.Call(
			phone.Context,
			window.SetDownloadBehavior,
			window.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir},
		),
	)
	phone.Tap("Files", "Save this game", "Close")
	testkit.Eventually(t, "the download", func() bool {
		found := testkit.Must(filepath.Glob(filepath.Join(dir, "deceivers-*.jsonl")))
		path = strings.Join(found, "")
		return path != ""
	})
	return path
}

func TestAWholeGameWithTheServerGone(t *testing.T) {
	room := testkit.NewRoom(t)
	h, _, phone := install(t, browser.Aloud)
	h.stop()
	phone.Do(chromedp.Reload())
	phone.Until(offline)
	phone.Sees("Ready to play with no signal", "How many are playing?")
	phone.Look("alone-lobby")
	begin(phone)
	phone.Tap("Play night 1")
	for _, line := range []string{"Killer", "Detective", "Thief"} { // each wait is within the usual patience
		phone.Until(fmt.Sprintf(`document.getElementById("caption").innerText.startsWith(%q)`, line))
	}
	phone.Sees("Who has the skull?")
	heard := room.Sound()
	phone.Tap("Bob", "Timer 3min")
	phone.Until(browser.Voice + ".duration > 180 && " + browser.Voice + ".currentTime > 0")
	phone.Tap("Cat", "Killer")
	phone.Sees("The guests win")
	phone.Until(browser.Voice + ".duration < 60 && " + browser.Voice + ".currentTime > 1")

	// The computer opens the phone's game, and mixes the same night from its seed.
	computer := fixture.Host(t, fixture.New(t, settings.Browser), host.Options{File: saveGame(t, phone)})
	fixture.Do(computer, "undo;undo;undo;undo;night fresh")
	mix, _ := computer.Snapshot().Show.Audio()
	if like := testkit.Likeness(testkit.Downmix(mix), heard, 0.999); like < 0.95 {
		t.Errorf("only %.0f%% of the native night was heard", 100*like)
	} else {
		t.Logf("%.1f%% of the native night was heard", 100*like)
	}
}

func TestAKilledBrowserLosesNothingAndASecondTabCannotWrite(t *testing.T) {
	profile := chromedp.UserDataDir(t.TempDir())
	ownGroup := chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} })
	h, chromium, phone := install(t, profile, ownGroup)
	h.stop()
	begin(phone)
	phone.Tap("Play night 1", "Go to dawn", "Bob")

	second := browser.Visit(t, chromium, h.url, 360, 740)
	second.Sees("it is open in another tab")
	second.Tap("Resume round 1")
	second.Until(`document.getElementById("problem").innerText.includes("another tab")`)
	second.Do(chromedp.Navigate("about:blank"))

	phone.Tap("Cat")
	phone.Sees("What is Cat's card?")
	testkit.Check(t, syscall.Kill(-chromedp.FromContext(chromium).Browser.Process().Pid, syscall.SIGKILL))
	<-chromium.Done()
	phone = browser.Visit(t, browser.Start(t, profile), h.url, 360, 740)
	phone.Tap("Killer")
	phone.Sees("The guests win", "Bob was murdered")
}

// newer is the site with another title on its pages, under the names that a new build would give them.
func newer() fstest.MapFS {
	site := fstest.MapFS{}
	m := manifestOf(built())
	script := path.Join(m.Version, "app.js")
	changed := append(slices.Clone(built()[script].Data), "\ndocument.title = 'Newer';"...)
	rename := strings.NewReplacer(
		m.Version,
		"app-newer",
		fmt.Sprintf(
			`{"size":%d,"sha256":%q}`,
			m.Files[script].Size,
			m.Files[script].SHA256,
		),
		fmt.Sprintf(`{"size":%d,"sha256":"%x"}`, len(changed), sha256.Sum256(changed)),
	)
	for name, file := range built() {
		site[rename.Replace(name)] = file
	}
	site["app-newer/app.js"] = &fstest.MapFile{Data: changed}
	for _, name := range []string{"index.html", manifestName} {
		site[name] = &fstest.MapFile{Data: []byte(rename.Replace(string(site[name].Data)))}
	}
	return site
}

func TestANewVersionWaitsForTheGameAndForAllOfItsFiles(t *testing.T) {
	h, _, phone := install(t)
	staysOld := func(once string) {
		t.Helper()
		h.asked.Clear()
		phone.Do(chromedp.Reload())
		testkit.Eventually(t, "the app to ask for "+once, func() bool { _, asked := h.asked.Load(once); return asked })
		time.Sleep(time.Second)
		phone.Do(chromedp.Reload())
		phone.Until(offline + ` && document.title === "The Deceivers"`)
	}
	damaged := newer()
	damaged["app-newer/sound.js"] = &fstest.MapFile{Data: []byte("cut short")}
	h.site.Store(&damaged)
	staysOld("app-newer/sound.js")

	begin(phone)
	phone.Tap("Play night 1", "Go to dawn")
	h.site.Store(new(newer()))
	staysOld("index.html")
	phone.Tap("Bob", "More", "Back to the lobby")
	phone.Until(offline + ` && document.title === "Newer"`)
	testkit.Eventually(t, "the old files to go", func() bool {
		return !browser.Eval[bool](phone, `caches.match(%s).then(Boolean)`, manifestOf(built()).Version+"/app.js")
	})
	h.stop()
	phone.Do(chromedp.Reload())
	phone.Tap("Resume round 1")
	phone.Sees("Who is banished?")
}

func TestNarratorsAndGamesComeFromTheSiteAndFromFiles(t *testing.T) {
	h, _, phone := install(t)
	phone.Do(chromedp.Navigate(h.url + "?narrator=the-medium"))
	phone.Until(offline + ` && location.search === ""`)
	phone.Tap("Narrator and", "Narrator: The Medium", "The Widow")
	phone.Sees("Narrator: The Widow")
	h.stop()
	phone.Tap("Narrator: ", "El Mayordomo")
	phone.Sees("mayordomo has to be fetched once")
	phone.Tap("Back", "Back", "Files")
	phone.Sees("32 MiB")

	zipOf := func(manifest string) string {
		path := filepath.Join(t.TempDir(), "mine.zip")
		testkit.Check(
			t,
			os.WriteFile(
				path,
				files{"pack.yaml": []byte(manifest), "clips/dusk.check.wav": testkit.Tone(300, 1, 0.2).WAV()}.zip(),
				0o600,
			),
		)
		return path
	}
	phone.Pick("input[name=pack]", zipOf("lines: {dusk.out: New.}"))
	phone.Sees("dusk.out has new words")
	phone.Pick("input[name=pack]", zipOf("name: <b>Gran</b>\nextends: widow\nlines: {dusk.check: Mind the carpet.}"))
	phone.Sees("Remove <b>Gran</b>")
	phone.Look("alone-files")
	phone.Do(chromedp.Reload())
	phone.Tap("5 players", "Play night 1")
	phone.Sees("Mind the carpet.")
	phone.Tap("Go to dawn", "Timer 3min")
	phone.Look("alone-nameless")
	phone.Tap("Files", "Remove")
	phone.Sees("is removed")

	phone.Pick("input[name=game]", "site.go")
	phone.Sees("site.go is not a saved game")
	phone.Pick("input[name=game]", "../../cmd/deceivers/testdata/released/d468bf5/house-role.jsonl")
	phone.Sees("Ready for night 2?", "Medium")
}

func TestNightsPlayWhenTheStorageIsFullOrForbidden(t *testing.T) {
	h := publish(t)
	chromium := browser.Start(t, browser.NeedsATap)
	phone := browser.Visit(t, chromium, "about:blank", 360, 740)
	quota := func(bytes *float64) {
		testkit.Must(
			chromedp.Call(
				phone.Context,
				storage.OverrideQuotaForOrigin,
				storage.OverrideQuotaForOriginParams{Origin: h.URL, QuotaSize: bytes},
			),
		)
	}
	quota(new(1.0))
	phone.Do(chromedp.Navigate(h.url))
	phone.Tap("6 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
	phone.Tap("Go to dawn")
	phone.Sees("storage is full", "Ready for night 2?")
	phone.Look("alone-full")
	quota(nil)
	phone.Tap("Thief was shown")
	phone.Until(`!document.getElementById("notices").innerText && ` + offline)
	phone.Do(chromedp.Reload())
	phone.Sees("Ready for night 2?")
	testkit.Check(t, chromedp.Cancel(chromium))

	blocking := testkit.WriteFiles(
		t,
		t.TempDir(),
		map[string]string{"Default/Preferences": `{"profile":{"default_content_setting_values":{"cookies":2}}}`},
	)
	phone = browser.Visit(t, browser.Start(t, browser.NeedsATap, chromedp.UserDataDir(blocking)), h.url, 360, 740)
	phone.Sees("refuses to store anything", "will not keep the site")
	phone.Tap("6 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
}

func TestANarratorIsMadeOnThePhoneWithNoSignal(t *testing.T) {
	h, _, phone := install(t)
	h.stop()
	phone.Tap("Make a narrator")
	phone.Fill("[name=name]", "The Medium")
	phone.Tap("Start a narrator")
	phone.Sees("there is a narrator called The Medium already")
	phone.Fill("[name=name]", "Gran")
	phone.Look("alone-studio")
	phone.Tap("Start a narrator", "Read them all")
	phone.Pick("#studio input[type=file]", fixture.Memo(t, "", ".webm"))
	phone.Tap("Keep the matched")
	phone.Sees("clips saved")
	phone.Do(chromedp.Reload())
	phone.Tap("Play with it")
	phone.Sees("Gran is now the narrator")
	phone.Tap("Leave the studio", "6 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
	phone.Tap("Go to dawn", "More", "Settings")
	phone.Sees("Narrator: Gran")
}

func TestAPhoneAloneSpeaksItsNarratorsLanguage(t *testing.T) {
	h, _, phone := install(t)
	phone.Do(chromedp.Navigate(h.url + "?narrator=mayordomo"))
	phone.Sees("Listo para jugar sin conexión", "Buenas noches")
	phone.Until(offline)
	h.stop()
	phone.Do(chromedp.Reload())
	phone.Tap("Crear un narrador")
	phone.Fill("[name=name]", "Abuela")
	phone.Tap("Empezar un narrador")
	phone.Sees("La noche: 0/", "Cae la noche", "aún con la voz heredada")
	phone.Look("es-studio")
	phone.Tap("Salir del estudio", "Archivos")
	phone.Pick("input[name=game]", "site.go")
	phone.Sees("site.go no es una partida guardada", "El zip de un narrador")
	phone.Look("es-files")
	phone.Tap("Cerrar", "Partida nueva")
	phone.Type("Ana, Luis, Eva e Inés\r")
	phone.Tap(
		"Empezar con 4",
		"Yo no juego",
		"Asesino",
		"Ladrón",
		"Huésped",
		"Huésped",
		"Jugar la noche",
		"No hubo",
		"Ir al amanecer",
		"Luis",
		"Eva",
	)
	phone.Sees("Secretos", "¿Cuál es la carta de Eva?")
	phone.Until(`document.getElementById("title").offsetHeight < 50`) // no word of it is broken
	phone.Look("es-secrets")
}
