package engine

import (
	"errors"
	"fmt"
	"math"

	"redisim/engine/version"
)

// maxFieldDeadline is the latest time that Redis can store for a hash field.
const maxFieldDeadline = 1<<46 - 1

var (
	errNoFieldsWord      = errors.New("ERR Mandatory argument FIELDS is missing or not at the right position")
	errFieldCountSign    = errors.New("ERR Number of fields must be a positive integer")
	errFieldCountDiffers = errors.New("ERR The `numfields` parameter must match the number of arguments")
	errFieldsMissing     = errors.New("ERR missing FIELDS argument")
	errFieldsTwice       = errors.New("ERR FIELDS keyword specified multiple times")
	errFieldsCutShort    = errors.New("ERR FIELDS requires at least numfields and one field argument")
	errTooFewFields      = errors.New("ERR wrong number of arguments")
	errNumFields         = errors.New("ERR Parameter `numFields` should be greater than 0")
	errFieldCount        = errors.New("ERR invalid number of fields")
	errManyRules         = errors.New("ERR Multiple condition flags specified")
	errManyConditions    = errors.New("ERR Only one of FXX or FNX arguments can be specified")
	errNoExpireTime      = errors.New("ERR missing expire time")
	errNegativeTime      = errors.New("ERR invalid expire time, must be >= 0")
)

// parseFields reads "FIELDS numfields field ..." where nothing else may stand.
func parseFields(rest words) (fields [][]byte, err error) {
	if !rest.take("FIELDS") {
		return nil, errNoFieldsWord
	}
	count, err := parseAtLeast(rest.next(), 1, errFieldCountSign)
	if err == nil && count != int64(len(rest)) {
		err = errFieldCountDiffers
	}
	return rest, err
}

// fieldGrammar is the arguments of a command that takes FIELDS anywhere among its options.
type fieldGrammar struct {
	// width is the number of words for each field.
	width int
	// least is the number of words after FIELDS without which the command is cut short.
	least int
	// The commands word the same mistakes differently.
	cutShort, badCount error
	// option reads one option.
	option func(rest *words) error
}

func (g fieldGrammar) parse(rest words) (fields [][]byte, err error) {
	for len(rest) > 0 && err == nil {
		switch {
		case !rest.take("FIELDS"):
			err = g.option(&rest)
		case fields != nil:
			err = errFieldsTwice
		case len(rest) < g.least:
			err = g.cutShort
		default:
			fields, err = g.takeFields(&rest)
		}
	}
	if err == nil && fields == nil {
		err = errFieldsMissing
	}
	return fields, err
}

func (g fieldGrammar) takeFields(rest *words) (fields [][]byte, err error) {
	count, err := parseAtLeast(rest.next(), 1, g.badCount)
	if err != nil || count > math.MaxInt32 {
		return nil, g.badCount
	}
	if count > int64(len(*rest)/g.width) {
		return nil, errTooFewFields
	}
	fields, *rest = (*rest)[:int(count)*g.width], (*rest)[int(count)*g.width:]
	return fields, nil
}

func unknownArgument(word []byte) error {
	return fmt.Errorf("ERR unknown argument: %s", beforeZero(word))
}

// parseFieldRule reads what follows the time in HEXPIRE and its relatives.
func (c *Client) parseFieldRule(rest words) (rule expiryRule, fields [][]byte, err error) {
	if !c.engine.Version().Has(version.FieldsComeLast) {
		return parseFieldRuleInAnyOrder(rest)
	}
	rule.take(&rest)
	if fields, err = parseFields(rest); errors.Is(err, errFieldCountSign) {
		err = errNumFields
	}
	return rule, fields, err
}

func parseFieldRuleInAnyOrder(rest words) (rule expiryRule, fields [][]byte, err error) {
	var seen expiryRule
	mixed := false
	fields, err = fieldGrammar{1, 2, errFieldsCutShort, errNumFields, func(rest *words) error {
		if rule = (expiryRule{}); !rule.take(rest) {
			return unknownArgument(rest.next())
		}
		mixed, seen = mixed || seen != expiryRule{} && seen != rule, rule
		return nil
	}}.parse(rest)
	if err == nil && mixed {
		err = errManyRules
	}
	return rule, fields, err
}

// fieldDeadline reads a time for hash fields, where 0 is allowed and means at once.
func (c *Client) fieldDeadline(kind ttlKind, arg []byte) (int64, error) {
	amount, err := parseInt(arg)
	if err != nil {
		return 0, err
	}
	if amount < 0 {
		return 0, errNegativeTime
	}
	at, fits := kind.deadline(amount, c.engine.now)
	if !fits || at > maxFieldDeadline {
		return 0, fmt.Errorf("ERR invalid expire time in '%s' command", c.engine.running.command.Name)
	}
	return at, nil
}

// takeFieldTTL reads the one option of HGETEX or HSETEX that decides the time to live.
func (c *Client) takeFieldTTL(rest *words, ttl *ttlOption, bare ttlKind) (err error) {
	for _, kind := range [...]ttlKind{inSeconds, inMillis, atSeconds, atMillis, bare} {
		if !rest.take(ttlWords[kind]) {
			continue
		}
		if ttl.kind != noTTL {
			return fmt.Errorf("ERR Only one of EX, PX, EXAT, PXAT or %s arguments can be specified", ttlWords[bare])
		}
		if ttl.kind = kind; kind == bare {
			return nil
		}
		if len(*rest) == 0 {
			return errNoExpireTime
		}
		ttl.at, err = c.fieldDeadline(kind, rest.next())
		return err
	}
	return unknownArgument(rest.next())
}

// fieldSetting is the arguments of HSETEX.
type fieldSetting struct {
	pairs     [][]byte
	condition conditionKind
	ttl       ttlOption
}

func (c *Client) parseFieldSetting(rest words) (s fieldSetting, err error) {
	s.pairs, err = fieldGrammar{2, 1, c.wrongArity(), errFieldCount, func(rest *words) error {
		repeated := s.condition != always
		switch {
		case rest.take("FNX"):
			s.condition = ifMissing
		case rest.take("FXX"):
			s.condition = ifPresent
		default:
			return c.takeFieldTTL(rest, &s.ttl, keepTTL)
		}
		if repeated {
			return errManyConditions
		}
		return nil
	}}.parse(rest)
	return s, err
}
