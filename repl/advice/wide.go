package advice

import (
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/syntax"
	"redisim/repl/spell"
	"redisim/repl/typed"
)

// wide names the character that an input method has put in place of the one that Redis wants.
func wide(word string) []Note {
	character, found := spell.FirstWide(word)
	if !found {
		return nil
	}
	return note(i18n.Text{
		EN: "%s comes from a Chinese input method; the ASCII %s belongs here: %s",
		ZH: "“%s”是中文输入法打出的字符，这里要用英文的“%s”：%s",
	}, character, spell.ASCII(character), spell.ASCII(word))
}

// wideArgument finds a number, a bound or a keyword that would be right in ASCII. Data may hold any character.
func (s *scene) wideArgument() []Note {
	words := s.words()
	narrow := make([]string, len(words))
	for i, word := range words {
		narrow[i] = spell.ASCII(word)
	}
	if slices.Equal(words, narrow) {
		return nil
	}
	call := typed.Read(narrow, s.Engine.Version())
	for i, label := range call.Labels {
		word, asTyped := call.Args[i], words[len(words)-len(call.Args)+i]
		if word != asTyped && (label.Kind == syntax.Token || s.takes(label, word) && !s.takes(label, asTyped)) {
			return wide(asTyped)
		}
	}
	return nil
}

// takes reports whether a word has the form of the number or bound that the label stands for.
func (s *scene) takes(label *syntax.Node, word string) bool {
	switch {
	case !label.IsNumber():
		return false
	case s.byLex() && slices.Contains([]string{"min", "max", "start", "stop"}, label.Word):
		return word == "-" || word == "+" || strings.HasPrefix(word, "[") || strings.HasPrefix(word, "(")
	}
	return isFloat(word) || isBound(word)
}

func (s *scene) byLex() bool { return strings.Contains(s.Command.Name, "lex") || s.call().Has("BYLEX") }

// isBound reports whether a word is made as an end of a range, a stream ID or a bitfield's #offset is.
func isBound(word string) bool {
	return word != "" && strings.Trim(strings.TrimSuffix(word, "inf"), "0123456789.(+-$>*#") == ""
}
