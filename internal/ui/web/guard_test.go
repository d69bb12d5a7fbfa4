package web_test

import (
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/web"
)

// Every request goes to the site on loopback: only its headers name anything else.
func TestGuardsRefuseNearMisses(t *testing.T) {
	h := serve(t, settings.Mute, host.Options{Names: four})
	moderator := h.links.Moderator
	for name, c := range map[string][2]string{
		"its own origin":        {h.call(moderator, "api/state", "", "Origin", "http://"+h.address), "200"},
		"another port's origin": {h.call(moderator, "api/state", "", "Origin", "http://127.0.0.1:1"), "403"},
		"localhost":             {h.call(moderator, "api/state", "", "Host", "localhost"), "200"},
		"another address":       {h.call(moderator, "api/state", "", "Host", "192.0.2.1"), "403"},
		"the table's clock":     {h.call(h.links.Table, "api/report", "{}"), "403"},
	} {
		if !strings.HasPrefix(c[0], c[1]) {
			t.Errorf("%s: got %.200s, want %s", name, c[0], c[1])
		}
	}
}

func TestKeysLastUntilTheyAreRenewedOrDamaged(t *testing.T) {
	dir := t.TempDir()
	first := web.LoadLinks(dir, "", false)
	testkit.Check(t, first.Save())
	kept := web.LoadLinks(dir, "", false)
	renewed := web.LoadLinks(dir, "", true)
	if kept != first || renewed.Moderator == first.Moderator || renewed.Table == first.Table {
		t.Errorf("%+v was kept as %+v, and renewed as %+v", first, kept, renewed)
	}
	first.Table = ""
	testkit.Check(t, first.Save())
	if web.LoadLinks(dir, "", false).Table == "" {
		t.Error("the table's page needs no key")
	}
}

func TestARefusalHasACodeAndAPagesLanguage(t *testing.T) {
	h := serve(t, settings.Mute, host.Options{Names: four})
	moderator := h.links.Moderator
	for want, got := range map[string]string{
		`401 forbidden`: h.call("wrong", "api/state", ""),
		`403 forbidden`: h.call(h.links.Table, "api/tap", "{}"),
		`400 bad-input`: h.call(moderator, "api/tap", "["),
		`409 stale`:     h.call(moderator, "api/command", `{"command":"night","seq":7}`),
		`413 too-large`: h.call(moderator, "api/tap", strings.Repeat(" ", 40<<10)),
	} {
		status, code, _ := strings.Cut(want, " ")
		if !strings.HasPrefix(got, status+` {"error":"`) || !strings.Contains(got, `"code":"`+code+`"`) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	english := h.call("wrong", "api/state", "", "Accept-Language", "es")
	if !strings.Contains(english, "the whole link") {
		t.Errorf("a program got %s", english)
	}
	spanish := h.call(moderator, "api/track/9", "", "Deceivers-Language", "es")
	if !strings.Contains(spanish, "sonido") {
		t.Errorf("a Spanish page got %s", spanish)
	}
}
