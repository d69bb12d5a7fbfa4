//go:build unix && slow

package site_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
)

// saveGame goes through the Files dialog, and returns the file's path.
func saveGame(phone browser.Tab) (path string) {
	phone.Tap("More", "Files", "Save this game")
	path = phone.Saved()
	phone.Tap("Close")
	return path
}

// noteFiles keeps what the page makes to play, for playingFile.
const noteFiles = `window.made = new Map();
const makeURL = URL.createObjectURL;
URL.createObjectURL = (file) => { const url = makeURL(file); made.set(url, file); return url; };`

// playingFile returns the whole of what the page is playing.
func playingFile(phone browser.Tab) audio.Clip {
	encoded := browser.Eval[string](phone, `new Promise((resolve) => {
		const reader = new FileReader();
		reader.onload = () => resolve(reader.result.split(",")[1]);
		reader.readAsDataURL(made.get(`+browser.Voice+`.src));
	})`)
	file := testkit.Must(base64.StdEncoding.DecodeString(encoded))
	return testkit.Must(audio.Decode(file, time.Hour)).Samples
}

// skipTo moves the page's sound, and sets its speed. At 0 it stays there for as long as a test takes to look.
func skipTo(phone browser.Tab, at time.Duration, speed int) {
	phone.Until(
		fmt.Sprintf("%[1]s.playbackRate = %[2]d, %[1]s.currentTime = %[3]f, true", browser.Voice, speed, at.Seconds()),
	)
}

func TestAWholeGameWithTheServerGone(t *testing.T) {
	room := testkit.NewRoom(t)
	h, _, phone := sitetest.Install(t, browser.Aloud, chromedp.Flag("audio-buffer-size", testkit.LongBuffer))
	h.Stop()
	phone.OnLoad(noteFiles)
	phone.Do(chromedp.Reload())
	phone.Until(sitetest.Offline)
	phone.Sees("Ready to play with no signal", "How many are playing?")
	phone.Look("alone-lobby")
	sitetest.Begin(phone)

	// The computer opens the phone's game, and mixes the same night from its seed.
	computer := fixture.Host(t, fixture.New(t, settings.Browser), host.Options{File: saveGame(phone)})
	fixture.Do(computer, "night")
	night := computer.Snapshot().Show
	var wav bytes.Buffer
	testkit.Check(t, computer.Snapshot().Track.Parts[0].WriteWAV(&wav))
	native := testkit.Must(audio.Decode(wav.Bytes(), time.Hour)).Samples

	phone.Tap("Play night 1")
	phone.Until(browser.Voice + ".currentTime > 4")
	testkit.Eventually(t, "the night to be heard", func() bool {
		sound := room.Sound()
		return testkit.Share(native[:8*audio.Rate], sound, 0.98) >= 0.25
	})
	skipTo(phone, 0, 0)
	if like := testkit.Likeness(native, playingFile(phone), 0.999); like < 1 {
		t.Errorf("the phone has only %.0f%% of the native night", 100*like)
	}
	for _, role := range []string{"Killer", "Detective", "Thief"} {
		cues := night.Timeline.Cues
		call := cues[slices.IndexFunc(cues, func(c narrator.Cue) bool { return strings.HasPrefix(c.Text, role) })]
		skipTo(phone, (call.Start + call.Length/2).Duration(), 0)
		phone.Until(fmt.Sprintf(`document.getElementById("caption").innerText.startsWith(%q)`, role))
	}
	skipTo(phone, night.Timeline.Length.Duration()-time.Second, 1)
	phone.Sees("Who has the skull?")

	phone.Tap("Bob", "Timer 3min")
	phone.Until(browser.Voice + ".duration > 180 && " + browser.Voice + ".currentTime > 0")
	phone.Tap("We have voted", "Cat", "Killer")
	phone.Sees("The guests win")
	phone.Until(browser.Voice + ".duration < 60 && " + browser.Voice + ".currentTime > 1")

	ended := fixture.Host(t, fixture.New(t, settings.Mute), host.Options{File: saveGame(phone)})
	if view := ended.Snapshot().Game.View(); view.Phase != "over" {
		t.Errorf("the computer opens the phone's game as %+v", view)
	}
}

func TestAKilledBrowserLosesNothingAndASecondTabCannotWrite(t *testing.T) {
	t.Parallel()
	profile := browser.OnDisk(t)
	ownGroup := chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} })
	h, chromium, phone := sitetest.Install(t, profile, ownGroup)
	h.Stop()
	sitetest.Begin(phone)
	phone.Tap("Play night 1")
	sitetest.GoToDawn(phone)
	phone.Tap("Bob")

	second := browser.Visit(t, chromium, h.Address, 360, 740)
	second.Sees("it is open in another tab")
	second.Tap("Resume round 1")
	second.Until(`document.getElementById("problem").innerText.includes("another tab")`)
	second.Do(chromedp.Navigate("about:blank"))

	phone.Tap("We have voted", "Cat")
	phone.Sees("What is Cat's card?")
	testkit.Check(t, syscall.Kill(-chromedp.FromContext(chromium).Browser.Process().Pid, syscall.SIGKILL))
	<-chromium.Done()
	phone = browser.Visit(t, browser.Start(t, profile), h.Address, 360, 740)
	phone.Tap("Killer")
	sitetest.PassOverTheWinners(phone)
	phone.Sees("The guests win", "Bob was murdered")
}

func TestNarratorsAndGamesComeFromTheSiteAndFromFiles(t *testing.T) {
	t.Parallel()
	h, _, phone := sitetest.Install(t)
	phone.Do(chromedp.Navigate(h.Address + "?narrator=the-medium"))
	phone.Until(sitetest.Offline + ` && location.search === ""`)
	phone.Tap("Narrator and", "Narrator: The Medium", "The Widow")
	phone.Sees("Narrator: The Widow")
	h.Stop()
	phone.Tap("Narrator: ", "El Mayordomo")
	phone.Sees("mayordomo has to be fetched once")
	phone.Tap("Back", "Back", "More", "Files")
	phone.Sees("32 MiB")

	phone.Pick("input[name=pack]", sitetest.NarratorZip(t, "lines: {dusk.out: New.}"))
	phone.Sees("has lines with no sound yet")
	phone.Tap("No")
	phone.Pick(
		"input[name=pack]",
		sitetest.NarratorZip(t, "name: <b>Gran</b>\nextends: widow\nlines: {dusk.check: Mind the carpet.}"),
	)
	phone.Sees("Remove <b>Gran</b>")
	phone.Look("alone-files")
	phone.Pick("input[name=pack]", sitetest.NarratorZip(t, "name: <b>Gran</b>\nabout: Another"))
	phone.Sees("The bin keeps the narrator")
	phone.Look("alone-replaced")
	phone.Tap("Bring it back")
	phone.Sees("The bin has given back")
	phone.Do(chromedp.Reload())
	phone.Tap("5 players")
	sawCaption := sitetest.NoteCaptions(phone)
	phone.Tap("Play night 1")
	sawCaption("Mind the carpet.")
	sitetest.GoToDawn(phone)
	phone.Tap("Timer 3min")
	phone.Look("alone-nameless")
	phone.Tap("More", "Tick off", "Detective", "Back")
	phone.Sees("Ready for night 2?", "to go")
	phone.Look("alone-ticked")
	phone.Tap("Undo")
	phone.Tap("More", "Files", "Remove")
	phone.Sees("is narrating the game under way")
	phone.Tap("Close", "More", "Back to the lobby", "More", "Files", "Remove")
	phone.Sees("is removed")
	phone.Look("alone-removed")

	phone.Pick("input[name=game]", "site.go")
	phone.Sees("site.go is not a saved game")
	phone.Pick("input[name=game]", "../../cmd/deceivers/testdata/released/d468bf5/house-role.jsonl")
	phone.Sees("Ready for night 2?", "Medium")
}

func TestNightsPlayWhenTheStorageIsFullOrForbidden(t *testing.T) {
	t.Parallel()
	chromium := browser.Start(t)
	h := sitetest.Publish(t, sitetest.Built(t))
	phone := browser.Visit(t, chromium, "about:blank", 360, 740)
	quota := func(bytes *float64) {
		limit := storage.OverrideQuotaForOriginParams{Origin: h.URL, QuotaSize: bytes}
		testkit.Must(chromedp.Call(phone.Context, storage.OverrideQuotaForOrigin, limit))
	}
	quota(new(1.0))
	phone.Do(chromedp.Navigate(h.Address))
	phone.Tap("6 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
	sitetest.GoToDawn(phone)
	phone.Sees("storage is full", "The discussion")
	phone.Look("alone-full")
	quota(nil)
	phone.Tap("More", "Tick off", "Thief", "Back")
	phone.Until(`!document.getElementById("notices").innerText && ` + sitetest.Offline)
	phone.Do(chromedp.Reload())
	phone.Sees("Ready for night 2?")
	testkit.Check(t, chromedp.Cancel(chromium))

	const noSiteData = `{"profile":{"default_content_setting_values":{"cookies":2}}}`
	blocking := testkit.WriteFiles(t, t.TempDir(), map[string]string{"Default/Preferences": noSiteData})
	phone = browser.Visit(t, browser.Start(t, chromedp.UserDataDir(blocking)), h.Address, 360, 740)
	phone.Sees("refuses to store anything", "will not keep the site")
	phone.Tap("6 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
}

func TestANarratorIsMadeOnThePhoneWithNoSignal(t *testing.T) {
	t.Parallel()
	h, _, phone := sitetest.Install(t)
	h.Stop()
	phone.Tap("More", "Make a narrator")
	phone.Fill("[name=name]", "The Medium")
	phone.Tap("Start a narrator")
	phone.Sees("there is a narrator called The Medium already")
	phone.Fill("[name=name]", "Gran")
	phone.Look("alone-studio")
	phone.Tap("Start a narrator", "Read them all")
	phone.Pick("#studio input[type=file]", fixture.ShortMemo(t, 8, ".webm"))
	phone.Tap("Keep the matched")
	phone.Sees("clips saved")
	phone.Do(chromedp.Reload())
	phone.Tap("All lines", "Play with it")
	phone.Sees("Gran is now the narrator")
	phone.Tap("Leave the studio", "6 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
	sitetest.GoToDawn(phone)
	phone.Tap("More", "Settings")
	phone.Sees("Narrator: Gran")
}

func TestAPhoneAloneSpeaksItsNarratorsLanguage(t *testing.T) {
	t.Parallel()
	h, _, phone := sitetest.Install(t)
	phone.Do(chromedp.Navigate(h.Address + "?narrator=mayordomo"))
	phone.Sees("Listo para jugar sin conexión", "Buenas noches")
	phone.Until(sitetest.Offline)
	h.Stop()
	phone.Do(chromedp.Reload())
	phone.Tap("Más", "Crear un narrador")
	phone.Fill("[name=name]", "Abuela")
	phone.Tap("Empezar un narrador")
	phone.Sees("La noche: 0/", "Cae la noche", "aún con la voz heredada")
	phone.Look("es-studio")
	phone.Tap("Salir del estudio", "Más", "Archivos")
	phone.Pick("input[name=game]", "site.go")
	phone.Sees("site.go no es una partida guardada", "El zip de un narrador")
	phone.Look("es-files")
	phone.Tap("Cerrar", "Jugar con nombres")
	phone.Type("Ana, Luis, Eva e Inés\r")
	phone.Tap("Empezar con 4", "Yo no juego", "Asesino", "Ladrón", "Huésped", "Huésped")
	phone.Tap("Jugar la noche", "No hubo", "Ir al amanecer", "Sí, despertar a todos")
	phone.Tap("Luis", "Ya votamos", "Eva")
	phone.Sees("Secretos", "¿Cuál es la carta de Eva?")
	phone.Until(`document.getElementById("title").offsetHeight < 50`) // no word of it is broken
	phone.Look("es-secrets")
}
