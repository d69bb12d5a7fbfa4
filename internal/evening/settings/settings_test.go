package settings_test

import (
	"maps"
	"testing"

	"deceivers/internal/evening/settings"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
)

func TestVolumesAsTyped(t *testing.T) {
	for typed, want := range map[string]string{"0": "0", "80 %": "80", "200": "200", "201": "", "0.8": "", "-1": "", "NaN": ""} {
		s := settings.Settings{}
		if err := s.Set(settings.VoiceVolume, typed); s[settings.VoiceVolume] != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %v, %v", typed, s, err)
		}
	}
}

func TestRememberingKeepsWhatTheFileHas(t *testing.T) {
	c := settings.Config{Store: &store.Memory{}, Path: "config.yaml"}
	testkit.Check(t, c.Remember(settings.Settings{"pace": "fast", "option.killer": "last"}))
	testkit.Check(t, c.Remember(settings.Settings{"timer": "2min"}))
	if got := testkit.Must(
		c.Load(),
	); !maps.Equal(
		got,
		settings.Settings{"pace": "fast", "option.killer": "last", "timer": "2min"},
	) {
		t.Errorf("got %v", got)
	}

	const mistyped = "pace: fsat\n"
	testkit.Check(t, c.Store.Write(c.Path, 0o644, []byte(mistyped)))
	testkit.Refused(t, c.Remember(settings.Settings{"timer": "3min"}), "config.yaml:1", `did you mean "fast"?`)
	if got := testkit.Must(c.Store.Read(c.Path, 99)); string(got) != mistyped {
		t.Errorf("the file became %q", got)
	}
}
