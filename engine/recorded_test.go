package engine

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/version"
)

// The files in testdata/commands and testdata/scripts are played in order, each on a new server. Their lines are
//
//	# a comment
//	@ 7.4 8.8           the versions that play what follows
//	> SCRIPT FLUSH      a command
//	return 1            a script, for EVAL with no keys; ¶ is a line break
//	    6.2 7.4 => :1   the recorded reply, with its versions if they do not all agree
var recordReplies = flag.Bool("record", false, "rewrite those files with the replies of real Redis")

type recordedCase struct {
	line     string
	versions []string
	replies  map[string]string
}

func readRecordedCases(t testing.TB, path string) (cases []recordedCase) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var playing []string
	for line := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n") {
		c := recordedCase{line: line, replies: map[string]string{}}
		switch names, reply, _ := strings.Cut(line, "=> "); {
		case strings.HasPrefix(line, "    "):
			if names = strings.TrimSpace(names); names == "" {
				names = strings.Join(playing, " ")
			}
			for name := range strings.FieldsSeq(names) {
				cases[len(cases)-1].replies[name] = reply
			}
			continue
		case strings.HasPrefix(line, "@ "):
			playing = strings.Fields(line[1:])
		case line != "" && !strings.HasPrefix(line, "# "):
			c.versions = playing
		}
		cases = append(cases, c)
	}
	return cases
}

func (c recordedCase) words() []string {
	words := []string{"EVAL", c.line, "0"}
	if command, ok := strings.CutPrefix(c.line, "> "); ok {
		words, _ = resp.Split(command)
	}
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "¶", "\n")
	}
	return words
}

func (c recordedCase) String() string {
	text := c.line + "\n"
	for i, name := range c.versions {
		same := slices.DeleteFunc(slices.Clone(c.versions), func(other string) bool { return c.replies[other] != c.replies[name] })
		if len(same) == len(c.versions) {
			return text + "    => " + c.replies[name] + "\n"
		} else if same[0] == c.versions[i] {
			text += "    " + strings.Join(same, " ") + " => " + c.replies[name] + "\n"
		}
	}
	return text
}

// showWithKinds spells a reply on one line, each part after the byte of its kind.
func showWithKinds(v resp.Value) string {
	if !v.Kind.IsAggregate() {
		quoted := strconv.Quote(v.Text)
		if v.Kind == resp.Bulk {
			return quoted
		}
		return string(v.Kind) + quoted[1:len(quoted)-1]
	}
	var parts []string
	for _, element := range v.Elements {
		parts = append(parts, showWithKinds(element))
	}
	return strings.TrimPrefix(string(v.Kind), "*") + "[" + strings.Join(parts, " ") + "]"
}

// playRecordedCases plays every file on every version that it names, through what connect gives.
func playRecordedCases(t *testing.T, record bool, connect func(*testing.T, version.Version) func(...string) resp.Value) {
	paths, _ := filepath.Glob("testdata/*/*.txt")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	longSHA := regexp.MustCompile(`(f_|script: )([0-9a-f]{6})[0-9a-f]{34}`)
	for _, path := range paths {
		cases := readRecordedCases(t, path)
		for _, v := range []version.Version{version.V62, version.V74, version.V88} {
			t.Run(filepath.Base(path)+"/"+v.String(), func(t *testing.T) {
				send := connect(t, v)
				for _, c := range cases {
					if !slices.Contains(c.versions, v.String()) {
						continue
					}
					got := longSHA.ReplaceAllString(showWithKinds(send(c.words()...)), "$1$2…")
					if record {
						c.replies[v.String()] = got
					} else if want := c.replies[v.String()]; got != want {
						t.Errorf("%s\n got %s\nwant %s", c.line, got, want)
					}
				}
			})
		}
		if record {
			writeRecordedCases(t, path, cases)
		}
	}
}

func writeRecordedCases(t *testing.T, path string, cases []recordedCase) {
	var text strings.Builder
	for _, c := range cases {
		text.WriteString(c.String())
	}
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheEngineGivesTheRecordedReplies(t *testing.T) {
	playRecordedCases(t, false, func(_ *testing.T, v version.Version) func(...string) resp.Value {
		return newTestEngine(v).NewClient().Do
	})
}

func TestRealRedisGivesTheRecordedReplies(t *testing.T) {
	playRecordedCases(t, *recordReplies, func(t *testing.T, v version.Version) func(...string) resp.Value {
		return realredis.Open(t, v).Do
	})
}

// Without real Redis, these replies are all that holds most commands to their basic rules.
func TestEveryDataCommandHasARecordedReply(t *testing.T) {
	paths, _ := filepath.Glob("testdata/commands/*.txt")
	recorded := map[*Command]bool{}
	for _, path := range paths {
		for _, c := range readRecordedCases(t, path) {
			recorded[Lookup(c.words()[0])] = true
		}
	}
	for _, command := range Commands() {
		if command.Has(Write|ReadOnly) && command.Group != "scripting" && !recorded[command] {
			t.Errorf("add %s to testdata/commands, and run go test ./engine -run RealRedisGivesTheRecorded -record", command.Name)
		}
	}
}
