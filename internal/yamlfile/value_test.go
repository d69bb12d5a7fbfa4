package yamlfile_test

import (
	"testing"

	"deceivers/internal/testkit"
	"deceivers/internal/yamlfile"
)

func TestTwoSpellingsOfAKeyAreOneKey(t *testing.T) {
	top := testkit.Must(yamlfile.Parse("f", []byte("killer.wake: One\nkiller_wake: Two")))
	top.Fields()
	testkit.Refused(t, top.Faults().Err(), "given twice, first on line 1")
}

func TestTextIsOnePrintableLine(t *testing.T) {
	if got := testkit.Must(yamlfile.Parse("f", []byte(`"a\n  b\e"`))).Text(); got != "a b\ufffd" {
		t.Errorf("got %q", got)
	}
}
