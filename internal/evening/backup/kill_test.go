package backup_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/disk"
	"deceivers/internal/evening/backup"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

var errKilled = errors.New("the program was killed")

// A mortal store takes so many more changes, and then none, as if its program had been killed.
type mortal struct {
	store.Store
	left int
}

func (m *mortal) change(do func() error) error {
	m.left--
	if m.left < 0 {
		return errKilled
	}
	return do()
}

func (m *mortal) Write(path string, mode fs.FileMode, data []byte) error {
	return m.change(func() error { return m.Store.Write(path, mode, data) })
}

func (m *mortal) Create(path string) error {
	return m.change(func() error { return m.Store.Create(path) })
}

func (m *mortal) Move(from, to string) error {
	return m.change(func() error { return m.Store.Move(from, to) })
}

func (m *mortal) Remove(path string) error {
	return m.change(func() error { return m.Store.Remove(path) })
}

func (m *mortal) RemoveAll(folder string) error {
	return m.change(func() error { return m.Store.RemoveAll(folder) })
}

func (m *mortal) Hold(path string) (store.File, error) {
	lock, err := m.Store.Hold(path)
	if err != nil {
		return nil, err
	}
	return store.Whole(m, path, func() { lock.Close() }), nil
}

// An owner does anything at all to a device. Each piece of work has a text of its own, by which it is found.
type owner struct {
	home
	t       *testing.T
	life    *mortal
	random  *rand.Rand
	backups *[][]byte
	made    map[string]bool // all that has ever been in place here
}

func pick[T any](o *owner, all ...T) (one T) {
	if len(all) == 0 {
		return one
	}
	return all[o.random.IntN(len(all))]
}

func (o *owner) work() string { return fmt.Sprintf("work-%016x", o.random.Uint64()) }

func (o *owner) shelf() backup.Folders { return pick(o, o.Narrators, o.Drafts).(backup.Folders) }

func errOf[T any](_ T, err error) error { return err }

var deeds = []func(o *owner) error{
	func(o *owner) error {
		return errOf(o.play(pick(o, append(o.Games.Paths(), "")...), "note A "+o.work()))
	},
	func(o *owner) error {
		if path := pick(o, o.Games.Paths()...); path != "" {
			return errOf(o.Games.Delete(path, "an evening"))
		}
		return nil
	},
	func(o *owner) error { return errOf(o.record(pick(o, "Ann", "Bob"), o.work())) },
	func(o *owner) error {
		wish := pick(o, names.Wish{}, names.Wish{Silent: true}, names.Wish{Like: "Anne"})
		return errOf(o.Names.Set(pick(o, "Ann", "Bob"), wish))
	},
	func(o *owner) error { return errOf(o.shelf().Put(pick(o, "gran", "aunt"), folderSaying(o.work()))) },
	func(o *owner) error {
		shelf := o.shelf()
		return errOf(
			o.env.Bin.Put(store.Thing{Kind: shelf.Kind, Path: filepath.Join(shelf.Path, pick(o, "gran", "aunt"))}),
		)
	},
	func(o *owner) error {
		shelf := o.shelf()
		name := pick(o, shelf.Names()...)
		if name == "" {
			return nil
		}
		take := store.Thing{Kind: store.Recording, Path: filepath.Join(shelf.Path, name, "clips", "b.wav")}
		return errOf(
			o.env.Bin.Replace(take, func(path string) error { return o.Store.Write(path, 0o600, []byte(o.work())) }),
		)
	},
	func(o *owner) error {
		if thing := pick(o, o.binned()...); !thing.IsZero() {
			_, _, err := o.env.BringBack(thing.ID)
			return err
		}
		return nil
	},
	func(o *owner) error {
		*o.backups = append(*o.backups, o.zip())
		return nil
	},
	func(o *owner) error {
		zipped := pick(o, *o.backups...)
		if zipped == nil {
			return nil
		}
		report, err := o.restore(zipped)
		return errors.Join(append(report.Faults, err)...)
	},
}

// binned is in an order that does not depend on the random IDs.
func (o *owner) binned() []store.Binned {
	things := testkit.Must(o.env.Bin.List())
	slices.SortStableFunc(things, func(a, b store.Binned) int { return strings.Compare(a.Path, b.Path) })
	return things
}

// inPlace finds the work that a person could use now. It fails the test at a folder that is not whole.
func (o *owner) inPlace() map[string]bool {
	found := map[string]bool{}
	for _, path := range o.Games.Paths() {
		testkit.Must(o.Games.Read(path))
		maps.Copy(found, workIn(testkit.Must(o.Store.Read(path, math.MaxInt32))))
	}
	for _, wish := range testkit.Must(o.Names.Wishes()) {
		if sound, err := o.Names.Sound(wish); err == nil {
			maps.Copy(found, workIn(sound))
		}
	}
	for _, shelf := range []backup.Shelf{o.Narrators, o.Drafts} {
		for _, name := range shelf.Names() {
			folder := testkit.Must(shelf.Open(name))
			for _, file := range folder.Files {
				maps.Copy(found, workIn(testkit.Must(folder.Read(file))))
			}
			for _, file := range folderSaying("").Files {
				if string(testkit.Must(folder.Read(file))) != textOf(shelf, name) {
					o.t.Fatalf("%s is made of two versions", name)
				}
			}
		}
	}
	return found
}

func workIn(data []byte) map[string]bool {
	found := map[string]bool{}
	for _, after := range bytes.Split(data, []byte("work-"))[1:] {
		found[string(after[:16])] = true
	}
	return found
}

func (o *owner) doSomething() {
	time.Sleep(time.Minute)
	o.life.left = pick(o, math.MaxInt, o.random.IntN(4), o.random.IntN(24))
	err := pick(o, deeds...)(o)
	if err != nil && o.life.left >= 0 {
		o.t.Fatal(err)
	}
	o.life.left = math.MaxInt
	maps.Copy(o.made, o.inPlace())
}

// lost brings back each thing in the bin in turn, and lists the work that is never seen.
func (o *owner) lost() []string {
	seen := o.inPlace()
	for _, thing := range o.binned() {
		if _, err := o.env.Bin.Find(thing.ID); err != nil { // a recording has brought its pack along
			continue
		}
		_, replaced, err := o.env.BringBack(thing.ID)
		testkit.Check(o.t, err)
		maps.Copy(seen, o.inPlace())
		for _, other := range replaced { // which may have come along unseen
			if sound, err := o.env.Bin.Read(other); err == nil {
				maps.Copy(seen, workIn(sound))
			}
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(o.made)), func(work string) bool { return seen[work] })
}

func TestAllThatWasEverMadeIsInPlaceOrInTheBin(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			stores := []store.Store{&store.Memory{}, &store.Memory{}}
			if seed%20 == 0 {
				stores[0] = disk.Store{}
			}
			dir := t.TempDir()
			synctest.Test(t, func(t *testing.T) { checkNothingIsLost(t, seed, stores, dir) })
		})
	}
}

func checkNothingIsLost(t *testing.T, seed uint64, stores []store.Store, dir string) {
	random := rand.New(rand.NewPCG(seed, 0))
	var backups [][]byte
	var owners []*owner
	for _, s := range stores {
		life := &mortal{Store: s, left: math.MaxInt}
		o := &owner{
			home:    homeIn(life, dir),
			t:       t,
			life:    life,
			random:  random,
			backups: &backups,
			made:    map[string]bool{},
		}
		owners = append(owners, o)
	}
	for range 100 {
		pick(owners[0], owners...).doSomething()
	}
	for _, o := range owners {
		if lost := o.lost(); len(lost) > 0 || len(o.made) == 0 {
			t.Errorf("of %d pieces of work, these are lost: %q", len(o.made), lost)
		}
	}
}

// The config and the file beside it are a released computer's. A phone kept the same two.
func TestTheEarlierTurnsOutliveAKillAsTheyMoveIntoTheConfig(t *testing.T) {
	const released = "../../../cmd/deceivers/testdata/released/1617bd0"
	want := string(testkit.Must(os.ReadFile(filepath.Join(released, "earlier-turns.txt"))))
	earlierTurns := func(h home) string { return testkit.Must(h.Config.Load()).Settings().EarlierTurns }
	for changes := range 3 {
		for _, s := range []store.Store{disk.Store{}, &store.Memory{}} {
			dir := t.TempDir()
			for _, name := range []string{"config.yaml", "earlier-turns.txt"} {
				data := testkit.Must(os.ReadFile(filepath.Join(released, name)))
				testkit.Check(t, s.Write(filepath.Join(dir, name), 0o644, data))
			}
			fast := fixture.Typed{settings.Pace: "fast"}.Choices()
			_ = homeIn(&mortal{Store: s, left: changes}, dir).Config.Remember(fast)

			restarted := homeIn(s, dir)
			expect(t, earlierTurns(restarted), want)
			other := newHome()
			zipped := restarted.zip()
			testkit.Must(other.Restore(bytes.NewReader(zipped), int64(len(zipped))))
			expect(t, earlierTurns(other), want)

			testkit.Check(t, restarted.Config.Remember(fast))
			expect(t, earlierTurns(restarted), want)
			if _, err := s.Stat(filepath.Join(dir, "earlier-turns.txt")); !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("after %d changes, the file is still beside the config: %v", changes, err)
			}
		}
	}
}
