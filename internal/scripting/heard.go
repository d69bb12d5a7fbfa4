package scripting

import "maps"

// Heard is the remarks that a table has heard tonight. The zero value is none, and no method changes one.
type Heard struct {
	last  map[Remark]Hearing
	count int
}

// A Remark is one take of a line, since each is a remark of its own.
type Remark struct {
	Line string
	Take int // from 1
}

// A Hearing is when a remark was heard.
type Hearing struct {
	Order int // from 1
	Game  int
}

// Last returns the latest hearing of a remark, which is zero if there was none.
func (h Heard) Last(r Remark) Hearing { return h.last[r] }

// With adds a remark that was heard in a game.
func (h Heard) With(r Remark, game int) Heard {
	next := Heard{last: map[Remark]Hearing{}, count: h.count + 1}
	maps.Copy(next.last, h.last)
	next.last[r] = Hearing{Order: next.count, Game: game}
	return next
}
