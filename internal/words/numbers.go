package words

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"deceivers/internal/problem"
)

var (
	units = strings.NewReplacer(" ", "", ",", ".", "seconds", "s", "second", "s", "secs", "s", "sec", "s",
		"minutes", "m", "minute", "m", "mins", "m", "min", "m")
	clockTime = regexp.MustCompile(`^(\d+):([0-5]\d)$`)
	// 1,500 and "1 5" each have two readings.
	unclear = regexp.MustCompile(`[1-9]\d*,\d{3}|\d \d`)
)

// Duration reads 5, 5s, "1,5 s", "2 min" or 1:30, which must lie from least to most.
func Duration(typed string, least, most time.Duration) (time.Duration, error) {
	folded := Fold(typed)
	s := clockTime.ReplaceAllString(units.Replace(folded), "${1}m${2}s")
	if strings.Trim(s, "-.0123456789") == "" {
		s += "s"
	}
	d, err := time.ParseDuration(s)
	if err != nil || unclear.MatchString(folded) {
		return 0, problem.BadInput.Errorf("%q is not a time: write it like 8s, 1.5s or 2min", typed)
	}
	if d < least || d > most {
		return 0, problem.BadInput.Errorf("%q is out of range: use %s to %s", typed, Time(least), Time(most))
	}
	return d, nil
}

// WithUnit adds the s to a time that was typed as a bare number, so that an answer shows how it was read.
func WithUnit(typed string) string {
	if typed != "" && strings.Trim(Fold(typed), "+.,0123456789 ") == "" {
		return typed + "s"
	}
	return typed
}

// Time writes a duration as Duration reads it.
func Time(d time.Duration) string {
	if d >= time.Minute && d%time.Minute == 0 {
		return fmt.Sprintf("%dmin", d/time.Minute)
	}
	return fmt.Sprintf("%gs", d.Seconds())
}

// Clock writes seconds as 1:05.
func Clock(seconds float64) string {
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}

// YesNo reads the usual ways to say yes and no.
func YesNo(typed string) (bool, error) {
	switch Fold(typed) {
	case "yes", "y", "true", "on":
		return true, nil
	case "no", "n", "false", "off":
		return false, nil
	}
	return false, problem.BadInput.Errorf("%q is neither yes nor no", typed)
}
