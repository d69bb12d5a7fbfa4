package studio

import (
	"cmp"
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/scripting"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// Some lines are only a part of a sentence. This file shows and plays them whole.

// anyPlayers stand where names go. Every book has them.
var anyPlayers = map[string]string{scripting.APlayer: "Laura", scripting.AnotherPlayer: "David"}

// sentencesByLine has those that each line is in. One that only a character sheet would use gets one example.
func sentencesByLine(script *scripting.Script) map[string][]scripting.Sentence {
	all := map[string][]scripting.Sentence{}
	inScenes, bySheet := script.Sentences()
	for _, s := range inScenes {
		for _, line := range slices.Compact(slices.Sorted(slices.Values(s))) {
			all[line] = append(all[line], s)
		}
	}
	for line, sentences := range all {
		earlier := func(a, b scripting.Sentence) int { return slices.Index(a, line) - slices.Index(b, line) }
		slices.SortStableFunc(sentences, earlier) // so a role's name is first met where the role is called
	}
	for _, s := range bySheet {
		for _, line := range s {
			if all[line] == nil {
				all[line] = []scripting.Sentence{s}
			}
		}
	}
	return all
}

// wordsIn returns the words of one part of a sentence, when that is heard with a take.
func (j *job) wordsIn(line string, with pack.Take) string {
	if line == with.Line {
		return with.Words
	}
	return cmp.Or(anyPlayers[line], j.draft.firstTakes()[line].Words)
}

// whole spells a sentence with a take in it. The other parts go between two marks.
func (j *job) whole(s scripting.Sentence, t pack.Take, before, after string) string {
	var parts []string
	for _, line := range s {
		words := j.wordsIn(line, t)
		if line != t.Line {
			words = before + words + after
		}
		parts = append(parts, words)
	}
	return strings.ReplaceAll(strings.Join(parts, " "), after+" "+before, " ")
}

// inItsSentence is how a take is listed.
func (j *job) inItsSentence(t pack.Take) string {
	if all := j.draft.sentences()[t.Line]; all != nil {
		return j.whole(all[0], t, "(", ")")
	}
	return shownWords(t)
}

// showSentences is for a take's own screen.
func (j *job) showSentences(q *Question, t pack.Take) {
	all := j.draft.sentences()[t.Line]
	if all == nil {
		return
	}
	q.explain(say("This is only a part of a sentence. New words go into each of these:"))
	for _, s := range all {
		q.Parts.Sentences = append(q.Parts.Sentences, j.whole(s, t, "", ""))
	}
	isName := strings.HasPrefix(t.Line, scripting.NameLine(""))
	if !isName && slices.Contains(j.draft.script().SheetLines(), t.Line) {
		q.explain(say("Any other role that is given this ability gets them too. " +
			"A house role can have words of its own."))
	}
}

// heardWhole puts a take's speech into its first sentence. A part that has no sound yet is left out.
func (j *job) heardWhole(t pack.Take, speech audio.Clip) (whole audio.Clip) {
	all := j.draft.sentences()[t.Line]
	if all == nil {
		return speech
	}
	p := j.draft.Pack
	for _, line := range all[0] {
		var part audio.Clip
		player, isPlayer := anyPlayers[line]
		name, canSay := p.FindName(player)
		switch {
		case line == t.Line:
			part = speech
		case isPlayer && canSay:
			part, _ = p.NameSamples(audio.Full, name.Key)
		case !isPlayer && !j.draft.firstTakes()[line].IsUnspoken():
			part, _ = speechOf(p, j.draft.firstTakes()[line])
		}
		whole = slices.Concat(whole, part, make(audio.Clip, narrator.Rate/12))
	}
	return whole
}

// wordsOnly is a voice that has every line of a pack, whether or not that has been spoken.
type wordsOnly struct{ *pack.Pack }

func (w wordsOnly) Takes(line string) ([]narrator.Take, error) {
	for _, t := range w.AllTakes() {
		if t.Line == line {
			return []narrator.Take{{Text: t.Words}}, nil
		}
	}
	return nil, nil
}
