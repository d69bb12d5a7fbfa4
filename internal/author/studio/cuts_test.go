package studio_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"deceivers/internal/author/studio"
	"deceivers/internal/author/voice"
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
	matched := func() int { return testkit.Must(strconv.Atoi(strings.Fields(p.frame.Question.Detail[0].String())[1])) }
	before := matched() - 1 // the first is about to be moved

	placed := studio.Tap{
		Do:    studio.MoveCut,
		Place: p.frame.Place,
		Line:  p.frame.Question.Parts.Cuts[0].Line,
		Of:    p.frame.Question.Parts.Cuts[0].Choices[0].Tap.Of,
		Start: 30,
		End:   31,
	}
	p.send(placed, nil)

	p.studio.Speech = &voice.Engines{}
	p.send(p.frame.Question.Notices[0].Mend.Tap, nil)
	same(t, "the notices", p.says(), "")
	same(t, "more are matched", matched() > before, true)
	same(t, "a cut that was placed by hand", p.frame.Question.Parts.Cuts[0].Choices[0].Tap.Start, 30)
}
