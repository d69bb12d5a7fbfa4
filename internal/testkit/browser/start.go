//go:build slow

package browser

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

// A Flag changes how Chromium is started.
type Flag = chromedp.ExecAllocatorOption

// Start gives a test a device of its own, with empty storage. It can reach only loopback, and blocks sound as a phone does.
// Without flags, that is a private context in a Chromium that tests share, and has a microphone that beeps.
func Start(t testing.TB, flags ...Flag) context.Context {
	t.Helper()
	if len(flags) > 0 {
		chromium, stop := launch(t, flags)
		t.Cleanup(stop)
		return chromium
	}
	chromium := shared.borrow(t)
	onBrowser := chromedp.FromContext(chromium).Browser
	made := testkit.Must(
		cdp.Call(chromium, onBrowser, target.CreateBrowserContext, target.CreateBrowserContextParams{}),
	)
	device, stop := chromedp.NewContext(chromium, chromedp.WithExistingBrowserContext(made.BrowserContextID))
	t.Cleanup(func() {
		stop()
		dispose := target.DisposeBrowserContextParams(made)
		testkit.Must(cdp.Call(chromium, onBrowser, target.DisposeBrowserContext, dispose))
	})
	return device
}

var shared sharedChromium

// A sharedChromium runs for as long as some test has it.
type sharedChromium struct {
	mu       sync.Mutex
	users    int
	chromium context.Context
	stop     func()
}

func (s *sharedChromium) borrow(t testing.TB) context.Context {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.users == 0 {
		s.chromium, s.stop = launch(t, []Flag{FakeMicrophone, allowMicrophone})
	}
	s.users++
	t.Cleanup(s.giveBack)
	return s.chromium
}

func (s *sharedChromium) giveBack() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.users--
	if s.users == 0 {
		s.stop()
	}
}

// unusedFeatures has chromedp's own two. The rest make pages that no test looks at, which took most of a start.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,SpareRendererForSitePerProcess,PreloadTopChromeWebUI," +
	"InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"

// optimiseOnlyHotCode saves a test seconds of compiling WebAssembly that it will not run again.
var optimiseOnlyHotCode = chromedp.Flag("js-flags", "--wasm-tiering-budget=200000000")

func launch(t testing.TB, flags []Flag) (chromium context.Context, stop func()) {
	t.Helper()
	options := []Flag{
		chromedp.ExecPath(testkit.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-features", unusedFeatures),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(time.Minute),
	}
	if _, isBenchmark := t.(*testing.B); !isBenchmark {
		options = append(options, optimiseOnlyHotCode)
	}
	options = slices.Concat(chromedp.DefaultExecAllocatorOptions[:], options, flags)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	chromium, stopBrowser := chromedp.NewContext(allocator)
	testkit.Check(t, chromedp.Do(chromium))
	return chromium, func() {
		stopBrowser()
		stopAllocator()
	}
}

// Aloud has it play to PULSE_SERVER.
var Aloud = chromedp.Flag("mute-audio", false)

// NeedsNoTap lets a page make a sound whenever it likes.
var NeedsNoTap = chromedp.Flag("autoplay-policy", "no-user-gesture-required")

// OnDisk keeps its storage in a folder, as a browser that is not private does. Another can then start from there.
func OnDisk(t testing.TB) Flag { return chromedp.UserDataDir(t.TempDir()) }

// FakeMicrophone is one that beeps.
var FakeMicrophone = chromedp.Flag("use-fake-device-for-media-stream", true)

var allowMicrophone = chromedp.Flag("use-fake-ui-for-media-stream", true)

// OneWord is a microphone that hears one sound in any five seconds, however late it is opened.
func OneWord(t testing.TB) []Flag {
	word := slices.Concat(make(audio.Clip, 2*audio.Rate), testkit.Tone(300, 1.5, 0.2), make(audio.Clip, 3*audio.Rate))
	return hearing(t, word)
}

// Chatter is a microphone that hears a sound in any second.
func Chatter(t testing.TB) []Flag {
	return hearing(t, slices.Concat(testkit.Tone(200, 0.5, 0.2), make(audio.Clip, audio.Rate/2)))
}

func hearing(t testing.TB, loop audio.Clip) []Flag {
	file := filepath.Join(t.TempDir(), "microphone.wav")
	testkit.Check(t, os.WriteFile(file, loop.WAV(), 0o600))
	return []Flag{FakeMicrophone, allowMicrophone, chromedp.Flag("use-file-for-fake-audio-capture", file)}
}
