//go:build linux && slow

package bench

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

// gaps counts the seconds of the export that do not directly follow the one before in the recording.
func gaps(exported, heard []byte) (count int) {
	started := false
	for second := range slices.Chunk(exported, audio.Rate*audio.FrameBytes) {
		at := bytes.Index(heard, second)
		if at < 0 || at > 0 && started {
			count++
		}
		if at >= 0 {
			started = true
			heard = heard[at+len(second):]
		}
	}
	return count
}

// reportGaps listens while a night is played, and compares that with its export.
func (r rig) reportGaps(playNight func()) {
	const wavHeader = 44
	r.run("./deceivers export -o night.wav" + night)
	exported := testkit.Must(os.ReadFile(filepath.Join(r.dir, "night.wav")))[wavHeader:]
	room := testkit.NewRoom(r)
	count := 0
	for r.Loop() {
		room.Forget()
		playNight()
		testkit.Eventually(
			r,
			"the night to be over",
			func() bool { return !room.Onset().IsZero() && room.Silent(3*time.Second) },
		)
		count += gaps(exported, room.Heard())
	}
	r.ReportMetric(0, "ns/op")
	r.ReportMetric(float64(count), "gaps")
}

func BenchmarkGapsBesideTwoBusyLoops(b *testing.B) {
	r := newRig(b)
	for range 2 {
		testkit.Start(b, exec.CommandContext(b.Context(), "sh", "-c", "while :; do :; done"))
	}
	r.reportGaps(func() { r.run(play) })
}

// Half of the viewers never read, and each corrected name is pushed to all of them.
func BenchmarkGapsBesideAHundredViewers(b *testing.B) {
	r := newRig(b)
	r.reportGaps(func() {
		game := filepath.Join(b.TempDir(), "game")
		server := r.command(
			"./deceivers serve --listen 127.0.0.1:0 --seed 1 --names A,B,C,D,E,F,G,H,I,J --game " + game,
		)
		stdout := testkit.Must(server.StdoutPipe())
		testkit.Start(b, server)
		var moderator, table string
		testkit.Must(fmt.Fscanf(stdout, "moderator: %s\ntable: %s\n", &moderator, &table))
		for viewer := range 100 {
			events := r.request(http.MethodGet, table, "api/events", "")
			if viewer%2 == 0 {
				go io.Copy(io.Discard, events) //nolint:errcheck // it ends with the benchmark
			}
		}
		r.request(http.MethodPost, moderator, "api/command", `{"command":"night","seq":0}`)
		for i := range 30 {
			r.request(
				http.MethodPost,
				moderator,
				"api/command",
				fmt.Sprintf(`{"command":"rename 1 Ann%d","seq":%d}`, i, i),
			)
		}
	})
}

// request goes to the server of a link, with that link's key.
func (r rig) request(method, link, route, body string) io.Reader {
	url, key, _ := strings.Cut(link, "#key=")
	request := testkit.Must(http.NewRequestWithContext(r.Context(), method, url+route, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(request)
	testkit.Check(r, err)
	r.Cleanup(func() { response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		r.Fatalf("%s %s: %s", route, body, response.Status)
	}
	return response.Body
}
