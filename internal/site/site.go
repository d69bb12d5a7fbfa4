// Package site builds the phone app as static files.
//
// Every file but a few at the top is named for its contents, so no cache, host
// or failed download can mix one version's files with another's.
package site

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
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
	Version   string          `json:"version"` // the folder of the pages
	Engine    string          `json:"engine"`
	Core      []string        `json:"core"` // what starts the app
	Catalogue phone.Catalogue `json:"catalogue"`
	Speech    *Speech         `json:"speech,omitempty"`
	Files     map[string]file `json:"files"`
}

type file struct {
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
}

type files map[string][]byte

// add names data for its contents.
func (f files) add(stem, ext string, data []byte) string {
	name := fmt.Sprintf("%s-%.6x%s", stem, sha256.Sum256(data), ext)
	f[name] = data
	return name
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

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

	app := read(pages.Files, pages.Phone)
	top := read(pages.Top)
	app["wasm_exec.js"] = loader
	app[pages.TranslationsName] = pages.Translations()
	page := app["index.html"]
	app, err = joined(app)
	if err != nil {
		return nil, err
	}
	contents := slices.Concat(app.zip(), top.zip(), page, []byte(strings.Join(all.names(), " ")))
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
	if err := write(dir, all, index(page, m.Version, described), described); err != nil {
		return nil, err
	}
	return slices.Sorted(maps.Keys(m.Catalogue.Published)), nil
}

// read returns the files of some folders, where a later folder wins.
func read(folders ...fs.FS) files {
	all := files{}
	for _, folder := range folders {
		_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, _ error) error { // they are embedded
			if !entry.IsDir() {
				all[name], _ = fs.ReadFile(folder, name)
			}
			return nil
		})
	}
	return all
}

// zip is the same for the same files. It compresses nothing.
func (f files) zip() []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for _, name := range f.names() {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store}) // a buffer takes anything
		_, _ = w.Write(f[name])
	}
	archive.Close()
	return b.Bytes()
}

// notInlined are the packages with no loop over samples. Without inlining they are 300 kB less to fetch.
var notInlined = []string{
	"deceivers/internal/evening/...",
	"deceivers/internal/pack",
	"deceivers/internal/pack/check",
	"deceivers/internal/pack/edit",
	"deceivers/internal/ui/...",
	"deceivers/internal/yamlfile",
	"deceivers/narrator",
	"deceivers/rules",
	"archive/zip",
	"encoding/json",
	"golang.org/x/text/...",
	"gopkg.in/yaml.v3",
	"reflect",
	"regexp/...",
	"time",
}

// compile returns the host as WebAssembly, and the loader that goes with the Go that built it.
func compile(ctx context.Context) (engine, loader []byte, err error) {
	work, err := os.MkdirTemp("", "deceivers-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(work)
	output := filepath.Join(work, "host.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w", "-o", output}
	for _, packages := range notInlined {
		args = append(args, "-gcflags="+packages+"=-l")
	}
	build := exec.CommandContext(ctx, "go", append(args, "deceivers/cmd/phone")...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if complaint, err := build.CombinedOutput(); err != nil {
		const what = "cannot compile the phone app, which takes Go and a clone to stand in"
		return nil, nil, fmt.Errorf("%s (%w)\n%s", what, err, complaint)
	}
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err == nil {
		loader, err = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	}
	if err == nil {
		engine, err = os.ReadFile(output)
	}
	return engine, loader, err
}

// index turns the served page into the site's.
func index(page []byte, version string, described []byte) []byte {
	// Safari 15.4 does not know worker-src, and asks child-src about a worker.
	const policy = pages.Policy + "; worker-src 'self'; child-src 'self'; manifest-src 'self'"
	head := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-180.png">
<script type="application/json" id="site">%s</script>
<script type="module" src="%s/start.js"></script>
<title>`, policy, described, version)
	return []byte(strings.NewReplacer(`"pages/`, `"`+version+`/`, "<title>", head).Replace(string(page)))
}

// write puts the two files that name the others last, and then clears away what only the earlier site had.
func write(dir string, all files, index, described []byte) error {
	var earlier Manifest
	if data, err := os.ReadFile(filepath.Join(dir, manifestName)); err == nil {
		_ = json.Unmarshal(data, &earlier) // then nothing is cleared away
	} else if _, err := os.Stat(filepath.Join(dir, "index.html")); err == nil {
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
	for _, name := range append(slices.Collect(maps.Keys(earlier.Files)), earlier.Version) {
		if _, kept := all[name]; !kept && filepath.IsLocal(name) {
			_ = os.Remove(filepath.Join(dir, name)) // a folder goes only if it is empty
		}
	}
	return nil
}
