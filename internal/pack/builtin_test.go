//go:build slow

package pack_test

import (
	"math"
	"slices"
	"testing"

	"deceivers/internal/pack"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// This is the test that fails when a built-in line is reworded and not voiced again.
func TestBuiltInPacksAreWholeAndFresh(t *testing.T) {
	for _, name := range fixture.Packs.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if problems := faults(name); len(problems) > 0 {
				t.Fatalf("%+v", problems)
			}
			p := testkit.Must(fixture.Packs.Open(name))
			script := testkit.Must(p.Script())
			if said := slices.Concat(
				script.Lines(),
				script.SheetLines(),
			); !slices.Equal(
				slices.Sorted(slices.Values(said)),
				slices.Sorted(slices.Values(p.LineIDs())),
			) {
				t.Errorf("the pack's lines are not those of the scripts")
			}
			for _, take := range p.AllTakes() {
				c := testkit.Must(take.Clip.Samples())
				if pack.Checksum(testkit.Must(p.Files.Read(take.Clip.Path))) != take.Clip.Made.SHA256 {
					t.Errorf("%s is not the clip that its ledger describes", take.Name())
				}
				if take.State != pack.Generated || !take.Own || take.Voice() != p.Voice.String() ||
					len(c) != take.Clip.Made.Samples {
					t.Errorf("%s is %s, by %q, and %d samples long", take.Name(), take.State, take.Voice(), len(c))
				}
				if math.Abs(c.Loudness()+16) > 1 || c.Peak() > 0.82 {
					t.Errorf("%s is at %.1f LUFS, with a peak of %.2f", take.Name(), c.Loudness(), c.Peak())
				}
			}
		})
	}
}

func TestEveryNameInEachBookSounds(t *testing.T) { checkBooks(t, 1) }
