package web

import (
	"mime"
	"net/http"

	"deceivers/internal/ui/pages"
)

var mediaTypes = map[string]string{
	".html":  "text/html",
	".css":   "text/css",
	".js":    "text/javascript",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

func init() {
	// Windows' registry can give wrong types, which nosniff would make fatal.
	for ext, mediaType := range mediaTypes {
		_ = mime.AddExtensionType(ext, mediaType) // these are well formed
	}
}

// servePage serves the named file, or the one in the request's path.
func servePage(key accessKey, name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !key.allow(w, r) {
			return
		}
		file := name + r.PathValue("file")
		if file == pages.TranslationsName {
			send(w, r, mime.TypeByExtension(".js"), pages.Translations(), nil)
			return
		}
		http.ServeFileFS(w, r, pages.Files, file)
	}
}
