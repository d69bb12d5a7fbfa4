package words

import "testing"

func TestFoldJoinsWhatLooksTheSame(t *testing.T) {
	for typed, want := range map[string]string{"A\u200bnn": "ann", "Bob\u2764\ufe0f": "bob\u2764", "O’Brien": "o'brien", "ZOE\u0308": "zoë"} {
		if got := Fold(typed); got != want {
			t.Errorf("Fold(%+q) = %+q, want %+q", typed, got, want)
		}
	}
}

func TestYesNo(t *testing.T) {
	for typed, want := range map[string]bool{"Yes": true, "y": true, "true": true, "on": true, "NO": false, "n": false, "false": false, "off": false} {
		if got, err := YesNo(typed); got != want || err != nil {
			t.Errorf("YesNo(%q) = %v, %v", typed, got, err)
		}
	}
}
