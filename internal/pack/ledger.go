package pack

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"

	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// LedgerName is the file that keeps the words that each clip speaks, by the
// clip's checksum. A clip that it does not know is a person's own, whatever its name.
const LedgerName = "recordings.json"

// LedgerFormat is the version of that file.
const LedgerFormat = 1

// A Record is the ledger's entry for one clip.
type Record struct {
	Take      string `json:"take"`
	Words     string `json:"words"`
	Said      string `json:"said,omitempty"`      // what a synthetic voice was given, if it was spelled otherwise
	Inherited bool   `json:"inherited,omitempty"` // the words were not the pack's own
	Voice     string `json:"voice,omitempty"`     // empty for a person's
	Samples   int    `json:"samples,omitempty"`
	SHA256    string `json:"sha256"`
}

// A LedgerFile is the ledger as it is stored.
type LedgerFile struct {
	Format     int      `json:"format"`
	Recordings []Record `json:"recordings"`
}

type ledger struct{ bySum, byTake map[string]Record }

// Ledger returns a copy of the pack's records, by checksum.
func (p *Pack) Ledger() map[string]Record { return maps.Clone(p.ledger.bySum) }

// Checksum is how the ledger knows a clip.
func Checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func readLedger(files *Files) (ledger, error) {
	l := ledger{bySum: map[string]Record{}, byTake: map[string]Record{}}
	if !slices.Contains(files.Paths, LedgerName) {
		return l, nil
	}
	var file LedgerFile
	data, err := files.Read(LedgerName)
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil {
		return l, problem.Damaged.Errorf(
			"%s is damaged (%w): restore it, or delete it along with the synthetic clips",
			LedgerName,
			err,
		)
	}
	if file.Format > LedgerFormat {
		return l, problem.TooNew.Errorf(
			"%s has format %d, which is newer than this program reads: update deceivers",
			LedgerName,
			file.Format,
		)
	}
	for _, r := range file.Recordings {
		r.Words = words.Line(r.Words)
		l.bySum[r.SHA256] = r
		l.byTake[r.Take] = r
	}
	return l, nil
}
