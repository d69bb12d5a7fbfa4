package edit

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
)

// ownPlace is the name of an ambience that was brought to the studio.
const ownPlace = "own"

// SetPlace chooses what plays behind the voice, and how the built-in music is used.
func (f *Folder) SetPlace(ambience string, score pack.Score) error {
	changes := []change{settingText("", "ambience", ambience)}
	if score != cmp.Or(f.Pack.Score, pack.UsualScore) {
		changes = append(changes, settingText("", "music", string(score)))
	}
	return f.apply(changes...)
}

// KeepPlace makes a recording the pack's ambience. The one before goes to the bin, under the title.
func (f *Folder) KeepPlace(sound audio.Clip, title string) error {
	if err := f.keepLoop(f.Pack.Loops(), "ambience", ownPlace, title, sound); err != nil {
		return err
	}
	return f.apply(settingText("", "ambience", ownPlace))
}

// KeepMusic makes a recording a piece of the pack's music, in the same way.
func (f *Folder) KeepMusic(piece pack.Piece, sound audio.Clip, title string) error {
	return f.keepLoop(f.Pack.OwnMusic(), "music", string(piece), title, sound)
}

func (f *Folder) keepLoop(present []pack.Loop, folder, name, title string, sound audio.Clip) error {
	if sound.Peak() < audio.Gain(-60) {
		return audio.ErrSilent
	}
	data, err := sound.FLAC()
	if err != nil {
		return err
	}
	file := path.Join(folder, name+".flac")
	going := []string{file}
	for _, old := range present {
		if old.Name == name {
			going = append(going, old.Path)
		}
	}
	return f.replace(f.called(title), going, func() error { return f.Write(file, data) })
}

// RemoveLoop puts one of the pack's own ambiences or pieces in the bin.
func (f *Folder) RemoveLoop(loop pack.Loop, title string) error {
	return f.replace(f.called(title), []string{loop.Path}, func() error {
		if path.Dir(loop.Path) == "ambience" && loop.Name == f.Pack.Ambience {
			return f.apply(setting("", "ambience", nil))
		}
		return nil
	})
}

// SetVoice chooses the synthetic voice. Going back to the inherited one drops the clips of the others.
func (f *Folder) SetVoice(v pack.Voice) error {
	if v.String() != f.Pack.InheritedVoice().String() {
		entry := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		addField(entry, "engine", v.Engine)
		addField(entry, "name", v.Name)
		addField(entry, "speed", strconv.FormatFloat(cmp.Or(v.Speed, 1), 'g', -1, 64))
		return f.apply(setting("", "voice", entry))
	}
	if err := f.apply(setting("", "voice", nil)); err != nil {
		return err
	}
	for _, t := range f.InOtherVoices() {
		if err := f.retire(t.Clip.Path); err != nil {
			return err
		}
	}
	return nil
}

// InOtherVoices lists the takes that a synthetic voice other than the inherited one has spoken.
func (f *Folder) InOtherVoices() []pack.Take {
	inherited := f.Pack.InheritedVoice().String()
	return slices.DeleteFunc(append(f.Pack.AllTakes(), f.Pack.PlayerTakes()...), func(t pack.Take) bool {
		return t.State != pack.Generated || t.Voice() == inherited
	})
}
