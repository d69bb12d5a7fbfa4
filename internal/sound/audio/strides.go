package audio

// The loops that every sample of a night goes through take so many at a time, since each turn
// of a loop is dear in WebAssembly. A block is a whole number of them.
const stride = 8

// strideEnergy is the sum of the squares of the first few samples.
func (c Clip) strideEnergy() float32 {
	s := (*[stride]float32)(c)
	return s[0]*s[0] + s[1]*s[1] + s[2]*s[2] + s[3]*s[3] + s[4]*s[4] + s[5]*s[5] + s[6]*s[6] + s[7]*s[7]
}

// Below returns a length of the clip's start in which no sample reaches a level. It may be less than the longest.
func (c Clip) Below(level float32) int {
	i := 0
	for i+stride <= len(c) && c[i:i+stride].strideEnergy() < level*level {
		i += stride
	}
	return i
}

// addScaled adds for as long as both clips last.
func addScaled(sum, c Clip, gain float32) {
	count := min(len(sum), len(c))
	i := 0
	for ; i+stride <= count; i += stride {
		to := (*[stride]float32)(sum[i : i+stride])
		from := (*[stride]float32)(c[i : i+stride])
		to[0] += from[0] * gain
		to[1] += from[1] * gain
		to[2] += from[2] * gain
		to[3] += from[3] * gain
		to[4] += from[4] * gain
		to[5] += from[5] * gain
		to[6] += from[6] * gain
		to[7] += from[7] * gain
	}
	for ; i < count; i++ {
		sum[i] += c[i] * gain
	}
}

// addGliding adds one block's channel to another's, at a gain that grows by a step with each sample.
func addGliding(sum, c Clip, gain, step float32) {
	for i := 0; i < len(sum); i += stride {
		to := (*[stride]float32)(sum[i : i+stride])
		from := (*[stride]float32)(c[i : i+stride])
		to[0] += from[0] * gain
		to[1] += from[1] * (gain + step)
		to[2] += from[2] * (gain + 2*step)
		to[3] += from[3] * (gain + 3*step)
		to[4] += from[4] * (gain + 4*step)
		to[5] += from[5] * (gain + 5*step)
		to[6] += from[6] * (gain + 6*step)
		to[7] += from[7] * (gain + 7*step)
		gain += stride * step
	}
}
