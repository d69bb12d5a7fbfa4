//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

func deceivers(t *testing.T, args string) *exec.Cmd {
	t.Helper()
	return exec.CommandContext(t.Context(), "deceivers", strings.Fields(args)...)
}

const shortNight = " -p 4 --seed 3 --night 2 --wording calls --pace fast --action-time 1s --revealed thief,detective"

func checkHeardWhole(t *testing.T, room *testkit.Room, flags string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "night.wav")
	testkit.Check(t, deceivers(t, "export -o "+path+flags).Run())
	testkit.Must(deceivers(t, "night"+flags).Output())
	end := len(room.Heard()) + audio.Rate*audio.FrameBytes
	testkit.Eventually(t, "the recording to catch up", func() bool { return len(room.Heard()) > end })
	if samples := testkit.Must(os.ReadFile(path))[44:]; !bytes.Contains(room.Heard(), samples) {
		t.Errorf("the %d exported bytes are not among the %d that were heard", len(samples), len(room.Heard()))
	}
}

func TestTheRoomHearsExactlyTheExportedNight(t *testing.T) {
	testkit.Home(t)
	checkHeardWhole(t, testkit.NewRoom(t), shortNight)
}

// ALSA's file device stands in for a sound card.
func TestWithoutPulseAudioTheNightGoesToALSA(t *testing.T) {
	testkit.Need(t, "aplay")
	testkit.Home(t)
	t.Chdir(t.TempDir())
	testkit.WriteFiles(
		t,
		".",
		map[string]string{"alsa.conf": `pcm.default { type file; file "heard.raw"; slave.pcm { type null } }`},
	)
	t.Setenv("ALSA_CONFIG_PATH", testkit.Must(filepath.Abs("alsa.conf")))
	testkit.Check(t, deceivers(t, "export -o night.wav"+shortNight).Run())
	testkit.Check(t, deceivers(t, "night"+shortNight).Run())
	if !bytes.HasPrefix(testkit.Must(os.ReadFile("heard.raw")), testkit.Must(os.ReadFile("night.wav"))[44:]) {
		t.Error("ALSA was not given the exported samples")
	}
}

func TestANightThatIsCutOffEndsAndSaysWhy(t *testing.T) {
	for name, c := range map[string]struct {
		cut  func(server, night *os.Process) error
		want string
	}{
		"the server dies":   {func(server, _ *os.Process) error { return server.Kill() }, "exit status 1 deceivers: the sound device"},
		"the server stalls": {func(server, _ *os.Process) error { return server.Signal(syscall.SIGSTOP) }, "exit status 1 deceivers: the sound device stopped"},
		"Ctrl-C":            {func(_, night *os.Process) error { return night.Signal(os.Interrupt) }, "exit status 130"},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Home(t)
			room := testkit.NewRoom(t)
			night := deceivers(t, "night -p 6")
			var stderr bytes.Buffer
			night.Stderr = &stderr
			testkit.Check(t, night.Start())
			testkit.Eventually(t, "the night to start", func() bool { return !room.Onset().IsZero() })
			testkit.Check(t, c.cut(room.Server, night.Process))
			testkit.Refused(t, fmt.Errorf("%w %s", night.Wait(), &stderr), c.want)
		})
	}
}

func TestAKilledGameResumesAtItsLastAcknowledgedEntry(t *testing.T) {
	testkit.Home(t)
	game := filepath.Join(t.TempDir(), "game")
	for i, command := range []string{"night", "murder Bob", "banish Ann", "undo", "vote Cat=3", "reveal Cat killer"} {
		play := deceivers(t, "play --mute --names Ann,Bob,Cat,Dan --game "+game)
		stdin := testkit.Must(play.StdinPipe())
		stdout := bufio.NewReader(testkit.Must(play.StdoutPipe()))
		testkit.Start(t, play)
		fmt.Fprintln(stdin, command)
		for !strings.HasPrefix(testkit.Must(stdout.ReadString('\n')), "ok") {
			continue
		}
		second, err := deceivers(t, "play --mute --game "+game).CombinedOutput()
		testkit.Refused(t, fmt.Errorf("%w %s", err, second), "already open in another")
		testkit.Check(t, play.Process.Kill())
		testkit.Refused(t, play.Wait(), "killed")
		if view := string(
			testkit.Must(deceivers(t, "status --json --game "+game).Output()),
		); !strings.Contains(
			view,
			fmt.Sprintf(`"seq": %d,`, i+1),
		) {
			t.Fatalf("after %s: %s", command, view)
		}
	}
}

func serve(t *testing.T, flags string) (server *exec.Cmd, url, moderatorKey, tableKey string) {
	t.Helper()
	server = deceivers(t, "serve --listen 127.0.0.1:0 --names Ann,Bob,Cat,Dan "+flags)
	stdout := testkit.Must(server.StdoutPipe())
	testkit.Start(t, server)
	var moderator, table string
	testkit.Must(fmt.Fscanf(stdout, "moderator: %s\ntable: %s\n", &moderator, &table))
	url, moderatorKey, _ = strings.Cut(moderator, "#key=")
	return server, url, moderatorKey, strings.TrimPrefix(table, url+"#key=")
}

// call posts the body, or gets the URL when there is none.
func call(t *testing.T, url, key, body string) io.Reader {
	t.Helper()
	method := map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == ""]
	r := testkit.Must(http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body)))
	r.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(r)
	testkit.Check(t, err)
	t.Cleanup(func() { response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		t.Fatalf("%s %s: %s", url, body, response.Status)
	}
	return response.Body
}

func TestAHundredViewersHalfOfThemStalledLeaveTheNightWhole(t *testing.T) {
	testkit.Home(t)
	t.Chdir(
		testkit.WriteFiles(
			t,
			t.TempDir(),
			map[string]string{"short": "scenes: {night: [{say: dusk.sleep}, {act: 3}]}"},
		),
	)
	testkit.Check(t, deceivers(t, "export -o night.wav -p 4 --seed 3 --script short").Run())
	room := testkit.NewRoom(t)
	_, url, moderator, table := serve(t, "--seed 3 --script short")
	for viewer := range 100 {
		if events := call(t, url+"api/events", table, ""); viewer%2 == 0 {
			go io.Copy(io.Discard, events) //nolint:errcheck // it ends with the test
		}
	}
	call(t, url+"api/command", moderator, `{"command":"night","seq":0}`)
	for i := range 30 { // each is pushed to every viewer
		call(t, url+"api/command", moderator, fmt.Sprintf(`{"command":"rename 1 Ann%d","seq":%d}`, i, i))
	}
	samples := testkit.Must(os.ReadFile("night.wav"))[44:]
	testkit.Eventually(t, "the whole night to be heard", func() bool { return bytes.Contains(room.Heard(), samples) })
}

func TestAKilledServerComesBackWithTheSameLinksAndGame(t *testing.T) {
	testkit.Home(t)
	var keys []string
	for seq, command := range []string{"night", "murder Bob"} {
		server, url, key, _ := serve(t, "--mute --lan")
		keys = append(keys, key)
		call(t, url+"api/command", keys[0], fmt.Sprintf(`{"command":%q,"seq":%d}`, command, seq))
		testkit.Check(t, server.Process.Kill())
		testkit.Refused(t, server.Wait(), "killed")
	}
}

func TestTimeIsCalledAfterASuspend(t *testing.T) {
	testkit.Home(t)
	play := deceivers(t, "play --names Ann,Bob,Cat,Dan")
	stdin := testkit.Must(play.StdinPipe())
	captions := bufio.NewScanner(testkit.Must(play.StderrPipe()))
	stdout := bufio.NewReader(testkit.Must(play.StdoutPipe()))
	testkit.Start(t, play)
	fmt.Fprint(stdin, "sound mute\ndawn\nmurder Bob\nsound prompter\ntimer 12\n")
	for testkit.Must(stdout.ReadString('\n')) != "ok timer 12s\n" {
		continue
	}
	testkit.Check(t, play.Process.Signal(syscall.SIGSTOP))
	time.Sleep(12500 * time.Millisecond)
	testkit.Check(t, play.Process.Signal(syscall.SIGCONT))
	defer time.AfterFunc(time.Minute, func() { stdin.Close() }).Stop()
	for captions.Scan() && strings.HasPrefix(captions.Text(), "warning:") {
		continue
	}
	if !strings.Contains(captions.Text(), "time is up") {
		t.Errorf("it said %q", captions.Text())
	}
}
