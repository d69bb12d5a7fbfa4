package words

import (
	"slices"
	"testing"
	"time"
)

func TestDuration(t *testing.T) {
	for typed, want := range map[string]time.Duration{
		"5": 5 * time.Second, "5s": 5 * time.Second, " 5 Seconds ": 5 * time.Second, "５ｓ": 5 * time.Second,
		"1,5 s": 1500 * time.Millisecond, "1.5": 1500 * time.Millisecond, "1500ms": 1500 * time.Millisecond,
		"2 min": 2 * time.Minute, "1:30": 90 * time.Second, "1m30s": 90 * time.Second,
		"": 0, "0": 0, "-5": 0, "3min": 0, "soon": 0, "1,500": 0, "1 5": 0, "NaN": 0, "1e9": 0,
	} {
		got, err := Duration(typed, time.Second, 2*time.Minute)
		if got != want || (err != nil) != (want == 0) {
			t.Errorf("Duration(%q) = %v, %v; want %v", typed, got, err, want)
		}
	}
}

func TestLineLetsNoControlThrough(t *testing.T) {
	if got, want := Line("a\x1b[2J\u202eb\r\n\u009bc\xff"), "a�[2J�b �c�"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCommaList(t *testing.T) {
	got := CommaList(`"Smith, J", Bob "B" Ray,,美咲、 "Cat" ,`)
	if want := []string{"Smith, J", ` Bob "B" Ray`, "美咲", "Cat"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
