// Package site builds the phone app as static files.
//
// Every file but a few at the top is named for its contents, so no cache, host
// or failed download can mix one version's files with another's.
package site

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"deceivers/internal/disk"
	"deceivers/internal/notices"
	"deceivers/internal/ui/pages"
	"deceivers/internal/ui/phone"
)

// manifestName is at the top of the site, where an installed app looks for a new version.
const manifestName = "site.json"

// A Manifest is one version of the site. index.html has a copy of it.
type Manifest struct {
	Version    string          `json:"version"` // the folder of the pages
	Engine     string          `json:"engine"`
	Core       []string        `json:"core"` // what starts the app
	FirstNight []Errand        `json:"firstNight"`
	Catalogue  phone.Catalogue `json:"catalogue"`
	Speech     *Speech         `json:"speech,omitempty"`
	Files      map[string]file `json:"files"`
}

type file struct {
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
}

// Options are what a site has besides the game.
type Options struct {
	Packs  []string // by their paths
	Speech bool     // the engine, which is fetched from its makers
}

// Build writes the site into dir, in place of an earlier one, and returns the names of the added packs.
func Build(ctx context.Context, dir string, o Options) ([]string, error) {
	all := files{}
	m := Manifest{Files: map[string]file{}}
	var err error
	m.Catalogue, err = catalogue(ctx, all, o.Packs)
	if err == nil && o.Speech {
		m.Catalogue.Speaks = true
		m.Speech, err = addSpeech(ctx, all)
	}
	if err != nil {
		return nil, err
	}
	engine, loader, err := compile(ctx)
	if err != nil {
		return nil, err
	}
	m.Engine = all.add("host", ".wasm", engine)
	m.FirstNight = firstNight(all, m)
	frames, err := firstFrames(all, m.Catalogue)
	if err != nil {
		return nil, err
	}

	app := read(pages.Files, pages.Phone)
	top := read(pages.Top)
	app["wasm_exec.js"] = loader
	app[pages.TranslationsName] = pages.Translations()
	page := app["index.html"]
	app, err = joined(app)
	if err != nil {
		return nil, err
	}
	contents := slices.Concat(
		app.zip(),
		top.zip(),
		index(page, "", nil, frames),
		[]byte(strings.Join(all.names(), " ")),
	)
	m.Version = fmt.Sprintf("app-%.6x", sha256.Sum256(contents))
	m.Core = []string{m.Engine, m.Catalogue.Index}
	for _, name := range app.names() {
		all[path.Join(m.Version, name)] = app[name]
		m.Core = append(m.Core, path.Join(m.Version, name))
	}
	for name, data := range all {
		m.Files[name] = file{Size: len(data), SHA256: fmt.Sprintf("%x", sha256.Sum256(data))}
	}
	described, err := json.Marshal(m) // it escapes <, so it is safe inside a script element
	if err != nil {
		return nil, err
	}
	maps.Copy(all, top)
	all[notices.Name], err = notices.For(ctx, "deceivers/cmd/phone", "js/wasm")
	if err != nil {
		return nil, err
	}
	if err := write(dir, all, index(page, m.Version, described, frames), described); err != nil {
		return nil, err
	}
	return slices.Sorted(maps.Keys(m.Catalogue.Published)), nil
}

// index turns the served page into the site's.
func index(page []byte, version string, described, frames []byte) []byte {
	// Safari 15.4 does not know worker-src, and asks child-src about a worker.
	const policy = pages.Policy + "; worker-src 'self'; child-src 'self'; manifest-src 'self'"
	head := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-180.png">
<script type="application/json" id="site">%s</script>
<script type="module" src="%s/start.js"></script>
<title>`, policy, described, version)
	foot := fmt.Sprintf(`<script type="application/json" id="first-frames">%s</script></body>`, frames)
	changes := strings.NewReplacer(`"pages/`, `"`+version+`/`, "<title>", head, "</body>", foot)
	return []byte(changes.Replace(string(page)))
}

// write puts the two files that name the others last, and then clears away what only the earlier site had.
func write(dir string, all files, index, described []byte) error {
	var earlier Manifest
	if data, err := os.ReadFile(filepath.Join(dir, manifestName)); err == nil {
		_ = json.Unmarshal(data, &earlier) // then it is not ours
	}
	_, err := os.Stat(filepath.Join(dir, "index.html"))
	if err == nil && !strings.HasPrefix(earlier.Version, "app-") {
		return fmt.Errorf("%s has another site's index.html in it: choose an empty folder", dir)
	}
	names := append(all.names(), manifestName, "index.html")
	all[manifestName] = described
	all["index.html"] = index
	for _, name := range names {
		if err := disk.Write(filepath.Join(dir, name), 0o644, all[name]); err != nil {
			return err
		}
	}
	for name := range earlier.Files {
		if _, kept := all[name]; !kept && filepath.IsLocal(name) {
			removeWithFolders(dir, name)
		}
	}
	return nil
}

// removeWithFolders deletes a file, and each folder that this leaves empty.
func removeWithFolders(dir, name string) {
	for ; name != "."; name = filepath.Dir(name) {
		_ = os.Remove(filepath.Join(dir, name)) // a folder goes only if it is empty
	}
}
