package engine

import (
	"slices"
	"strings"

	"redisim/engine/version"
)

// Addition is a form of a command that came in a later release than the command itself.
type Addition struct {
	Since string
	// Words are those of the syntax that came with the form, if it has any of its own.
	Words []string
	// used gives the words of the syntax that name the form, if args use it, or else "".
	used func(command *Command, args [][]byte) string
	// first is the first version that has the form.
	first version.Version
	// loosensArity: before the form, the command took a fixed number of words.
	loosensArity bool
}

// options is the Addition of keywords, looked for after the arguments that the command requires.
func options(since string, keywords ...string) Addition {
	return Addition{Since: since, Words: keywords, used: func(command *Command, args [][]byte) string {
		for _, arg := range args[min(max(command.Arity, -command.Arity), len(args)):] {
			if at := keywordIndex(arg, keywords...); at >= 0 {
				return keywords[at]
			}
		}
		return ""
	}}
}

// firstOptions is options for a command that took a fixed number of words before.
func firstOptions(since string, keywords ...string) Addition {
	addition := options(since, keywords...)
	addition.loosensArity = true
	return addition
}

// longerThan is the Addition of a form with more than so many words, the name included.
func longerThan(since string, words int, syntax string) Addition {
	return form(since, syntax, func(args [][]byte) bool { return len(args) > words })
}

// form is any other Addition. The test gets arguments of the right arity.
func form(since, syntax string, test func(args [][]byte) bool) Addition {
	var keywords []string
	// Anything but a part in brackets or a single word is a new use of old words.
	if strings.HasPrefix(syntax, "[") || !strings.ContainsAny(syntax, " |.(+<") {
		keywords = strings.FieldsFunc(syntax, func(r rune) bool { return strings.ContainsRune("[ |]", r) })
	}
	return Addition{Since: since, Words: keywords, used: func(_ *Command, args [][]byte) string {
		if test(args) {
			return syntax
		}
		return ""
	}}
}

// Refusal says that a real server of some version would not take a command as it was written.
type Refusal struct {
	// What is the command, or the command with the part that is too new, such as "SET KEEPTTL".
	What string
	// Since is the release that first takes it, such as "6.0".
	Since string
}

// RefusalIn reports whether version v lacks the command, or a form of it that args use.
func (c *Command) RefusalIn(v version.Version, args [][]byte) (refusal Refusal, refused bool) {
	if v >= c.complete {
		return Refusal{}, false
	}
	if v < c.first {
		return Refusal{c.Title(), c.Release()}, true
	}
	for _, addition := range c.Added {
		if v >= addition.first || !c.accepts(len(args)) {
			continue
		}
		if part := addition.used(c, args); part != "" {
			return Refusal{c.Title() + " " + part, addition.Since}, true
		}
	}
	return Refusal{}, false
}

// KeywordSince gives the release that added a keyword to the command, or "" if it has always had it.
func (c *Command) KeywordSince(keyword string) string {
	for _, addition := range c.Added {
		if slices.Contains(addition.Words, keyword) {
			return addition.Since
		}
	}
	return ""
}

// Release gives Since without its patch number, such as "6.2".
func (c *Command) Release() string { return c.Since[:strings.LastIndexByte(c.Since, '.')] }

// Title gives the name as documentation writes it, such as "OBJECT ENCODING".
func (c *Command) Title() string { return strings.ToUpper(strings.ReplaceAll(c.Name, "|", " ")) }

// findVersions finds the oldest version that has the command, and the oldest that refuses no form of it.
func (c *Command) findVersions() {
	c.first = oldestWith(c.Since)
	c.complete = c.first
	for i := range c.Added {
		addition := &c.Added[i]
		addition.first = oldestWith(addition.Since)
		c.complete = max(c.complete, addition.first)
		if addition.loosensArity {
			c.variadic = addition.first
		}
	}
}

func oldestWith(release string) version.Version {
	for _, v := range version.All {
		if v.Reaches(release) {
			return v
		}
	}
	return version.V88
}
