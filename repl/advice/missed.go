package advice

import (
	"iter"
	"strings"
	"unicode"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl/spell"
	"redisim/repl/typed"
)

// maxCompared is the number of stored names that a missing one is compared with.
const maxCompared = 500

// search counts a comparison with so many stored names as the close looks that it costs.
func (s *scene) search(names int) {
	const namesPerLook = 50
	*s.looks += min(names, maxCompared) / namesPerLook
}

// missedKey speaks of a key that does not exist, if there is a sign of the one that was meant.
func (s *scene) missedKey() []Note {
	for i, key := range s.keys() {
		if _, exists := s.glance(key); exists || i > 3 {
			continue
		}
		s.search(s.Engine.KeyCount(s.DB))
		if notes := s.nearKey(key); notes != nil {
			return notes
		}
	}
	return nil
}

// nearKey speaks of a key that does not exist, if another has nearly its name.
func (x Exchange) nearKey(key string) []Note {
	if _, exists := x.Engine.Glance(x.DB, key); exists {
		return nil
	}
	if _, exists := x.Engine.Glance(x.DB, spell.ASCII(key)); exists {
		return x.lookalike(key, spell.ASCII(key))
	}
	names := func(yield func([]byte, []byte) bool) {
		for name, kind := range x.Engine.KeyNames(x.DB) {
			if x.Command != nil && typed.TypeFor(x.Command) != "" && typed.TypeFor(x.Command) != kind {
				name = nil
			}
			if !yield(name, nil) {
				return
			}
		}
	}
	if other, found := nearName(key, names); found {
		return x.lookalike(key, other)
	}
	for db := range engine.Databases {
		if _, exists := x.Engine.Glance(db, key); exists {
			return note(i18n.Text{EN: "%s is in db %d, and this client is in db %d", ZH: "%s 在 db %d 里，而当前客户端在 db %d"}, x.Narrator.Name(key), db, x.DB)
		}
	}
	return noteIf(strings.Contains(key, "*"), i18n.Text{
		EN: "here * is part of a key's name; KEYS and SCAN are what find keys by a pattern",
		ZH: "这里的 * 只是键名的一部分；按模式查找键要用 KEYS 或 SCAN",
	})
}

// missedMember speaks of a field, member or element that is not there, if another has nearly its name.
func (s *scene) missedMember() []Note {
	call := s.call()
	value, exists := s.glance(call.Key())
	if !exists || value.Len > maxCompared && !strings.ContainsFunc(strings.Join(call.Args, ""), isBeyondASCII) {
		return nil
	}
	members := call.Named("field", "member", "member1", "member2", "pivot")
	if s.Command.Name == "lrem" || s.Command.Name == "lpos" {
		members = call.Named("element")
	}
	for _, member := range members[:min(len(members), 4)] {
		s.search(value.Len)
		names := s.Engine.MemberNames(s.DB, call.Key())
		if _, found := lookUp(member, names); found || value.Len > engine.MaxNames {
			continue
		}
		if _, found := lookUp(spell.ASCII(member), names); found {
			return s.lookalike(member, spell.ASCII(member))
		}
		if other, found := nearName(member, names); found {
			return s.lookalike(member, other)
		}
	}
	return nil
}

func isBeyondASCII(r rune) bool { return r > unicode.MaxASCII }

func lookUp(wanted string, names iter.Seq2[[]byte, []byte]) (value string, found bool) {
	for name, value := range names {
		if string(name) == wanted {
			return string(value[:min(len(value), maxWord)]), true
		}
	}
	return "", false
}

// nearName finds a name that differs by the width or case of its characters, or else by one slip.
// Names with other digits (user:1 and user:2) are meant to differ.
func nearName(missing string, names iter.Seq2[[]byte, []byte]) (near string, found bool) {
	compared, narrow, digits := 0, spell.ASCII(missing), digitsOf([]byte(missing))
	for stored := range names {
		if compared++; compared > maxCompared {
			break
		}
		if len(stored) == 0 || len(stored) > 3*len(missing) || digitsOf(stored) != digits {
			continue
		}
		name := string(stored)
		if strings.EqualFold(spell.ASCII(name), narrow) {
			return name, true
		}
		if !found && isSlip(missing, name) {
			near, found = name, true
		}
	}
	return near, found
}

// isSlip reports whether two names are one key press apart. Short names and names in a series
// (listA and listB) are meant to differ.
func isSlip(asTyped, stored string) bool {
	if strings.TrimRight(asTyped, ",;，；") == stored {
		return true
	}
	if gap := len(asTyped) - len(stored); gap < -1 || gap > 1 || len(stored) < 4 || len(stored) > 64 {
		return false
	}
	last := len(stored) - 1
	isSeries := len(asTyped) == len(stored) && asTyped[:last] == stored[:last]
	return !isSeries && !strings.ContainsFunc(stored, isBeyondASCII) && spell.Distance(asTyped, stored) == 1
}

// digitsOf folds a name's digits, narrow or full-width, into one number.
func digitsOf(name []byte) (digits uint64) {
	for _, r := range string(name) {
		if unicode.IsDigit(r) {
			digits = digits*11 + uint64(r%16) + 1
		}
	}
	return digits
}

// lookalike says that there is no such name as one, and how the other differs.
func (x Exchange) lookalike(missing, stored string) []Note {
	a, b := x.Narrator.Name(missing), x.Narrator.Name(stored)
	if spell.ASCII(missing) == spell.ASCII(stored) {
		mine, theirs := firstDifference([]rune(missing), []rune(stored))
		return note(i18n.Text{
			EN: "there is no %s, but there is %s ('%c' is not '%c': mind the Chinese input method)",
			ZH: "没有 %s，但有 %s：“%c”和“%c”是两个不同的字符（注意中英文输入法）",
		}, a, b, mine, theirs)
	}
	if strings.TrimRight(missing, ",，") == stored {
		return note(i18n.Text{EN: "the comma is part of the name; without it, there is %s", ZH: "逗号也被当成了名称的一部分；不带逗号的 %s 是存在的"}, b)
	}
	if strings.EqualFold(missing, stored) {
		return note(i18n.Text{EN: "there is no %s, but there is %s (letter case counts)", ZH: "没有 %s，但有 %s：名称区分大小写"}, a, b)
	}
	return note(i18n.Text{EN: "there is no %s, but there is %s", ZH: "没有 %s，但有 %s"}, a, b)
}

// firstDifference compares two names of one length that are not the same.
func firstDifference(a, b []rune) (rune, rune) {
	at := 0
	for a[at] == b[at] {
		at++
	}
	return a[at], b[at]
}

// missedPattern speaks of a pattern that found nothing, and would have in ASCII.
func (s *scene) missedPattern() []Note {
	pattern := s.call().Arg("pattern")
	if narrow := spell.ASCII(pattern); narrow != pattern && s.Engine.KeyCount(s.DB) <= engine.MaxNames {
		matching, _ := s.Engine.KeysMatching(s.DB, narrow, 1)
		if asTyped, _ := s.Engine.KeysMatching(s.DB, pattern, 1); len(matching) > len(asTyped) {
			return wide(pattern)
		}
	}
	return noteIf(pattern != "" && !strings.ContainsAny(spell.ASCII(pattern), "*?[") && s.Command.Name == "keys" && s.Engine.KeyCount(s.DB) > 0,
		i18n.Text{EN: "a pattern must match the whole name; * stands for any text", ZH: "模式必须匹配完整的键名；可以用 * 表示任意内容"})
}
