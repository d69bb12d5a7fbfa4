//go:build linux && slow

package engines

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// player taps through the page from inside it, which works with a driver and without one.
const player = `
const until = async (find) => { for (;;) { const found = find(); if (found) return found; await new Promise((r) => setTimeout(r, 50)); } };
const sees = (text) => until(() => document.body.innerText.includes(text));
const tap = async (...labels) => {
	for (const label of labels) {
		(await until(() => !document.body.ariaBusy && [...document.querySelectorAll("button")].find((b) => !b.ariaDisabled && b.textContent.trim().startsWith(label)))).click();
	}
};
const goToDawn = () => tap("Go to dawn", "Yes, wake everyone");
const offline = () => until(() => document.documentElement.dataset.offline === "ready");
`

// onAScreen runs a program under Xvfb, with a home of its own, until the test ends.
func onAScreen(t *testing.T, args ...string) {
	t.Helper()
	xvfb := testkit.Need(t, "xvfb-run")
	home := testkit.Must(os.MkdirTemp("", "webkit")) //nolint:usetesting // its helpers still write as it is removed
	cmd := exec.CommandContext(context.WithoutCancel(t.Context()), xvfb, append([]string{"-a"}, args...)...)
	cmd.Env = append(os.Environ(), "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	for _, name := range []string{"HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "TMPDIR"} {
		cmd.Env = append(cmd.Env, name+"="+home)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	testkit.Check(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // it may have ended already
		_ = cmd.Wait()
		os.RemoveAll(home)
	})
}

type webDriver struct {
	t   *testing.T
	url string
}

func (d webDriver) post(route string, body any) (value json.RawMessage, err error) {
	encoded := bytes.NewReader(testkit.Must(json.Marshal(body)))
	request := testkit.Must(http.NewRequestWithContext(d.t.Context(), http.MethodPost, d.url+route, encoded))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&answer)
	if response.StatusCode != http.StatusOK {
		err = errors.New(string(answer.Value))
	}
	return answer.Value, err
}

// load opens the page afresh and plays the script on it.
func (d webDriver) load(url, script string) {
	d.t.Helper()
	testkit.Must(d.post("/url", map[string]string{"url": url}))
	script = player + "(async () => {" + script + "})().then(arguments[0], (error) => arguments[0](String(error)))"
	thrown, err := d.post("/execute/async", map[string]any{"script": script, "args": []any{}})
	if err != nil || string(thrown) != "null" {
		text, _ := d.post("/execute/sync", map[string]any{"script": "return document.body.innerText", "args": []any{}})
		d.t.Fatalf("%v %s\n%s", err, thrown, text)
	}
}

func drive(t *testing.T) webDriver {
	t.Setenv("PULSE_SERVER", "unix:"+os.DevNull)
	free := testkit.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	free.Close()
	onAScreen(t, testkit.Need(t, "WebKitWebDriver"), fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	d := webDriver{t: t, url: "http://" + free.Addr().String() + "/session"}
	var session struct{ SessionID string }
	testkit.Eventually(t, "WebKit to start", func() bool {
		value, err := d.post("", map[string]any{"capabilities": map[string]any{}})
		return err == nil && json.Unmarshal(value, &session) == nil
	})
	d.url += "/" + session.SessionID
	testkit.Must(d.post("/timeouts", map[string]int64{"script": 2 * testkit.Patience.Milliseconds()}))
	return d
}

func TestALineIsSpokenInWebKit(t *testing.T) {
	h := sitetest.Publish(t, sitetest.BuiltWithSpeech(t))
	drive(t).load(h.Address, `await offline(); await tap("More", "Make a narrator");
		const name = await until(() => document.querySelector("[name=name]"));
		name.value = "Ahoy";
		name.dispatchEvent(new Event("input", {bubbles: true}));
		await tap("Start a narrator"); await sees("Hear a night");
		await until(() => !document.body.ariaBusy);
		[...document.querySelectorAll("#studio li button")].find((b) => b.textContent.includes("Killer, go to sleep")).click();
		await tap("Speak it for me", "Fetch");
		await until(() => document.querySelector("#studio .problem") || document.body.innerText.includes("This line: synthetic"));
		if (!document.body.innerText.includes("This line: synthetic")) throw new Error(document.body.innerText)`)
}

func TestAGameOfflineInWebKit(t *testing.T) {
	h := sitetest.Publish(t, sitetest.Built(t))
	d := drive(t)
	d.load(h.Address, `await offline()`)
	h.Stop()
	d.load(h.Address, `await offline(); await tap("Play with names");
		(await until(() => document.querySelector("#field"))).value = "Ann, Bob, Cat, Dan";
		await tap("Add", "Begin with 4", "Play night 1");
		await until(() => document.getElementById("voice").src.startsWith("blob:"));
		await goToDawn(); await tap("Bob"); await sees("The discussion")`)
	d.load(h.Address, `await sees("The discussion");
		const send = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function () { Worker.prototype.postMessage = send; this.terminate(); };
		await sees("is back where it was last saved");
		await tap("We have voted", "Cat", "Killer"); await sees("The guests win");
		await until(() => (document.querySelector("[data-name$=' ending cards']")?.click(), document.querySelector("[data-question=who-had]")));
		await tap("We don't know"); await sees("Bob was murdered")`)
}

// Under the driver an <audio> element's clock stands still, so here the page plays itself.
func TestANightAndATimerReachTheSinkFromWebKit(t *testing.T) {
	found := testkit.Must(filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
	if len(found) == 0 {
		testkit.Lack(t, "WebKitGTK's MiniBrowser")
	}
	room := testkit.NewRoom(t)
	site := withScript(sitetest.Built(t), nightAndTimer)
	h := sitetest.Publish(t, site)
	onAScreen(t, found[0], "--autoplay-policy=allow", h.Address)
	t.Cleanup(func() { t.Log("the page last showed:", h.LastQuery()) })

	awaitFirstLine(t, room, h, site)
	testkit.Eventually(t, "the timer to play", func() bool { return h.WasAskedFor("timed") })
}

// withScript has the page play itself.
func withScript(site fstest.MapFS, script string) fstest.MapFS {
	const tag = `<script type="module" src="player.js"></script>`
	page := strings.Replace(string(site["index.html"].Data), "<title>", tag+"<title>", 1)
	site["index.html"] = &fstest.MapFile{Data: []byte(page)}
	site["player.js"] = &fstest.MapFile{Data: []byte(player + script)}
	return site
}

// awaitFirstLine listens for the night's, and then publishes a file "heard", which the page looks for.
func awaitFirstLine(t *testing.T, room *testkit.Room, h *sitetest.WebHost, site fstest.MapFS) {
	t.Helper()
	takes := fixture.Takes("dusk.check")
	testkit.Eventually(t, "the night to begin", func() bool { return !room.Onset().IsZero() })
	testkit.Eventually(t, "the night's first line", func() bool {
		defer room.Forget()
		time.Sleep(11 * time.Second) // one whole round
		return room.HeardOneOf(takes, 0.6)
	})
	site = maps.Clone(site)
	site["heard"] = &fstest.MapFile{}
	h.Replace(site)
}

// nightAndTimer plays the night's start over and over until the test has heard it, since WebKit skips when it falls behind.
// It loads the file afresh each time, because WebKitGTK can land in the wrong place: see docs/phone.md.
const nightAndTimer = `
const voice = document.getElementById("voice");
const events = [];
for (const name of ["loadstart", "loadedmetadata", "play", "playing", "pause", "error"]) {
	voice.addEventListener(name, () => events.push([Math.round(performance.now()), name, voice.error?.code, voice.error?.message]));
}
setInterval(() => fetch("state?" + encodeURIComponent(JSON.stringify([events, voice.currentTime, document.body.innerText]))), 2000);
await tap("4 players", "Play night 1");
while (!(await fetch("heard", {cache: "no-store"})).ok) {
	if (voice.currentTime > 10) {
		voice.load();
		voice.play().catch(() => {}); // the page opens it again
	}
	await new Promise((resolve) => setTimeout(resolve, 500));
}
await goToDawn();
await tap("Timer 3min");
await until(() => voice.duration > 179);
await until(() => voice.currentTime > 1);
fetch("timed");`
