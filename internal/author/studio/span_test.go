package studio

import "testing"

func TestTimesReadAsAClock(t *testing.T) {
	for seconds, want := range map[float64]string{
		0: "0:00.0", 5.25: "0:05.3", 59.96: "1:00.0", 65.3: "1:05.3", 1199.9: "19:59.9",
	} {
		if got := clock(seconds); got != want {
			t.Errorf("%v reads %q, want %q", seconds, got, want)
		}
	}
}

func TestANudgeKeepsACutInsideTheRecordingAndAudible(t *testing.T) {
	short := span{start: 0.5, end: 1}
	for name, c := range map[string]struct{ got, want span }{
		"a later start":          {got: span{start: 3, end: 6}.startMoved(1), want: span{start: 4, end: 6}},
		"an earlier end":         {got: span{start: 3, end: 6}.endMoved(-1), want: span{start: 3, end: 5}},
		"a start before 0":       {got: short.startMoved(-1), want: span{start: 0, end: 1}},
		"a start past the end":   {got: short.startMoved(1), want: span{start: 0.8, end: 1}},
		"an end before it":       {got: short.endMoved(-1), want: span{start: 0.5, end: 0.7}},
		"a line not found":       {got: span{start: 3, end: 3}.orGuess(), want: span{start: 3, end: 5}},
		"a tap that is reversed": {got: Tap{Start: -1, End: -2}.span(), want: span{}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}
