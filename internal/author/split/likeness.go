package split

import (
	"math"
	"slices"
)

// The models' sounds are sorted into so many kinds, which are roughly the parts of phonemes.
const kinds = 95

// A kind is one of those, or anyKind.
type kind uint8

// anyKind stands for the sounds of a line that has no model.
const anyKind kind = kinds

// A model is a line as a synthetic voice says it: a kind for each frame.
type model []kind

// at returns the model at another pace.
func (m model) at(pace float64) model {
	paced := make(model, max(int(float64(len(m))*pace), 2))
	for i := range paced {
		paced[i] = m[i*len(m)/len(paced)]
	}
	return paced
}

// A voice is how somebody makes each kind of sound.
type voice struct {
	usual  [kinds]sound
	share  [kinds]float32 // of all frames
	weight sound          // of each part of a sound, by how well the kinds foretell it
}

func (v *voice) nearest(s *sound) (best kind) {
	least := float32(math.Inf(1))
	for k := range v.usual {
		if d := distance(s, &v.usual[k]); d < least {
			least = d
			best = kind(k)
		}
	}
	return best
}

// sortIntoKinds finds the kinds among the models' sounds, by k-means.
func sortIntoKinds(sounds []sound) *voice {
	const rounds, enough = 6, 8000
	v := &voice{}
	if len(sounds) == 0 {
		return v
	}
	for k := range v.usual {
		v.usual[k] = sounds[k*len(sounds)/kinds]
	}
	for range rounds {
		var heard []example
		for i := 0; i < len(sounds); i += 1 + len(sounds)/enough {
			heard = append(heard, example{&sounds[i], v.nearest(&sounds[i])})
		}
		v = v.learning(heard, 0.01)
	}
	for k := range v.weight { // another voice is far from it
		v.weight[k] = 0.6
	}
	return v
}

// An example is a sound that is taken to be of a kind.
type example struct {
	*sound
	kind
}

// learning returns the voice of some examples. The old voice counts as so many more of each kind.
func (v *voice) learning(examples []example, trust float32) *voice {
	next := &voice{}
	var counts [kinds]float32
	for _, e := range examples {
		counts[e.kind]++
		for k, x := range e.sound {
			next.usual[e.kind][k] += x
		}
	}
	for c := range next.usual {
		next.share[c] = (counts[c] + 1) / float32(len(examples)+kinds)
		for k := range next.usual[c] {
			next.usual[c][k] = (next.usual[c][k] + trust*v.usual[c][k]) / (counts[c] + trust)
		}
	}
	const doubt = 200 // frames' worth of belief that a part foretells nothing
	for k := range next.weight {
		spread := float32(doubt)
		for _, e := range examples {
			off := e.sound[k] - next.usual[e.kind][k]
			spread += off * off
		}
		next.weight[k] = float32(len(examples)+doubt) / spread
	}
	return next
}

// A likeness is, for each kind, the log of how much likelier it makes a sound than speech in general does.
type likeness [kinds + 1]float32

func (v *voice) likenesses(sounds []sound) []likeness {
	// Neighbouring frames say much the same, so each counts for a part. No one frame can rule a line out.
	const part, worst = 0.5, -3
	all := make([]likeness, len(sounds))
	for i := range sounds {
		l := &all[i]
		for c := range kinds {
			for k, x := range &sounds[i] {
				off := x - v.usual[c][k]
				l[c] -= part / 2 * v.weight[k] * off * off
			}
		}
		best := slices.Max(l[:kinds])
		general := 1e-30
		for c := range kinds {
			general += float64(v.share[c]) * math.Exp(float64(l[c]-best))
		}
		level := best + float32(math.Log(general))
		for c := range kinds {
			l[c] = max(l[c]-level, worst)
		}
		l[anyKind] = 0.4
	}
	return all
}
