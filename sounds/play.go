//go:build !js

package sounds

import (
	"cmp"
	"context"

	"deceivers/internal/sound/player"
	"deceivers/internal/sound/speaker"
	"deceivers/narrator"
)

// Play sends [Pack.Stream] to the default sound device, and returns when it has been heard or ctx ends.
// It needs no cgo. On macOS and Windows it initialises beep's speaker, which a process can do only once:
// a program that does so itself hands the stream to that instead.
func (p *Pack) Play(ctx context.Context, tl narrator.Timeline) error {
	device, err := speaker.Find("")
	if err != nil {
		return err
	}
	playback := new(player.Player).Play(device, p.Stream(tl), tl.Length.Duration())
	stopWatching := context.AfterFunc(ctx, playback.Stop)
	defer stopWatching()
	err = playback.Wait()
	return cmp.Or(ctx.Err(), err)
}
