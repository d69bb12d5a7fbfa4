package journal

import (
	"bytes"
	"strings"
	"testing"

	"deceivers/internal/store"
	"deceivers/internal/testkit"
)

func TestZerosBeforeTheLastLineAreDamageAndNoTear(t *testing.T) {
	_, data := sample(t)
	_, err := parse(bytes.Replace(data, []byte("night"), make([]byte, 5), 1))
	testkit.Refused(t, err, "damaged at line 2")
}

func TestAJournalNeverGrowsTooLargeToOpen(t *testing.T) {
	s := &store.Memory{}
	j := testkit.Must(Open(s, "game"))
	defer j.Close()
	testkit.Check(t, j.Append(NewLabel()))
	testkit.Refused(t, j.Append(entry{strings.Repeat("a", MaxBytes)}), "has reached the limit")
	testkit.Must(Read(s, "game"))
}
