package site

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// entryGroups are the files that a page or a worker asks for by name. Those of one group share their modules.
var entryGroups = [][]string{
	{"start.js", "app.js", "app.css"},
	{"worker.js"},
	{"speech-worker.js"},
	{"studio/samples-worklet.js"},
}

// joined returns the pages with their many scripts and styles made into a few, since each
// file is a round trip through the service worker. Any other file stays as it is.
func joined(app files) (files, error) {
	work, err := os.MkdirTemp("", "deceivers-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	all := files{}
	for name, data := range app {
		if err := writeUnsynced(filepath.Join(work, name), data); err != nil {
			return nil, err
		}
		if ext := filepath.Ext(name); ext == ".svg" || ext == ".woff2" {
			all[name] = data
		}
	}
	for _, entries := range entryGroups {
		result := api.Build(buildOptions(work, entries))
		if len(result.Errors) > 0 {
			messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
			return nil, fmt.Errorf("cannot join the pages' scripts:\n%s", strings.Join(messages, ""))
		}
		for _, output := range result.OutputFiles {
			all[filepath.Base(output.Path)] = output.Contents
		}
	}
	return all, nil
}

func writeUnsynced(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// buildOptions puts every output in one folder, where a script looks for a worker or a picture.
func buildOptions(folder string, entries []string) api.BuildOptions {
	return api.BuildOptions{
		AbsWorkingDir:     folder,
		EntryPoints:       entries,
		EntryNames:        "[name]",
		Outdir:            "joined",
		Bundle:            true,
		Splitting:         true,
		Format:            api.FormatESModule,
		External:          []string{"*.svg", "*.woff2"},
		Charset:           api.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		// The oldest browsers, as in pages/oldest.js.
		Engines: []api.Engine{{Name: api.EngineChrome, Version: "97"}, {Name: api.EngineIOS, Version: "15.4"}},
	}
}
