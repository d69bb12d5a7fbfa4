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
	for _, field := range [][2]string{{"INAM", t.Title}, {"IPRD", t.Album}, {"IART", t.Artist}, {"ITRK", strconv.Itoa(t.Track)}} {
		text := append([]byte(field[1]), make([]byte, 2-len(field[1])%2)...) // ended by a zero, and of even length
		info = append(le.AppendUint32(append(info, field[0]...), uint32(len(text))), text...)
	}
	return append(le.AppendUint32([]byte("LIST"), uint32(len(info))), info...)
}
