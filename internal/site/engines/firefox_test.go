//go:build linux && slow

package engines

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
)

// aGame is played over a reload, which the service worker answers. It tells the test how far it is by fetching.
const aGame = `
const voice = document.getElementById("voice");
setInterval(() => fetch("state?" + encodeURIComponent(document.body.innerText)), 1000);
addEventListener("error", () => fetch("threw"));
addEventListener("unhandledrejection", () => fetch("threw"));
if (!sessionStorage.reloaded) {
	await tap("Play with names");
	const field = await until(() => document.getElementById("field"));
	field.value = "Ann, Bob, Cat, Dan";
	field.dispatchEvent(new Event("input", {bubbles: true}));
	await tap("Add");
	await offline();
	await tap("Begin with 4", "Play night 1");
	while (!(await fetch("heard", {cache: "no-store"})).ok) {
		await until(() => voice.currentTime > 10);
		voice.currentTime = 0;
	}
	await goToDawn();
	await tap("Bob", "Timer 3min");
	await until(() => voice.duration > 179 && voice.currentTime > 1);
	sessionStorage.reloaded = true;
	location.reload();
} else {
	await sees("The discussion");
	if (!navigator.serviceWorker.controller) throw new Error("no service worker");
	await tap("We have voted", "Cat", "Killer");
	await sees("The guests win");
	await until(() => (document.querySelector("[data-name$=' ending cards']")?.click(), document.querySelector("[data-question=who-had]")));
	await tap("We don't know");
	await sees("Bob was murdered");
	fetch("played");
}`

// A script's click is no tap, and a new profile would ask its makers for all sorts of things.
const firefoxSettings = `
user_pref("media.autoplay.default", 0);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]s);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.dns.disabled", true);
`

func TestAGameIsPlayedAndHeardInFirefox(t *testing.T) {
	firefox := testkit.Need(t, "firefox-esr")
	room := testkit.NewRoom(t)
	site := withScript(sitetest.Built(t), aGame)
	h := sitetest.Publish(t, site)
	nowhere := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(nowhere.Close)
	port := testkit.Must(url.Parse(nowhere.URL)).Port()
	profile := testkit.WriteFiles(t, t.TempDir(), map[string]string{"user.js": fmt.Sprintf(firefoxSettings, port)})
	onAScreen(t, firefox, "--no-remote", "--profile", profile, h.Address)
	t.Cleanup(func() { t.Log("the page last showed:", h.LastQuery()) })

	awaitFirstLine(t, room, h, site)
	testkit.Eventually(t, "the game to end", func() bool { return h.WasAskedFor("played") })
	if h.WasAskedFor("threw") {
		t.Error("the page threw an error")
	}
}
