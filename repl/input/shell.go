package input

import (
	"path"
	"slices"
	"strings"

	"redisim/engine/resp"
)

// Shell is a line that was meant for a shell, and starts one of Redis's programs.
type Shell struct {
	Program string // such as "redis-cli"; a service manager's line counts as "redis-server"
	Args    []string
}

// ReadShell recognises a line such as "❯ sudo redis-cli --raw".
func ReadShell(line string) (Shell, bool) {
	if len(line) > MaxNotationLine || !strings.Contains(line, "redis") {
		return Shell{}, false
	}
	line, _, _ = strings.Cut(StraightenSpaces(line), " //")
	words, _ := resp.Split(line)
	for i, word := range words {
		program := strings.TrimSuffix(path.Base(strings.ReplaceAll(word, `\`, "/")), ".exe")
		program = program[strings.LastIndexAny(program, "$#>")+1:]
		switch {
		case program == "redis-cli", program == "redis-server", program == "redis-benchmark", program == "redisim":
			return Shell{program, words[i+1:]}, true
		case slices.Contains([]string{"systemctl", "service", "brew", "docker"}, program):
			if at := slices.Index(words, "redis-cli"); at > i {
				return Shell{"redis-cli", words[at+1:]}, true
			}
			return Shell{Program: "redis-server"}, true
		case word != "sudo" && word != "PS" && !isShellPrompt(word):
			return Shell{}, false
		}
	}
	return Shell{}, false
}

// isShellPrompt recognises the words of "$", "user@host:~$" and "[root@host bin]#".
func isShellPrompt(word string) bool {
	return word == "~" || strings.Contains(word, "@") || endsWith(word, func(r rune) bool { return strings.ContainsRune("$#%>❯➜", r) })
}
