package input

import (
	"path"
	"slices"
	"strings"

	"redisim/engine/resp"
)

const maxPrompt = 120

// CutPrompt removes the prompt of redis-cli, of Redis's documentation or of redisim from a line.
func CutPrompt(line string) (command string, found bool) {
	end := strings.IndexByte(line[:min(len(line), maxPrompt)], '>')
	if end < 0 || !isPrompt(strings.TrimLeftFunc(line[:end], isBlank)) {
		return line, false
	}
	return strings.TrimLeftFunc(line[end+1:], isBlank), true
}

func isPrompt(text string) bool {
	text = strings.TrimSuffix(strings.TrimSuffix(text, "(subscribed mode)"), "(TX)")
	if rest, closed := strings.CutSuffix(text, "]"); closed {
		text = strings.TrimSuffix(strings.TrimRightFunc(rest, isDigit), "[")
	}
	if first, second, twoWords := strings.Cut(text, " "); twoWords {
		return text == "not connected" || second == "redisim" && !strings.ContainsFunc(first, isLower) ||
			first == "redis" && (isAddress(second) || strings.HasPrefix(second, "/"))
	}
	return text == "" || text == "redis" || text == "redisim" || text == "valkey" || isAddress(text)
}

func isLower(r rune) bool { return 'a' <= r && r <= 'z' }

func isAddress(text string) bool {
	colon := strings.LastIndexByte(text, ':')
	return colon > 0 && isNumber(text[colon+1:]) && isASCII(text) && !strings.ContainsFunc(text, isBlank)
}

// CutColon gives what follows the ':' of a line that speaks to the simulator. A Chinese input
// method types the colon full-width.
func CutColon(line string) (rest string, found bool) {
	line = strings.TrimLeftFunc(line, isBlank)
	if rest, found = strings.CutPrefix(line, ":"); !found {
		rest, found = strings.CutPrefix(line, "：")
	}
	if found {
		rest = straightenSpaces(rest)
	}
	return rest, found
}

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
	line, _, _ = strings.Cut(straightenSpaces(line), " //")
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
