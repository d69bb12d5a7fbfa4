package ffmpeg

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"deceivers/internal/sound/audio"
)

// padding is the most silence that an encoder adds, and that decoding takes away again.
const padding = 500 * time.Millisecond

// measure adds up the lengths of a file's packets without decoding them, which needs no length in its
// header. It stops once they are past longest. After a fault it gives less, and decoding says what is wrong.
func measure(file audio.File, longest time.Duration) time.Duration {
	data, err := file()
	if err != nil {
		return 0
	}
	defer data.Close()
	ctx, kill := context.WithTimeout(context.Background(), patience)
	defer kill()
	listPackets := []string{"-i", input, "-map", "0:a:0", "-c", "copy", "-f", "framecrc", "-flush_packets", "0", "-"}
	p := newProcess(ctx, data, slices.Concat(inputArgs, listPackets)...)
	list, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		return 0
	}
	length := addUpPackets(list, longest+padding+time.Second)
	kill()
	_ = p.Wait() // it may just have been killed
	return max(length-padding, 0)
}

// addUpPackets reads ffmpeg's list, which gives its unit of time and then a line for each packet.
func addUpPackets(list io.Reader, enough time.Duration) time.Duration {
	const lengthColumn = 3
	var numerator, denominator float64
	seconds := 0.0
	lines := bufio.NewScanner(list)
	for seconds < enough.Seconds() && lines.Scan() {
		if unit, isUnit := strings.CutPrefix(lines.Text(), "#tb 0: "); isUnit {
			_, _ = fmt.Sscanf(unit, "%f/%f", &numerator, &denominator) // without it nothing is counted
		}
		columns := strings.Split(lines.Text(), ",")
		if len(columns) > lengthColumn && denominator > 0 {
			units, _ := strconv.Atoi(strings.TrimSpace(columns[lengthColumn])) // a comment counts for nothing
			seconds += float64(units) * numerator / denominator
		}
	}
	return time.Duration(seconds * float64(time.Second))
}
