package host

import "path/filepath"

// menusFile is beside the saved games, and as private: a half-entered deal is a secret.
func (e Environment) menusFile() string { return filepath.Join(filepath.Dir(e.Games), "menus.json") }

// KeptMenus returns what was last given to [Host.KeepMenus], by this program or by another.
func (s Snapshot) KeptMenus() []byte {
	data, _ := s.env.Store.Read(s.env.menusFile(), 16<<20) // no file means that none are open
	return data
}

// KeepMenus stores the screens' open menus. The host does not look into them.
func (h *Host) KeepMenus(data []byte) error {
	h.mu.Lock()
	env := h.evening.env
	closed := h.closed
	h.mu.Unlock()
	if closed { // that has closed the menus too, though nobody has finished with them
		return nil
	}
	return env.Store.Write(env.menusFile(), 0o600, data)
}
