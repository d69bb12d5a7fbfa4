package words_test

import (
	"testing"

	"deceivers/internal/words"
)

func TestANewNameIsCarriedThroughASentence(t *testing.T) {
	for _, c := range []struct{ language, old, name, text, want string }{
		{"en", "Killer", "Pirate", "Killer, wake. The Killer's side; painkiller.", "Pirate, wake. The Pirate's side; painkiller."},
		{"en", "Hotel Guest", "Elf", "A Hotel Guest. It is a Hotel Guest. Hotel Guests,", "An Elf. It is an Elf. Elves,"},
		{"en", "Thief", "Spy", "Thieves! The Thief…", "Spies! The Spy…"},
		{"en", "skull", "apple", "Skull down. Lift the skull, a skull.", "Apple down. Lift the apple, an apple."},
		{"en", "Killer", "Serial Killer", "The Killer is a Serial Killer.", "The Serial Killer is a Serial Killer."},
		{"en", "s", "x", "%s s", "%s x"},
		{"es", "Huésped", "Pez", "Un Huésped y los huéspedes.", "Un Pez y los Peces."},
		{"es", "calavera", "El cofre", "La calavera, junto a la calavera; calavera.", "El cofre, junto al cofre; cofre."},
		{"es", "el cofre", "la llave", "Un cofre del cofre, y los cofres.", "Una llave de la llave, y las llaves."},
		{"es", "la víctima", "alguien", "La víctima calla.", "Alguien calla."},
		{"en", "skull", "la la land", "The skull.", "The la la land."},
		{"es", "Ladrón", "Jefe de Cocina", "Ladrón, ladrónico", "Jefe de Cocina, ladrónico"},
	} {
		if got := words.Renaming(c.language, c.old, c.name).In(c.text); got != c.want {
			t.Errorf("%s as %s: got %q, want %q", c.old, c.name, got, c.want)
		}
	}
}

func TestTwoNamesCanChangePlaces(t *testing.T) {
	both := append(words.Renaming("en", "Killer", "Thief"), words.Renaming("en", "Thief", "Killer")...)
	if got := both.In("Killer, see the Thief."); got != "Thief, see the Killer." {
		t.Error(got)
	}
}
