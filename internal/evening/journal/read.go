package journal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"

	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// The formats of a journal that can be read. A file that is written to is given the newest.
const (
	First  = 1
	Newest = 4
)

// MaxBytes is the limit of a journal's size.
const MaxBytes = 16 << 20

const (
	opening  = `{"deceivers":"game","format":`
	sumField = `,"sum":"`
)

// A Label starts the first record of every journal.
type Label struct {
	Kind   string `json:"deceivers"`
	Format int    `json:"format"`
}

// NewLabel returns the label of a new journal, as its first [Record] has it.
func NewLabel() Label { return Label{"game", First} }

// A Record is the JSON of one sound line. The first is checksummed, and given
// here, with the First format in its label, so that raising that changes one byte.
type Record struct {
	Line int
	JSON []byte
}

// Contents is what a journal held when it was read.
type Contents struct {
	Records []Record

	format     int
	formatAt   int64  // where its digit is
	size       int64  // up to the end of the last sound record
	sum        uint32 // of that record
	unfinished bool   // that record lacks only its line break
	torn       []byte // the whole file, if its last record is torn
}

// Read looks at a journal without locking or changing it. A torn last record,
// which may be one being written, is passed over.
func Read(s store.Store, path string) (Contents, error) {
	if err := ordinary(s, path); err != nil {
		return Contents{}, err
	}
	data, err := s.Read(path, MaxBytes+1)
	if err != nil {
		return Contents{}, problem.Storage.Errorf("cannot open %s: %w", path, store.Cause(err))
	}
	if len(data) > MaxBytes {
		return Contents{}, problem.TooLarge.Errorf(
			"%s is too large for a saved game: the limit is %d MiB",
			path,
			MaxBytes>>20,
		)
	}
	c, err := parse(data)
	if err != nil {
		return Contents{}, problem.Wrapf("%s %w; the file is untouched", path, err)
	}
	return c, nil
}

// ordinary refuses what could block for ever, such as a named pipe.
func ordinary(s store.Store, path string) error {
	if info, err := s.Stat(path); err == nil && info.Special {
		return problem.Damaged.Errorf("%s is not an ordinary file", path)
	}
	return nil
}

func parse(data []byte) (c Contents, err error) {
	number := 0
	for raw := range bytes.Lines(data) {
		number++
		sound, err := c.add(raw, number)
		if err != nil {
			return c, err
		}
		whole := bytes.HasSuffix(raw, []byte("\n"))
		if sound {
			c.size += int64(len(raw))
			c.unfinished = !whole
			continue
		}
		last := int(c.size)+len(raw) == len(data)
		zeroed := bytes.IndexByte(raw, 0) >= 0 // as a power cut can leave it
		if last && (!whole || zeroed) {
			c.torn = data
			return c, nil
		}
		return c, c.damagedAt(number)
	}
	return c, nil
}

// add takes the next line's record, and reports whether the line was sound.
func (c *Contents) add(raw []byte, number int) (sound bool, _ error) {
	// An editor may add a byte-order mark, carriage returns or blank lines.
	line := bytes.TrimSpace(bytes.TrimPrefix(raw, []byte("\ufeff")))
	if len(line) == 0 {
		return true, nil
	}
	if len(c.Records) == 0 {
		if err := checkLabel(line, bytes.HasSuffix(raw, []byte("\n"))); err != nil {
			return false, err
		}
		c.formatAt = c.size + int64(bytes.Index(raw, []byte(opening))+len(opening))
		line, c.format = withFormat(line, First)
	}
	body := line[:max(bytes.LastIndex(line, []byte(sumField)), 0)]
	sealed, sum := seal(body, c.sum)
	if !bytes.Equal(sealed, line) {
		return false, nil
	}
	c.Records = append(c.Records, Record{Line: number, JSON: line})
	c.sum = sum
	return true, nil
}

func (c Contents) damagedAt(line int) error {
	if len(c.Records) == 0 {
		return problem.Damaged.Errorf("is damaged at line %d, which fails its checksum", line)
	}
	return problem.Damaged.Errorf(
		"is damaged at line %d, which fails its checksum: a copy of the lines before it will open", line,
	)
}

// checkLabel comes before the checksum, which a newer format may work out differently.
func checkLabel(line []byte, whole bool) error {
	var label Label
	if json.Unmarshal(line, &label) == nil && label.Kind == NewLabel().Kind && label.Format > Newest {
		return problem.TooNew.Errorf(
			"has format %d, which is newer than this program reads (%d): update deceivers",
			label.Format,
			Newest,
		)
	}
	cutShort := !whole && bytes.HasPrefix([]byte(opening), bytes.TrimRight(line, "\x00"))
	if !bytes.HasPrefix(line, []byte(opening)) && !cutShort {
		return problem.Damaged.Errorf("is not a saved game, or is damaged at line 1")
	}
	return nil
}

// seal closes a JSON object with its checksum, which carries on from the previous one.
func seal(body []byte, previous uint32) ([]byte, uint32) {
	sum := crc32.Update(previous, crc32.IEEETable, body)
	return fmt.Appendf(slices.Clip(body), `%s%08x"}`, sumField, sum), sum
}

// withFormat returns a first line under another format, and the one that it had.
func withFormat(line []byte, format int) (_ []byte, was int) {
	if len(line) <= len(opening) {
		return line, First
	}
	was = int(line[len(opening)] - '0')
	if was < First || was > Newest {
		return line, First // the checksum will refuse it
	}
	line = slices.Clone(line)
	line[len(opening)] = '0' + byte(format)
	return line, was
}

// text writes out the records from one on.
func text(records []Record, from, format int) (lines []byte) {
	for i, r := range records[from:] {
		if from+i == 0 {
			r.JSON, _ = withFormat(r.JSON, format)
		}
		lines = append(append(lines, r.JSON...), '\n')
	}
	return lines
}

// Has reports whether the journal is the other one, or a later state of it.
func (c Contents) Has(other Contents) bool {
	return Contents{Records: other.Records}.leadsTo(c.Records)
}

// leadsTo reports whether the file has nothing in it but a start of these records.
func (c Contents) leadsTo(records []Record) bool {
	n := len(c.Records)
	if n > len(records) ||
		!slices.EqualFunc(c.Records, records[:n], func(a, b Record) bool { return bytes.Equal(a.JSON, b.JSON) }) {
		return false
	}
	return c.torn == nil ||
		bytes.HasPrefix(text(records, n, max(c.format, First)), bytes.Trim(c.torn[c.size:], "\x00\r\n"))
}
