package web_test

import (
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
)

func TestOnlyTheModeratorSendsARecordedName(t *testing.T) {
	h := serve(t, settings.Browser, host.Options{Names: four})
	wav := string(testkit.Tone(300, 0.6, 0.2).WAV())
	for _, c := range []struct{ key, player, body, want string }{
		{h.links.Table, "Ann", wav, "403"},
		{h.links.Moderator, "", wav, "422"},
		{h.links.Moderator, "Ann", "not sound", "422"},
		{h.links.Moderator, "Ann", strings.Repeat(" ", names.MaxBytes+1), "413"},
		{h.links.Moderator, "..%2FAnn", wav, "200"},
	} {
		if got := h.call(c.key, "api/name?player="+c.player, c.body); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %.200s, want %s", c.player, got, c.want)
		}
	}
	called := h.host.Snapshot().Stage.Names([]string{"Ann", "../Ann"})
	if called[0].Source == names.Recorded || called[1].Source != names.Recorded {
		t.Errorf("got %+v", called)
	}
}
