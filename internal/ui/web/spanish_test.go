//go:build slow

package web_test

import (
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit/browser"
)

func TestASpanishTableIsSpanish(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	tv := h.openTV(1920, 1080)
	phone := h.openPhone()
	look := func(name string, texts ...string) {
		t.Helper()
		phone.Sees(texts...)
		phone.Look("es-" + name)
	}
	phone.Tap("Narrator and", "Narrator: ", "El Mayordomo")
	look("settings", "Idioma: Español", "Volver")
	tv.Sees("Están llegando los huéspedes")
	phone.Tap("Hoja de personajes")
	look("sheet", "Mira la carta de otro jugador")
	phone.Tap("Volver", "Volver")
	look("lobby", "Buenas noches", "Papeles")
	phone.Tap("Jugar con nombres")
	phone.Sees("¿Quién juega?")
	phone.Type("Ana, Luis, Marta, Óscar, Pepe, Íñigo y Rosa\r")
	phone.Sees("7. Rosa")
	phone.Type("ana\r")
	look("roster", "hay dos jugadores con el nombre")
	phone.Fill("#field", "")
	phone.Tap("Empezar con 7")
	look("ready", "¿Empieza la noche 1?")
	phone.Tap("Jugar la noche 1")
	look("night", "Mira tu carta")
	phone.Tap("Ir al amanecer", "Sí", "Luis", "Reloj 3min", "Más", "Pausar el reloj")
	look("day", "El debate", "en pausa")
	tv.Sees("Ronda 1", "víctima", "están en el centro")
	tv.Look("es-tv")
	phone.Tap("Ya votamos", "Contar votos", "Marta", "Ana")
	look("fingers", "¿Quién señala a Marta?")
	phone.Tap("Todos los demás", "Así queda")
	look("card", "Se expulsa a Marta.")
	phone.Tap("Asesino")
	look("cheer", "Ganan los huéspedes", "¡Ha caído!")
	phone.Tap("Ya están boca arriba", "No lo sabemos")
	look("story", "Noche 1: Asesinaron a Luis.")
	phone.Tap("El marcador")
	look("score", "Ganadas")
	phone.Tap("Papeles")
	look("roles", "Los papeles", "Cerrar")
	if lang := browser.Eval[string](tv, "document.documentElement.lang"); lang != "es" {
		t.Errorf("the TV's page is in %q", lang)
	}
	if state := h.call(h.links.Table, "api/state", ""); !strings.Contains(state, "Night 1: Luis was murdered.") {
		t.Errorf("the released JSON is %s", state)
	}

	if frame := h.frames(h.links.Moderator)(); strings.Contains(frame, "Descargar") {
		t.Errorf("a frame has the pages' own words: %s", frame)
	}

	h.do("set language en")
	phone.Sees("The guests win", "Undo", "Won")
}
