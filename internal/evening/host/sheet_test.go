package host_test

import (
	"fmt"
	"net/url"
	"testing"

	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/ui/session"
	"deceivers/rules"
)

const deal = "deal 1=killer 2=thief 3=guest 4=pi 5=guest 6=lawyer"

func TestThereIsASwapQuestionForEachTurnThatCanSwap(t *testing.T) {
	tb := newTable(t, settings.Browser, six...)
	h := tb.start()
	do(h, "sheet killer=skull,gang-leader=swap-others:first,thief=swap;"+deal+";night")
	expect(t, asked(h).Text.String(), "Gang Leader: swap or none?") // whose card is in the centre
	do(h, "swap 3 4")
	expect(t, asked(h).Text.String(), "Thief: swap or none?")
	do(h, "swap 2 3")
	_, err := h.Do("swap none")
	testkit.Refused(t, err, "already entered")
	h.Close()

	h = tb.start()
	expect(t, string(h.Snapshot().Game.Secrets().Card(1)), "investigator")
	do(h, "dawn;murder Eve;skip;reveal Eve guest;night")
	expect(t, asked(h).Text.String(), "Swap or none?")
	do(h, "sheet killer=skull;dawn")
	expect(t, string(asked(h).ID), string(menu.Skull))
}

func TestASheetIsRememberedAndAGameKeepsItsOwn(t *testing.T) {
	tb := newTable(t, settings.Browser, six...)
	h := tb.start()
	const sheet = "killer=skull,lawyer=tap:first:12s,lawyer-side=guests"
	do(h, "sheet https://example.com/app/?sheet="+url.QueryEscape(sheet)+";guide 6;dawn;murder none")
	has(t, saying(h), "sides.guests lesson.allies sides.killer sides.gang-leader lesson.onward")
	do(h, "guide done;rematch")
	expect(
		t,
		session.Public(h.Snapshot()).Roles[1].Explained.String(),
		"May tap another living player's shoulder, on the first night only (12s). Wins with the guests, when the Killer falls.",
	)
	do(h, "lobby")
	expect(t, h.Snapshot().Stage.SheetText(), sheet)
	do(h, "sheet ours")
	h.Close()

	h = tb.start()
	expect(t, h.Snapshot().Stage.SheetText(), sheet)
	do(h, deal+";dawn;murder Bob;banish Ann;reveal Ann killer;set lawyer-side killer")
	expect(t, fmt.Sprint(h.Snapshot().Game.SecretView().Winners), "[Bob Cat Dan Eve Fay]")
	do(h, "rematch")
	expect(t, string(h.Snapshot().Public().Deck.Role(rules.Lawyer).Side), "killer")
	expect(t, fmt.Sprint(h.Snapshot().Game.Score()[4]), "{Fay 1 1 0}")
}

func TestRolesAreCalledAsTheNarratorCallsThem(t *testing.T) {
	tb := newTable(t, settings.Browser, six...)
	h := tb.start()
	do(h, "dawn;murder Bob;banish Cat;reveal Cat gang;undo;set pack mayordomo;redo")
	expect(t, asked(h).Text.String(), "The Jefe de la Banda wins")
	do(h, "rematch")
	h.Close()
	expect(t, menu.NowTyped(tb.start().Snapshot()).Detail[1].String()[:17], "Keep the Asesino ")
}
