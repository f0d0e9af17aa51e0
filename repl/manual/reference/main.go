// Command reference writes the command reference into a folder. It imports only repl/manual.
package main

import (
	"log"
	"os"
	"path/filepath"

	"redisim/repl/manual"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: reference FOLDER")
	}
	for name, text := range manual.Pages() {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
