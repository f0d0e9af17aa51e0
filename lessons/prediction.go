package lessons

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"redisim/engine/i18n"
	"redisim/engine/resp"
)

// A miss says what differs without giving the reply away.
var (
	missEncoding = i18n.Text{EN: "Redis chooses another encoding", ZH: "Redis 用的是另一种编码"}
	missKind     = i18n.Text{EN: "the reply is %s", ZH: "返回的是%s"}
	missText     = i18n.Text{EN: "the reply is %s, but not that one", ZH: "返回的是%s，但内容不是这个"}
	missNothing  = i18n.Text{EN: "close, but nil (no value) and an empty list are different replies", ZH: "很接近，但 nil（没有值）和空列表是两种不同的结果"}
	missHigher   = i18n.Text{EN: "the right number is higher", ZH: "实际的数比这个大"}
	missLower    = i18n.Text{EN: "the right number is lower", ZH: "实际的数比这个小"}
	missSpelling = i18n.Text{EN: "the number is right, but Redis writes it differently", ZH: "数值没错，但 Redis 的写法不同"}
	missCount    = i18n.Text{EN: "the number of values is %d, not %d", ZH: "返回了 %d 个值，而不是 %d 个"}
	missOrder    = i18n.Text{EN: "the values are right, but not their order", ZH: "值都对，但顺序不对"}
	missMembers  = i18n.Text{EN: "the number of values is right, but some of them differ", ZH: "值的个数没错，但内容不全对"}
)

// judgePrediction accepts an answer if any way of reading it gives the reply's value.
func (e *Exercise) judgePrediction(truth Result, answer []string) Verdict {
	value, asked := truth.last().Value, e.asked()
	if e.Kind == PredictEncoding && value.Kind == resp.Bulk {
		value.Kind = resp.Status // whose letter case does not count
	}
	if len(answer) > 0 && slices.Equal(tidy(slices.Clone(answer)), truth.transcript()) {
		return Verdict{Solved: true}
	}
	text := strings.TrimSpace(strings.Join(answer, " "))
	narrow := strings.NewReplacer("“", `"`, "”", `"`, "、", ",").Replace(width.Fold.String(text))
	for _, reading := range []string{text, narrow} {
		if namesValue(reading, value) || listsValue(words(reading), value, asked) || listsValue(words(unbracket(reading)), value, asked) {
			return Verdict{Solved: true}
		}
	}
	if e.Kind == PredictEncoding && value.Kind == resp.Status {
		return Verdict{Reason: missEncoding}
	}
	return Verdict{Reason: explainMiss(words(unbracket(narrow)), value)}
}

// leaves gives the simple values in a reply, in order.
func leaves(value resp.Value) []resp.Value {
	if !value.Kind.IsAggregate() {
		return []resp.Value{value}
	}
	var all []resp.Value
	for _, element := range value.Elements {
		all = append(all, leaves(element)...)
	}
	return all
}

// namesValue reports whether the text as a whole stands for the value.
func namesValue(text string, value resp.Value) bool {
	word := strings.ToLower(strings.Trim(text, "()"))
	switch {
	case value.Kind == resp.Null:
		return word == "nil" || word == "null"
	case value.Kind.IsAggregate():
		return len(value.Elements) == 0 && (isEmptyWord(word) || word == "[]")
	case value.Kind == resp.Error:
		start := strings.TrimSpace(strings.TrimPrefix(strings.ToLower(text), "(error)"))
		return isErrorWord(word) || start != "" && strings.HasPrefix(strings.ToLower(value.Text)+" ", start+" ")
	case value.Kind == resp.Status:
		return strings.EqualFold(text, value.Text)
	}
	return text == value.Text || value.Text == "" && isEmptyWord(word)
}

func isEmptyWord(word string) bool {
	return word == "empty" || strings.HasPrefix(word, "empty ") || slices.Contains([]string{"空", "空数组", "空列表", "空字符串"}, word)
}

func isErrorWord(word string) bool { return word == "error" || word == "错误" || word == "报错" }

// words splits an answer, and drops the labels that redis-cli prints.
func words(text string) []string {
	all, ok := resp.Split(text)
	if !ok {
		all = strings.Fields(text)
	}
	return slices.DeleteFunc(all, func(word string) bool { return isIndex(word) || word == "(integer)" || word == "(double)" })
}

// unbracket reads "[a, b]" as "a b".
func unbracket(text string) string {
	return strings.NewReplacer("[", " ", "]", " ", ",", " ").Replace(text)
}

// listsValue reports whether the words are the reply's values, in an order that the command allows.
func listsValue(words []string, value resp.Value, asked *Command) bool {
	values := leaves(value)
	if len(values) == 0 || len(words) != len(values) {
		return false
	}
	if slices.EqualFunc(words, values, namesValue) {
		return true
	}
	return asked.Match == AnyOrder && slices.Equal(unordered(asked.Text, words), unordered(asked.Text, texts(values)))
}

func texts(values []resp.Value) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = value.Text
	}
	return all
}

func explainMiss(words []string, value resp.Value) i18n.Text {
	values := leaves(value)
	switch answer := strings.Join(words, " "); {
	case value.Kind == resp.Null && namesValue(answer, resp.Value{Kind: resp.Array}),
		len(values) == 0 && namesValue(answer, resp.Value{Kind: resp.Null}):
		return missNothing
	case len(values) == 0 || len(words) == 0:
		return missKind.With(kindName(value))
	case !value.Kind.IsAggregate():
		return explainSimpleMiss(answer, value)
	case len(words) != len(values):
		return missCount.With(len(values), len(words))
	case slices.Equal(slices.Sorted(slices.Values(words)), slices.Sorted(slices.Values(texts(values)))):
		return missOrder
	}
	return missMembers
}

func explainSimpleMiss(text string, value resp.Value) i18n.Text {
	guess, badGuess := strconv.ParseFloat(text, 64)
	number, badNumber := strconv.ParseFloat(value.Text, 64)
	claimsNoText := namesValue(text, resp.Value{Kind: resp.Null}) || isErrorWord(strings.ToLower(text))
	switch {
	case badGuess == nil && badNumber == nil && number > guess:
		return missHigher
	case badGuess == nil && badNumber == nil && number < guess:
		return missLower
	case badGuess == nil && badNumber == nil:
		return missSpelling
	case value.Kind == resp.Bulk && !claimsNoText:
		return missText.With(kindName(value))
	}
	return missKind.With(kindName(value))
}

// kindName names a reply's kind. Nil, an error and an empty list are whole answers, so they stay unnamed.
func kindName(value resp.Value) i18n.Text {
	switch {
	case value.Kind == resp.Int:
		return i18n.Text{EN: "an integer", ZH: "一个整数"}
	case value.Kind == resp.Bulk || value.Kind == resp.Double:
		return i18n.Text{EN: "a string", ZH: "一个字符串"}
	case len(value.Elements) > 0:
		return i18n.Text{EN: "a list of values", ZH: "一组值"}
	}
	return i18n.Text{EN: "a status, nil, an empty list or an error", ZH: "状态回复、nil、空列表或错误中的一种"}
}
