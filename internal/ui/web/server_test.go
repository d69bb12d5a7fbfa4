package web_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/web"
)

// A site is a server on loopback that can be restarted.
type site struct {
	t       *testing.T
	dir     string
	home    host.Environment
	opts    host.Options
	address string
	url     string
	links   web.Links
	host    *host.Host
	stop    func()
}

var four = []string{"Ann", "Bob", "Cat", "Dan"}

func serve(t *testing.T, outlet settings.Outlet, opts host.Options) *site {
	t.Helper()
	h := &site{t: t, dir: t.TempDir(), address: "127.0.0.1:0", home: fixture.New(t, outlet), opts: opts}
	h.start()
	return h
}

func (h *site) start() {
	h.links = web.LoadLinks(h.dir, "", false)
	h.opts.Previous = h.links.Game
	h.host = testkit.Must(host.New(h.home, h.opts))
	listener, urls, err := web.Listen(h.t.Context(), h.address, false)
	testkit.Check(h.t, err)
	h.address = listener.Addr().String()
	h.url = urls[0]
	server := web.New(h.host, h.links, h.url)
	testkit.Check(h.t, server.Remember())
	ctx, cancel := context.WithCancel(h.t.Context())
	done := make(chan error)
	go func() { done <- web.Serve(ctx, listener, server) }()
	h.stop = sync.OnceFunc(func() {
		cancel()
		testkit.Check(h.t, <-done)
		h.host.Close()
	})
	h.t.Cleanup(h.stop)
}

func (h *site) open(key, path, body string, headers ...string) *http.Response {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	r := testkit.Must(http.NewRequestWithContext(h.t.Context(), method, h.url+path, strings.NewReader(body)))
	r.Header.Set("Authorization", "Bearer "+key)
	for pair := range slices.Chunk(headers, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	r.Host = r.Header.Get("Host")
	return testkit.Must(http.DefaultClient.Do(r))
}

// call returns the status and then the body.
func (h *site) call(key, path, body string, headers ...string) string {
	response := h.open(key, path, body, headers...)
	defer response.Body.Close()
	return fmt.Sprint(response.StatusCode, " ", string(testkit.Must(io.ReadAll(response.Body))))
}

// frames returns a function that waits for a stream's next frame.
func (h *site) frames(key string) func() string {
	response := h.open(key, "api/events", "")
	h.t.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	return func() string {
		for {
			if line := testkit.Must(lines.ReadString('\n')); strings.HasPrefix(line, "data: ") {
				return line
			}
		}
	}
}

func (h *site) do(commands string) { fixture.Do(h.host, commands) }

func TestWhoMayDoWhat(t *testing.T) {
	h := serve(t, settings.Mute, host.Options{Names: four})
	moderator := h.links.Moderator
	table := h.links.Table
	track := "api/track/" + regexp.MustCompile(`"night":"(\w+)"`).FindStringSubmatch(h.frames(moderator)())[1]
	night := `{"command":"night","seq":0}`
	deal := `{"command":"deal 1=killer 2=guest 3=guest 4=thief","seq":0}`
	untouched := `{"seq":0,"round":1,"phase":"night","winner":null,"players":[{"name":"Ann","alive":true,"card":null},`
	for _, c := range []struct{ got, want string }{
		{h.call("", "api/state", ""), "401"},
		{h.call("wrong", "api/events", ""), "401"},
		{h.call(table, track, ""), "403"},
		{h.call(moderator, track, ""), "200 RIFF"},
		{h.call(moderator, "api/track/9", ""), "404"},
		{h.call("", "pages/..%2fpages.go", ""), "40"},
		{h.call(table, "api/command", night), "403"},
		{h.call(table, "api/tap", `{"command":"reveal 1"}`), "403"},
		{h.call(moderator, "api/state", "", "Host", "elsewhere.example"), "403"},
		{h.call(moderator, "api/command", night, "Origin", "http://elsewhere.example"), "403"},
		{h.call(moderator, "api/command", `{"command":"night"}`), "400"},
		{h.call(moderator, "api/command", strings.Repeat(" ", 40<<10)), "413"},
		{h.call(moderator, "api/command", `{"command":"murder Bob","seq":0}`), "422"},
		{h.call(moderator, "api/command", deal), `200 {"seq":1`},
		{h.call(moderator, "api/command", night), "409"},
		{h.call(table, "api/state", ""), "200 " + untouched},
	} {
		if !strings.HasPrefix(c.got, c.want) {
			t.Errorf("got %.200s, want %s", c.got, c.want)
		}
	}
	page := h.open("", "", "")
	defer page.Body.Close()
	policy := page.Header.Get("Content-Security-Policy")
	if !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestAFloodWithoutAKeyDoesNotLockTheModeratorOut(t *testing.T) {
	h := serve(t, settings.Mute, host.Options{Names: four})
	testkit.Eventually(t, "the limit", func() bool {
		for range 500 {
			if strings.HasPrefix(h.call("wrong", "api/state", ""), "429") {
				return true
			}
		}
		return false
	})
	if got := h.call(h.links.Moderator, "api/state", ""); !strings.HasPrefix(got, "200") {
		t.Error(got)
	}
}

func TestTheSameEntryFromManyHandsCountsOnce(t *testing.T) {
	h := serve(t, settings.Mute, host.Options{Names: four})
	h.do("night;murder Bob;skip")
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() { h.call(h.links.Moderator, "api/command", `{"command":"undo","seq":3}`) })
	}
	wg.Wait()
	if view := h.host.Snapshot().Game.View(); view.Phase != "day" {
		t.Errorf("got %+v", view)
	}
}

func TestAHundredViewersAndSomeWhoStopReading(t *testing.T) {
	h := serve(t, settings.Browser, host.Options{Names: four})
	for range 10 {
		stalled := testkit.Must(new(net.Dialer).DialContext(t.Context(), "tcp", h.address))
		defer stalled.Close()
		testkit.Check(t, stalled.(*net.TCPConn).SetReadBuffer(1))
		const request = "GET /api/events HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n\r\n"
		fmt.Fprintf(stalled, request, h.address, h.links.Table)
	}
	// Each frame has the night's cues in it. These are megabytes more than a stalled socket holds.
	h.do("night;pause") // or a busy machine would come to its end
	reader := h.frames(h.links.Table)
	for sent := 0; sent < 8<<20; {
		h.do("continue;pause")
		sent += len(reader())
	}
	var viewers []func() string
	for range 100 {
		viewers = append(viewers, h.frames(h.links.Table))
	}
	for i, command := range []string{"dawn", "murder Bob", "banish Cat", "reveal Cat killer"} {
		h.do(command)
		if now := h.host.Snapshot(); now.Game.View().Phase == "over" && now.Show == nil {
			t.Error("the ending is not being narrated")
		}
		for _, next := range viewers {
			for !strings.Contains(next(), fmt.Sprintf(`"seq":%d,`, i+1)) {
				continue
			}
		}
	}
}

func TestListeningIsLoopbackOnlyAndNamesAPortInUse(t *testing.T) {
	h := serve(t, settings.Mute, host.Options{})
	refusals := map[string]string{h.address: "already in use", "0.0.0.0:0": "add --lan", "7667": "write it like"}
	for address, want := range refusals {
		_, _, err := web.Listen(t.Context(), address, false)
		testkit.Refused(t, err, want)
	}
}

func TestOnlyTheirOwnerCanReadTheKeys(t *testing.T) {
	testkit.NotOnWindows(t, "reads a file's mode")
	h := serve(t, settings.Mute, host.Options{})
	if info := testkit.Must(os.Stat(filepath.Join(h.dir, "default.json"))); info.Mode().Perm()&0o077 != 0 {
		t.Errorf("the keys have the mode %v", info.Mode())
	}
}

func TestASlowNightIsSentInUnderFiveMegabytes(t *testing.T) {
	testkit.TooHeavyToRace(t)
	h := serve(t, settings.Browser, host.Options{})
	h.do("set pace slow;nights 10")
	path := "api/track/" + h.host.Snapshot().ComingNight().Key
	response := h.open(h.links.Moderator, path, "", "Accept-Encoding", "gzip")
	defer response.Body.Close()
	sent := testkit.Must(io.ReadAll(response.Body))
	wav := testkit.Must(io.ReadAll(testkit.Must(gzip.NewReader(bytes.NewReader(sent)))))
	seconds := len(testkit.Must(audio.Decode(wav, time.Hour)).Samples) / audio.Rate
	t.Logf("%d s take %d bytes", seconds, len(sent))
	if seconds < 120 || len(sent) > 5_000_000 {
		t.Fail()
	}
}
