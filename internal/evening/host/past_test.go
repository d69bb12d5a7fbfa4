package host_test

import (
	"fmt"
	"os"
	"testing"

	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
)

func TestPastGamesAreReopenedOrDeletedAfterAsking(t *testing.T) {
	tb := newTable(t, settings.Mute)
	tb.File = ""
	h := tb.start()
	do(h, "new Ann Bob Cat Dan Eve;night;murder Bob;leave Eve guest;banish Cat;reveal Cat killer;ending score")
	expect(t, asked(h).Choices[0].Label.String(), "Rematch without Eve")
	do(h, asked(h).Choices[0].Command+";lobby")
	if resumes := h.Snapshot().Resumes(); len(resumes) > 0 {
		t.Errorf("a rematch that was never played is offered: %+v", resumes)
	}
	roster := testkit.Must(menu.Ask(h.Snapshot(), asked(h).Choices[asked(h).Selected].Step))
	expect(t, roster.Rows[3].Actions[0].Label.String()+", "+roster.Choices[1].Label.String(), "4. Dan, + Eve")

	do(h, "reopen 1")
	file := h.Snapshot().File()
	do(h, "lobby")
	_, err := h.Do("delete 1")
	testkit.Refused(t, err, "delete 1 yes")
	testkit.Must(os.Stat(file))
	do(h, "delete 1 yes")
	if _, err := os.Stat(file); err == nil || len(h.Snapshot().Past().Evenings) > 0 {
		t.Error("the game is still there")
	}
}

func TestEarlierVotesCanBeHiddenUntilTheEnd(t *testing.T) {
	h := newTable(t, settings.Mute, six...).start()
	do(h, "night;murder Bob;vote 1>3 3>1 4>3 5>1 6>skip;reveal Bob guest")
	const day = "[Day 1: Votes: Ann 2 (Cat, Eve), Cat 2 (Ann, Dan), skip 1 (Fay). The vote is split: nobody is banished.]"
	expect(t, fmt.Sprint(menu.EarlierVotes(h.Snapshot())), day)
	do(h, "set votes hidden")
	expect(
		t,
		fmt.Sprint(menu.EarlierVotes(h.Snapshot())),
		"[Earlier votes are hidden until the end. That is a setting.]",
	)
	do(h, "leave Ann killer")
	expect(t, fmt.Sprint(menu.EarlierVotes(h.Snapshot())), day)
}
