// Command namebook binds a folder of spoken names into a built-in pack's book. See sounds/names/voice.sh.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
)

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: namebook LIST WAV-FOLDER PACK-FOLDER")
	}
	if err := bind(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func bind(list, wavs, packFolder string) error {
	text, err := os.ReadFile(list)
	if err != nil {
		return err
	}
	var sound []byte
	var rows []string
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") || strings.TrimSpace(line) == "" {
			continue
		}
		spellings, _, _ := strings.Cut(line, "\t")
		entry := pack.BookEntry{Spellings: strings.Fields(spellings)}
		ogg, samples, err := compress(filepath.Join(wavs, entry.Spellings[0]+".wav"))
		if err != nil {
			return fmt.Errorf("%s: %w", spellings, err)
		}
		entry.Bytes = len(ogg)
		entry.Samples = samples
		row, _ := json.Marshal(entry) // it is only strings and numbers
		rows = append(rows, string(row))
		sound = append(sound, ogg...)
	}
	if err := (disk.Store{}).Write(filepath.Join(packFolder, pack.BookSound), 0o644, sound); err != nil {
		return err
	}
	index := "[\n" + strings.Join(rows, ",\n") + "\n]\n"
	return disk.Store{}.Write(filepath.Join(packFolder, pack.BookIndex), 0o644, []byte(index))
}

// compress returns a levelled clip, and how long it is when it is decoded again.
func compress(file string) (ogg []byte, samples int, _ error) {
	wav, err := os.ReadFile(file)
	if err != nil {
		return nil, 0, err
	}
	recording, err := audio.Decode(wav, pack.LongestClip)
	if err != nil {
		return nil, 0, err
	}
	name, err := recording.Samples.Levelled(audio.VoiceLoudness)
	if err != nil {
		return nil, 0, err
	}
	ogg, err = ffmpeg.Opus(context.Background(), name, ffmpeg.Smallest)
	if err != nil {
		return nil, 0, err
	}
	decoded, err := audio.Decode(ogg, pack.LongestClip)
	return ogg, len(decoded.Samples), err
}
