// Command notices writes the licences for an archive: notices SYSTEM FOLDER, as in linux/amd64 dist/linux.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"deceivers/internal/notices"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: notices SYSTEM FOLDER")
	}
	text, err := notices.For(context.Background(), "deceivers/cmd/deceivers", os.Args[1])
	if err == nil {
		err = os.WriteFile(filepath.Join(os.Args[2], notices.Name), text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
