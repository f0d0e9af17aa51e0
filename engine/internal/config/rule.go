package config

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"redisim/engine/internal/num"
)

// Rule says which values a setting takes: a kind, and then its bounds or its choices, as in "int 0 100".
type Rule string

// The errors of settings that take no value at all.
var (
	ErrImmutable = errors.New("can't set immutable config")
	ErrProtected = errors.New("can't set protected config")
)

var (
	errNotInteger = errors.New("argument couldn't be parsed into an integer")
	errNotSize    = errors.New("argument must be a memory value")
	errNotBool    = errors.New("argument must be 'yes' or 'no'")
	errNotShare   = errors.New("argument must be a memory or percent value")
	errNotNumbers = errors.New("argument(s) must be numbers")
	errSavePoints = errors.New("Invalid save parameters")
	errFixed      = errors.New("redisim listens only where its command line says")
)

// Check gives the form in which CONFIG GET will show a value that replaces an old one. An error is
// the reason that the reply gives.
func (r Rule) Check(value, old string) (string, error) {
	words := strings.Fields(string(r))
	switch kind, terms := words[0], words[1:]; kind {
	case "immutable":
		return "", ErrImmutable
	case "protected":
		return "", ErrProtected
	case "fixed":
		return "", errFixed
	case "bool":
		return choose([]string{value}, []string{"yes", "no"}, errNotBool)
	case "choice":
		return choose([]string{value}, terms, notAmong(terms))
	case "words":
		return choose(strings.Split(value, " "), terms, notAmong(terms))
	case "int":
		return bounded(value, parseInt, terms)
	case "size":
		return bounded(value, parseSize, terms)
	case "hz":
		return frequency(value)
	case "share":
		return share(value)
	case "numbers":
		return numbers(value)
	case "save":
		return savePoints(value)
	case "buffers":
		return bufferLimits(value, old)
	}
	return value, nil
}

func notAmong(choices []string) error {
	return fmt.Errorf("argument(s) must be one of the following: %s", strings.Join(choices, ", "))
}

func choose(values, choices []string, problem error) (string, error) {
	for i, value := range values {
		at := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if at < 0 {
			return "", problem
		}
		values[i] = choices[at]
	}
	return strings.Join(values, " "), nil
}

func parseInt(value string) (int64, error) {
	if n, ok := num.ParseInt([]byte(value)); ok {
		return n, nil
	}
	return 0, errNotInteger
}

// parseSize takes bytes with a unit: 1k is 1000 and 1kb is 1024.
func parseSize(value string) (int64, error) {
	units := map[string]int64{"": 1, "b": 1, "k": 1e3, "kb": 1 << 10, "m": 1e6, "mb": 1 << 20, "g": 1e9, "gb": 1 << 30}
	unit := strings.TrimLeft(value, "0123456789")
	factor, known := units[strings.ToLower(unit)]
	n, err := strconv.ParseInt("0"+strings.TrimSuffix(value, unit), 10, 64)
	if !known || err != nil || n > math.MaxInt64/factor {
		return 0, errNotSize
	}
	return n * factor, nil
}

func bounded(value string, parse func(string) (int64, error), terms []string) (string, error) {
	bounds := [2]int64{0, math.MaxInt64}
	for i, term := range terms {
		bounds[i], _ = parseInt(term)
	}
	n, err := parse(value)
	if err == nil && (n < bounds[0] || n > bounds[1]) {
		err = fmt.Errorf("argument must be between %d and %d inclusive", bounds[0], bounds[1])
	}
	return strconv.FormatInt(n, 10), err
}

// frequency takes any count for hz, but keeps it from 1 to 500.
func frequency(value string) (string, error) {
	value, err := Rule("int 0 2147483647").Check(value, "")
	n, _ := strconv.Atoi(value)
	return strconv.Itoa(min(max(n, 1), 500)), err
}

func share(value string) (string, error) {
	rule, sign := Rule("size"), ""
	if digits, ok := strings.CutSuffix(value, "%"); ok {
		rule, value, sign = "int 0 100", digits, "%"
	}
	value, err := rule.Check(value, "")
	if err != nil {
		return "", errNotShare
	}
	return value + sign, nil
}

func numbers(value string) (string, error) {
	for word := range strings.FieldsSeq(value) {
		if _, ok := num.ParseFloat([]byte(word)); !ok {
			return "", errNotNumbers
		}
	}
	return value, nil
}

// savePoints takes pairs of seconds and changes.
func savePoints(value string) (string, error) {
	words := strings.Fields(value)
	for i, word := range words {
		if n, err := parseInt(word); err != nil || n < int64(1-i%2) || len(words)%2 != 0 {
			return "", errSavePoints
		}
	}
	return strings.Join(words, " "), nil
}

var (
	errBufferWords = errors.New("Wrong number of arguments in buffer limit configuration.")
	errBufferClass = errors.New("Invalid client class specified in buffer limit configuration.")
	errBufferLimit = errors.New("Error in hard, soft or soft_seconds setting in buffer limit configuration.")
)

// bufferLimits replaces the three limits of each class of clients that the value names.
func bufferLimits(value, old string) (string, error) {
	words, all := strings.Fields(strings.ReplaceAll(strings.ToLower(value), "replica", "slave")), strings.Fields(old)
	if len(words)%4 != 0 {
		return "", errBufferWords
	}
	for class := range slices.Chunk(words, 4) {
		at := slices.Index(all, class[0])
		if at%4 != 0 {
			return "", errBufferClass
		}
		for i, rule := range []Rule{"size", "size", "int"} {
			var err error
			if all[at+1+i], err = rule.Check(class[1+i], ""); err != nil {
				return "", errBufferLimit
			}
		}
	}
	return strings.Join(all, " "), nil
}
