//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"deceivers/internal/testkit"
)

func deceivers(t *testing.T, args string) *exec.Cmd {
	t.Helper()
	return exec.CommandContext(t.Context(), "deceivers", strings.Fields(args)...)
}

// output returns what the program prints when it is given commands that are parted by semicolons.
func output(t *testing.T, args, typed string) string {
	t.Helper()
	cmd := deceivers(t, args)
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(typed, ";", "\n"))
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	printed, err := cmd.Output()
	if err != nil {
		t.Fatalf("deceivers %s: %v\n%s", args, err, &stderr)
	}
	return string(printed)
}

// A server is a running "deceivers serve".
type server struct {
	cmd          *exec.Cmd
	url          string
	moderatorKey string
	tableKey     string
}

func serve(t *testing.T, flags string) server {
	t.Helper()
	cmd := deceivers(t, "serve --listen 127.0.0.1:0 --names Ann,Bob,Cat,Dan "+flags)
	stdout := testkit.Must(cmd.StdoutPipe())
	testkit.Start(t, cmd)
	var moderator, table string
	testkit.Must(fmt.Fscanf(stdout, "moderator: %s\ntable: %s\n", &moderator, &table))
	url, key, _ := strings.Cut(moderator, "#key=")
	return server{cmd: cmd, url: url, moderatorKey: key, tableKey: strings.TrimPrefix(table, url+"#key=")}
}

// command enters one as the moderator, and returns the new view.
func (s server) command(t *testing.T, command string, seq int) []byte {
	t.Helper()
	status, view := s.post(t, command, seq)
	if status != http.StatusOK {
		t.Fatalf("%s: %d %s", command, status, view)
	}
	return view
}

// commandAtAnySeq asks again whenever the game has moved on meanwhile.
func (s server) commandAtAnySeq(t *testing.T, command string) {
	t.Helper()
	status := http.StatusConflict
	var answer []byte
	for status == http.StatusConflict {
		var view struct{ Seq int }
		testkit.Check(t, json.NewDecoder(s.get(t, "api/state", s.moderatorKey)).Decode(&view))
		status, answer = s.post(t, command, view.Seq)
	}
	if status != http.StatusOK {
		t.Fatalf("%s: %d %s", command, status, answer)
	}
}

func (s server) post(t *testing.T, command string, seq int) (status int, answer []byte) {
	t.Helper()
	body := fmt.Sprintf(`{"command":%q,"seq":%d}`, command, seq)
	status, reader := s.request(t, http.MethodPost, "api/command", s.moderatorKey, body)
	return status, testkit.Must(io.ReadAll(reader))
}

func (s server) get(t *testing.T, route, key string) io.Reader {
	t.Helper()
	status, reader := s.request(t, http.MethodGet, route, key, "")
	if status != http.StatusOK {
		t.Fatalf("%s: %d", route, status)
	}
	return reader
}

func (s server) request(t *testing.T, method, route, key, body string) (status int, answer io.Reader) {
	t.Helper()
	r := testkit.Must(http.NewRequestWithContext(t.Context(), method, s.url+route, strings.NewReader(body)))
	r.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(r)
	testkit.Check(t, err)
	t.Cleanup(func() { response.Body.Close() })
	return response.StatusCode, response.Body
}
