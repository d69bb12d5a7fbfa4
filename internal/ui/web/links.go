package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"deceivers/internal/disk"
)

// Links is what a server keeps so that, after a restart, the same links lead to the same game.
type Links struct {
	Moderator string `json:"moderator"`
	Table     string `json:"table"`
	Game      string `json:"game,omitempty"`

	path string
}

// LoadLinks returns the keys that go with a game's file, or with "" for a
// server that is given none. They are made if there are none, or if renew is set.
func LoadLinks(dir, gameFile string, renew bool) Links {
	l := Links{path: filepath.Join(dir, "default.json")}
	if absolute, err := filepath.Abs(gameFile); err == nil && gameFile != "" {
		l.path = filepath.Join(dir, fmt.Sprintf("%.8x.json", sha256.Sum256([]byte(absolute))))
	}
	if data, err := os.ReadFile(l.path); err == nil {
		_ = json.Unmarshal(data, &l) // damaged keys are replaced
	}
	if fresh := rand.Text(); renew || len(l.Moderator) < len(fresh) || len(l.Table) < len(fresh) {
		l.Moderator = fresh
		l.Table = rand.Text()
	}
	return l
}

// Save keeps the links where only their owner can read them.
func (l Links) Save() error {
	data, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return disk.Write(l.path, 0o600, data)
}
