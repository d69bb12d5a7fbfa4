package audio

import "strconv"

// Tags are what a music player shows of a track. The zero value is none.
type Tags struct {
	Title, Album, Artist string
	Track                int
}

// chunk returns them as a WAV file has them.
func (t Tags) chunk() []byte {
	if t == (Tags{}) {
		return nil
	}
	info := []byte("INFO")
	info = appendText(info, "INAM", t.Title)
	info = appendText(info, "IPRD", t.Album)
	info = appendText(info, "IART", t.Artist)
	info = appendText(info, "ITRK", strconv.Itoa(t.Track))
	return appendChunk(nil, "LIST", info)
}

// appendText ends the text with a zero, and gives it an even length.
func appendText(to []byte, name, text string) []byte {
	zeros := make([]byte, 2-len(text)%2)
	return appendChunk(to, name, append([]byte(text), zeros...))
}

func appendChunk(to []byte, name string, body []byte) []byte {
	to = append(to, name...)
	to = le.AppendUint32(to, uint32(len(body)))
	return append(to, body...)
}
