package words

import (
	"slices"
	"strings"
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

func TestPastedNamesLoseTheirDirectionMarks(t *testing.T) {
	for _, mark := range "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069" {
		marked := func(text string) string { return strings.ReplaceAll(text, "_", string(mark)) }
		if got := Tidy(marked("_ Zoe_\u0308 _ B_")); got != "Zoë B" {
			t.Errorf("with %U, Tidy gave %+q", mark, got)
		}
	}
}
