// Package i18n holds a message in both of redisim's languages. It imports nothing of the project.
package i18n

import (
	"errors"
	"fmt"
	"strings"
)

// Lang is a language that the simulator speaks.
type Lang uint8

// The languages.
const (
	English Lang = iota
	Chinese
)

// String gives the name that --lang takes.
func (l Lang) String() string { return Text{EN: "en", ZH: "zh"}.In(l) }

// ParseLang reads the name of a language, or of a locale such as zh_CN.UTF-8.
func ParseLang(name string) (lang Lang, ok bool) {
	name = strings.ToLower(name)
	if end := strings.IndexAny(name, "_-.:@"); end >= 0 {
		name = name[:end]
	}
	switch name {
	case "zh", "cn", "chinese", "中文":
		return Chinese, true
	case "en", "english":
		return English, true
	}
	return English, false
}

// Text is one message. Both halves take the same format arguments;
// %[2]s lets one of them change the order.
type Text struct{ EN, ZH string }

// Both makes a message of words that are the same in both languages.
func Both(words string) Text { return Text{EN: words, ZH: words} }

// In gives the message in one language.
func (t Text) In(l Lang) string {
	if l == Chinese {
		return t.ZH
	}
	return t.EN
}

// With fills in both halves. An argument that is itself a Text goes in in the matching language.
func (t Text) With(args ...any) Text {
	return Text{EN: t.Format(English, args...), ZH: t.Format(Chinese, args...)}
}

// Format fills in one half, as With does.
func (t Text) Format(l Lang, args ...any) string {
	local := make([]any, len(args))
	for i, arg := range args {
		if text, ok := arg.(Text); ok {
			arg = text.In(l)
		}
		local[i] = arg
	}
	return fmt.Sprintf(t.In(l), local...)
}

// Error lets a message travel as an error; errors.As gets both languages back.
func (t Text) Error() string { return t.EN }

// Of gives the Text that an error wraps, or else its message in both halves.
func Of(err error) Text {
	if text, ok := errors.AsType[Text](err); ok {
		return text
	}
	return Both(err.Error())
}

// Explain gives an error's message, in the language if it wraps a Text.
func Explain(err error, l Lang) string { return Of(err).In(l) }

// OneOf is the error for a word that is none of the choices.
func OneOf(choices ...string) error {
	return Text{EN: "choose one of: %s", ZH: "只能是以下之一：%s"}.With(strings.Join(choices, " "))
}
