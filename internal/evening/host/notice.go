package host

import (
	"slices"

	"deceivers/internal/phrase"
)

// A Notice is something for the moderator to read, until the next command.
type Notice struct {
	ID   int           `json:"id"` // grows with each
	Code NoticeCode    `json:"code"`
	Text phrase.Phrase `json:"text"` // the whole table could be reading it

	secret phrase.Phrase // the whole of it, where Text leaves a secret out
}

// A NoticeCode says what a Notice is about.
type NoticeCode string

// The codes.
const (
	AboutFile     NoticeCode = "file"      // a game or the settings could not be read or saved as they were
	AboutSound    NoticeCode = "sound"     // it has failed, or goes somewhere else
	AboutSettings NoticeCode = "settings"  // a setting, the pack or the script is not used as it stands
	AboutLostTurn NoticeCode = "lost-turn" // a role in play will not wake
	AboutRecord   NoticeCode = "record"    // an entry is at odds with the moderator's secrets
)

// HasSecret reports whether there is more to it than its Text.
func (n Notice) HasSecret() bool { return !n.secret.IsZero() }

// Revealed returns the notice with its secret, if it has one, in its Text.
func (n Notice) Revealed() Notice {
	if n.HasSecret() {
		n.Text = n.secret
	}
	return n
}

// notices are only added to or replaced, since snapshots share them.
type notices struct {
	list []Notice
	last int // the ID that was given last
}

func (ns *notices) add(n Notice) {
	ns.last++
	n.ID = ns.last
	ns.list = append(slices.Clip(ns.list), n)
}

func (ns *notices) clearUpTo(id int) {
	ns.list = slices.DeleteFunc(slices.Clone(ns.list), func(n Notice) bool { return n.ID <= id })
}

func (e *evening) notice(code NoticeCode, texts ...phrase.Phrase) {
	for _, text := range texts {
		e.notices.add(Notice{Code: code, Text: text})
	}
}

// noticeSecret words every such notice alike, so that it says nothing of the cards. An empty one is none.
func (e *evening) noticeSecret(secret phrase.Phrase) {
	if secret.IsZero() {
		return
	}
	text := say("that entry is at odds with the record: Secrets says why")
	e.notices.add(Notice{Code: AboutRecord, Text: text, secret: secret})
}
