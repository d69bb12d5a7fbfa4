//go:build linux && slow

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"deceivers/internal/testkit"
)

const shortNight = " -p 4 --seed 3 --night 2 --wording calls --pace fast --action-time 1s --revealed thief,detective"

// exported returns the samples of a night's file.
func exported(t *testing.T, flags string) []byte {
	t.Helper()
	const wavHeader = 44
	path := filepath.Join(t.TempDir(), "night.wav")
	output(t, "export -o "+path+flags, "")
	return testkit.Must(os.ReadFile(path))[wavHeader:]
}

func TestTheRoomHearsExactlyTheExportedNight(t *testing.T) {
	testkit.Home(t)
	room := testkit.NewRoom(t)
	night := exported(t, shortNight)
	output(t, "night"+shortNight, "")
	testkit.Eventually(t, "the whole night to be heard", func() bool { return room.HeardExactly(night) })
}

// ALSA's file device stands in for a sound card.
func TestWithoutPulseAudioTheNightGoesToALSA(t *testing.T) {
	testkit.Need(t, "aplay")
	testkit.Home(t)
	t.Chdir(t.TempDir())
	const device = `pcm.default { type file; file "heard.raw"; slave.pcm { type null } }`
	testkit.WriteFiles(t, ".", map[string]string{"alsa.conf": device})
	t.Setenv("ALSA_CONFIG_PATH", testkit.Must(filepath.Abs("alsa.conf")))
	output(t, "night"+shortNight, "")
	if !bytes.HasPrefix(testkit.Must(os.ReadFile("heard.raw")), exported(t, shortNight)) {
		t.Error("ALSA was not given the exported samples")
	}
}

func TestANightThatIsCutOffEndsAndSaysWhy(t *testing.T) {
	for name, c := range map[string]struct {
		cut  func(server, night *os.Process) error
		want string
	}{
		"the server dies": {
			cut:  func(server, _ *os.Process) error { return server.Kill() },
			want: "exit status 1 deceivers: the sound device",
		},
		"the server stalls": {
			cut:  func(server, _ *os.Process) error { return server.Signal(syscall.SIGSTOP) },
			want: "exit status 1 deceivers: the sound device stopped",
		},
		"Ctrl-C": {
			cut:  func(_, night *os.Process) error { return night.Signal(os.Interrupt) },
			want: "exit status 130",
		},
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
		view := output(t, "status --json --game "+game, "")
		if !strings.Contains(view, fmt.Sprintf(`"seq": %d,`, i+1)) {
			t.Fatalf("after %s: %s", command, view)
		}
	}
}

// BenchmarkGapsBesideAHundredViewers counts the gaps, which this passes over.
func TestAHundredViewersHalfOfThemStalledLeaveTheNightWhole(t *testing.T) {
	testkit.Home(t)
	room := testkit.NewRoom(t)
	t.Chdir(t.TempDir())
	testkit.WriteFiles(t, ".", map[string]string{"short": "scenes: {night: [{say: dusk.sleep}, {act: 3}]}"})
	night := exported(t, " -p 4 --seed 3 --script short")
	server := serve(t, "--seed 3 --script short")
	for viewer := range 100 {
		if events := server.get(t, "api/events", server.tableKey); viewer%2 == 0 {
			go io.Copy(io.Discard, events) //nolint:errcheck // it ends with the test
		}
	}
	server.command(t, "night", 0)
	// Each is pushed to every viewer. The night's end is an entry too, and may come between any two.
	for i := range 30 {
		server.commandAtAnySeq(t, fmt.Sprint("rename 1 Ann", i))
	}
	testkit.Eventually(t, "the whole night to be heard", func() bool { return room.HeardExactly(night) })
}

func TestAKilledServerComesBackWithTheSameLinksAndGame(t *testing.T) {
	testkit.Home(t)
	first := serve(t, "--mute --lan")
	first.command(t, "night", 0)
	testkit.Check(t, first.cmd.Process.Kill())
	testkit.Refused(t, first.cmd.Wait(), "killed")

	second := serve(t, "--mute --lan")
	second.moderatorKey = first.moderatorKey
	second.command(t, "murder Bob", 1)
}

// The program has to be stopped before its warning is due. A busy machine may be too slow for that, and gets longer.
func TestTimeIsCalledAfterASuspend(t *testing.T) {
	for lead := 2 * time.Second; lead < testkit.Patience; lead *= 2 {
		if checkSuspendedTimer(t, lead) {
			return
		}
	}
	t.Fatal("the program was never stopped in time")
}

func checkSuspendedTimer(t *testing.T, lead time.Duration) (stoppedInTime bool) {
	testkit.Home(t)
	play := deceivers(t, "play --names Ann,Bob,Cat,Dan")
	stdin := testkit.Must(play.StdinPipe())
	captions := bufio.NewScanner(testkit.Must(play.StderrPipe()))
	stdout := bufio.NewReader(testkit.Must(play.StdoutPipe()))
	testkit.Start(t, play)
	enter := func(commands ...string) {
		for _, command := range commands {
			fmt.Fprintln(stdin, command)
			for !strings.HasPrefix(testkit.Must(stdout.ReadString('\n')), "ok") {
				continue
			}
		}
	}
	enter("sound mute", "dawn", "murder Bob", "sound prompter")

	const warning = 10 * time.Second
	asked := time.Now()
	enter(fmt.Sprint("timer ", warning+lead))
	testkit.Check(t, play.Process.Signal(syscall.SIGSTOP))
	if time.Since(asked) >= lead {
		return false
	}
	time.Sleep(warning + lead)
	testkit.Check(t, play.Process.Signal(syscall.SIGCONT))

	defer time.AfterFunc(testkit.Patience, func() { stdin.Close() }).Stop()
	for captions.Scan() {
		said := captions.Text()
		if strings.Contains(said, "time is up") {
			return true
		}
		if !strings.HasPrefix(said, "warning:") {
			t.Fatalf("it said %q", said)
		}
	}
	t.Error("time was never called")
	return true
}
