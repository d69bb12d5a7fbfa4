package stage

// underDiscussion is the music's RMS level then, in dBFS.
const underDiscussion = -39

func (s *Stage) musicVolume() float64 { return s.mixing().HeardMusic() }
