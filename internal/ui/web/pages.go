package web

import (
	"mime"
	"net/http"

	"deceivers/internal/ui/pages"
)

func init() {
	// Windows' registry can give wrong types, which nosniff would make fatal.
	for ext, kind := range map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"} {
		_ = mime.AddExtensionType(ext, kind) // these are well formed
	}
}

// servePage serves the named file, or the one in the request's path.
func servePage(g gate, name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if g.admits(w) {
			http.ServeFileFS(w, r, pages.Files, name+r.PathValue("file"))
		}
	}
}
