package phone

import (
	"deceivers/internal/pack"
	"deceivers/internal/store"
)

// DraftsFolder has the narrators that are being made. A phone only backs them up.
const DraftsFolder = "drafts"

// Kept is what a phone lends to whatever makes narrators on it.
type Kept struct {
	Storage store.Store // refuses what it cannot really save
	Notes   store.Store // is the same, but falls back on memory
	Bin     store.Bin

	Reader    pack.Reader // of the built-in narrators
	Narrators packs       // that a table can choose
}

func (a *App) kept() Kept {
	return Kept{Storage: a.files.strict(), Notes: a.files, Bin: a.bin, Reader: a.packs.reader, Narrators: a.packs}
}
