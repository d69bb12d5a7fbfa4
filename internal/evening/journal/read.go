package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"

	"deceivers/internal/files"
)

// Format is the version of the files that this program writes.
const Format = 1

const (
	maxBytes = 16 << 20
	opening  = `{"deceivers":"game","format":`
	sumField = `,"sum":"`
)

// A Label starts the first record of every journal.
type Label struct {
	Kind   string `json:"deceivers"`
	Format int    `json:"format"`
}

// NewLabel returns the label of this format.
func NewLabel() Label { return Label{"game", Format} }

// A Record is the JSON of one sound line.
type Record struct {
	Line int
	JSON []byte
}

// Contents is what a journal held when it was read.
type Contents struct {
	Records []Record

	size       int64  // up to the end of the last sound record
	sum        uint32 // of that record
	unfinished bool   // that record lacks only its line break
	torn       []byte // the whole file, if its last record is torn
}

// Read looks at a journal without locking or changing it. A torn last record,
// which may be one being written, is passed over.
func Read(path string) (Contents, error) {
	if err := ordinary(path); err != nil {
		return Contents{}, err
	}
	f, err := os.Open(path)
	if err != nil {
		return Contents{}, fmt.Errorf("cannot open %s: %w", path, files.Cause(err))
	}
	defer f.Close()
	return read(path, f)
}

// ordinary refuses what could block for ever, such as a named pipe.
func ordinary(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file", path)
	}
	return nil
}

func read(path string, r io.Reader) (Contents, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return Contents{}, fmt.Errorf("cannot read %s: %w", path, files.Cause(err))
	}
	if len(data) > maxBytes {
		return Contents{}, fmt.Errorf("%s is too large for a saved game: the limit is %d MiB", path, maxBytes>>20)
	}
	c, err := parse(data)
	if err != nil {
		return Contents{}, fmt.Errorf("%s %w; the file is untouched", path, err)
	}
	return c, nil
}

func parse(data []byte) (c Contents, err error) {
	number := 0
	for raw := range bytes.Lines(data) {
		number++
		// An editor may add a byte-order mark, carriage returns or blank lines.
		line := bytes.TrimSpace(bytes.TrimPrefix(raw, []byte("\ufeff")))
		whole, last := bytes.HasSuffix(raw, []byte("\n")), int(c.size)+len(raw) == len(data)
		if len(line) > 0 {
			if len(c.Records) == 0 {
				if err := checkLabel(line, whole); err != nil {
					return c, err
				}
			}
			body := line[:max(bytes.LastIndex(line, []byte(sumField)), 0)]
			sealed, sum := seal(body, c.sum)
			switch {
			case bytes.Equal(sealed, line):
				c.Records, c.sum = append(c.Records, Record{number, line}), sum
			case last && (!whole || bytes.IndexByte(line, 0) >= 0): // a power cut can leave zeros
				c.torn = data
				return c, nil
			case len(c.Records) == 0:
				return c, fmt.Errorf("is damaged at line %d, which fails its checksum", number)
			default:
				return c, fmt.Errorf("is damaged at line %d, which fails its checksum: a copy of the lines before it will open", number)
			}
		}
		c.size, c.unfinished = c.size+int64(len(raw)), !whole
	}
	return c, nil
}

// checkLabel comes before the checksum, which a newer format may work out differently.
func checkLabel(line []byte, whole bool) error {
	var label Label
	if json.Unmarshal(line, &label) == nil && label.Kind == NewLabel().Kind && label.Format > Format {
		return fmt.Errorf("has format %d, which is newer than this program reads (%d): update deceivers", label.Format, Format)
	}
	cutShort := !whole && bytes.HasPrefix([]byte(opening), bytes.TrimRight(line, "\x00"))
	if !bytes.HasPrefix(line, []byte(opening)) && !cutShort {
		return errors.New("is not a saved game, or is damaged at line 1")
	}
	return nil
}

// seal closes a JSON object with its checksum, which carries on from the previous one.
func seal(body []byte, previous uint32) ([]byte, uint32) {
	sum := crc32.Update(previous, crc32.IEEETable, body)
	return fmt.Appendf(slices.Clip(body), `%s%08x"}`, sumField, sum), sum
}
