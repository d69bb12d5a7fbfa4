package studio_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"deceivers/internal/pack/voice"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestCutsAreCheckedAgainOnceThereIsAVoice(t *testing.T) {
	testkit.Need(t, "espeak-ng")
	memo := testkit.Must(os.ReadFile(fixture.Memo(t, "", ".wav")))
	p := newPage(t)
	p.withLines("killer.call: 'Killer, wake up, and then take your turn.'")
	p.tap("Read them all in one go")
	p.record(memo)
	has(t, p.says(), "there was none here")
	matched := func() int { return testkit.Must(strconv.Atoi(strings.Fields(p.frame.Question.Hint.String())[1])) }
	before := matched()

	p.studio.Speech = &voice.Engines{}
	p.send(p.frame.Question.Notices[0].Mend.Tap, nil)
	same(t, "the notices", p.says(), "")
	same(t, "more are matched", matched() > before, true)
}
