package host_test

import (
	"testing"

	"deceivers/internal/evening/settings"
)

func TestAFinishedGameIsNeitherOfferedNorReopenedByANewOne(t *testing.T) {
	h := newTable(t, settings.Mute, six...).start()
	do(h, "leave Ann killer;lobby")
	if len(h.Snapshot().Resumes()) > 0 {
		t.Errorf("got %+v", h.Snapshot().Resumes())
	}
	do(h, "new Gus,Hal,Ivy,Jo")
	expect(t, living(h)[0], "Gus")
}
