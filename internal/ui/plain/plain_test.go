package plain_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/plain"
)

// typing returns what is printed for some lines that are typed an hour apart.
func typing(t *testing.T, lines ...string) (stdout, stderr string) {
	var out, errs bytes.Buffer
	synctest.Test(t, func(t *testing.T) {
		h := fixture.Host(t, fixture.New(t, settings.Mute), host.Options{Names: []string{"Ann", "Bob", "Cat", "Dan"}})
		input, keyboard := io.Pipe()
		go func() {
			defer keyboard.Close()
			for _, line := range lines {
				fmt.Fprintln(keyboard, line)
				time.Sleep(time.Hour)
			}
		}()
		testkit.Check(t, (&plain.Dialogue{Host: h, Stdout: &out, Stderr: &errs}).Run(t.Context(), input))
	})
	return out.String(), errs.String()
}

func TestMutedItSaysThatTheTimerIsPausedAndThatTimeIsUp(t *testing.T) {
	out, _ := typing(t, "night\nmurder Bob\ntimer 90\ntimer pause", "status", "timer continue", "skip")
	var told []string
	for line := range strings.Lines(out) {
		if strings.HasPrefix(line, "ok") || strings.Contains(strings.ToLower(line), "time") {
			told = append(told, strings.TrimSpace(line))
		}
	}
	const paused = "Timer: 1:30, paused"
	const want = "ok timer pause|" + paused + "|ok status|" + paused + "|ok timer continue|Time is up.|ok skip"
	if got := strings.Join(told, "|"); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestAWarningsSecretIsPrintedOnlyBySecrets(t *testing.T) {
	const slip = "deal 1=killer 2=guest 3=thief 4=guest\nswap none\nnight\nmurder Ann"
	const secret = "Ann was tonight's Killer"
	out, errs := typing(t, slip)
	if strings.Contains(out+errs, secret) || strings.Count(errs, "warning:") != 1 {
		t.Errorf("got %s%s", out, errs)
	}
	if out, _ := typing(t, slip, "secrets"); !strings.Contains(out, secret) {
		t.Errorf("got %s", out)
	}
}
