package engine

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"redisim/engine/internal/block"
	"redisim/engine/internal/num"
	"redisim/engine/internal/partial"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

var errSortScore = errors.New("ERR One or more scores can't be converted into double")

// sortRequest holds the options of SORT.
type sortRequest struct {
	by, store     []byte
	gets          [][]byte
	offset, count int64
	descending    bool
	alpha         bool
	// unsorted comes of a BY pattern with no star, under which every element weighs the same.
	unsorted, stores bool
	// room counts down the bytes that patterns may still bring in, since many elements can name one large key.
	room int
}

// sortItem is an element with what it is ordered by: a score, or under ALPHA a text, nil if missing.
type sortItem struct {
	element, text []byte
	score         float64
}

func parseSort(rest words, mayStore bool) (r sortRequest, err error) {
	r.count = -1
	for len(rest) > 0 && err == nil {
		switch {
		case rest.take("ASC"):
			r.descending = false
		case rest.take("DESC"):
			r.descending = true
		case rest.take("ALPHA"):
			r.alpha = true
		case rest.takeBefore("LIMIT", 2):
			r.offset, r.count, err = parseTwoInts(rest.next(), rest.next())
		case mayStore && rest.takeBefore("STORE", 1):
			r.store, r.stores = rest.next(), true
		case rest.takeBefore("BY", 1):
			r.by = rest.next()
			r.unsorted = r.unsorted || !bytes.ContainsRune(beforeZero(r.by), '*')
		case rest.takeBefore("GET", 1):
			r.gets = append(r.gets, rest.next())
		default:
			err = errSyntax
		}
	}
	return r, err
}

func sortAndStore(c *Client, args [][]byte) error { return c.sort(args, true) }
func sortReadOnly(c *Client, args [][]byte) error { return c.sort(args, false) }

func (c *Client) sort(args [][]byte, mayStore bool) error {
	r, err := parseSort(args[2:], mayStore)
	if err != nil {
		return err
	}
	r.room = c.engine.replyRoom()
	items, err := c.gatherItems(args[1], &r)
	if err == nil && !r.unsorted {
		err = c.orderItems(items, &r)
	}
	if err != nil {
		return err
	}
	from, to := r.window(len(items))
	if items = items[from:to]; len(items)*len(r.gets) > MaxSortGets {
		return overLimit("the values that SORT gets", MaxSortGets)
	}
	if r.stores {
		return c.storeSorted(items, &r)
	}
	c.Out.Array(len(items) * max(len(r.gets), 1))
	return c.outputSorted(items, &r, c.Out.BulkOrNull)
}

// gatherItems copies the elements of a key, in the order that they keep if they stay unsorted.
func (c *Client) gatherItems(name []byte, r *sortRequest) (items []sortItem, err error) {
	var copies textArena
	add := func(element, _ []byte) { items = append(items, sortItem{element: copies.keep(element)}) }
	switch value := c.readAny(name).(type) {
	case nil:
	case *types.List:
		var room block.Digits
		for element := range value.From(types.Head) {
			add(element.Bytes(&room), nil)
		}
	case *types.ZSet:
		k := c.open(name)
		value.PrepareForSort()
		k.changed(0)
		value.Each(add)
	case *types.Set:
		// A set has no order to keep, and a replica must come to the same stored or scripted result.
		if r.unsorted && (r.stores || c.scripted) {
			r.unsorted, r.alpha, r.by = false, true, nil
		}
		value.Each(add)
		return items, nil
	default:
		return nil, errWrongType
	}
	if r.unsorted && r.descending {
		slices.Reverse(items)
	}
	return items, nil
}

func (c *Client) orderItems(items []sortItem, r *sortRequest) error {
	if err := c.weighItems(items, r); err != nil {
		return err
	}
	compare := compareScores
	if r.alpha {
		compare = compareTexts
	}
	if ascending := compare; r.descending {
		compare = func(a, b sortItem) int { return ascending(b, a) }
	}
	from, to := r.window(len(items))
	partial.Sort(items, from, to, compare)
	return nil
}

func (c *Client) weighItems(items []sortItem, r *sortRequest) (err error) {
	var copies textArena
	for i := range items {
		item := &items[i]
		weight, found := item.element, true
		if r.by != nil {
			weight, found = c.follow(r.by, item.element)
			if r.room -= len(r.by) + len(weight); r.room < 0 {
				return c.engine.replyTooLong()
			}
		}
		switch {
		case !found:
		case !r.alpha:
			if item.score, found = c.parseSortScore(weight); !found {
				err = errSortScore
			}
		case r.stores:
			item.text = copies.keep(weight)
		default:
			item.text = copies.keep(beforeZero(weight)) // for a reply, Redis collates C strings
		}
	}
	return err
}

func (c *Client) parseSortScore(text []byte) (float64, bool) {
	if c.engine.Version().Has(version.LenientSortScores) {
		if text = beforeZero(text); len(text) == 0 {
			return 0, true
		}
		text = bytes.TrimLeft(text, " \t\n\v\f\r")
	}
	return num.ParseFloat(text)
}

func compareScores(a, b sortItem) int {
	if a.score != b.score {
		return cmp.Compare(a.score, b.score)
	}
	return bytes.Compare(a.element, b.element)
}

func compareTexts(a, b sortItem) int {
	switch {
	case a.text == nil && b.text != nil:
		return -1
	case a.text != nil && b.text == nil:
		return 1
	default:
		return bytes.Compare(a.text, b.text)
	}
}

// window gives the bounds that LIMIT sets among n items.
func (r *sortRequest) window(n int) (from, to int) {
	from = min(capped(max(r.offset, 0)), n)
	if r.count < 0 {
		return from, n
	}
	return from, min(from+capped(r.count), n)
}

func (c *Client) outputSorted(items []sortItem, r *sortRequest, output func(text []byte, found bool)) error {
	for _, item := range items {
		if len(r.gets) == 0 {
			output(item.element, true)
		}
		for _, pattern := range r.gets {
			text, found := c.follow(pattern, item.element)
			if r.room -= len(pattern) + len(text); r.room < 0 {
				return c.engine.replyTooLong()
			}
			output(text, found)
		}
	}
	return nil
}

func (c *Client) storeSorted(items []sortItem, r *sortRequest) error {
	var copies textArena
	var elements [][]byte
	err := c.outputSorted(items, r, func(text []byte, _ bool) { elements = append(elements, copies.keep(text)) })
	if err != nil {
		return err
	}
	c.Out.Int(len(elements))
	c.open(r.store).storeCounted(types.ListOf(c.engine.env, elements))
	return nil
}

// follow reads what a pattern names for an element: the element itself for "#", a string for
// "weight_*", or a field of a hash for "user_*->age". The text holds until the next call.
func (c *Client) follow(pattern, element []byte) (text []byte, found bool) {
	visible := beforeZero(pattern)
	star := bytes.IndexByte(visible, '*')
	if star < 0 {
		if string(visible) == "#" {
			return element, true
		}
		return nil, false
	}
	suffix, field := pattern[star+1:], []byte(nil)
	if arrow := bytes.Index(visible[star+1:], []byte("->")); arrow >= 0 && star+1+arrow+2 < len(visible) {
		suffix, field = suffix[:arrow], suffix[arrow+2:]
	}
	name := slices.Concat(pattern[:star], element, suffix)
	if field == nil {
		text, found, _ = c.readString(name) // a key of another type counts as missing
	} else if h, _ := find[types.Hash](c, name); h != nil {
		text, found = h.Get(field)
	}
	return text, found
}

// textArena keeps many short copies in few allocations.
type textArena []byte

func (a *textArena) keep(text []byte) []byte {
	const chunk = 1024
	if len(text) >= cap(*a)-len(*a) {
		*a = make([]byte, 0, max(chunk, len(text)))
	}
	*a = append(*a, text...)
	return (*a)[len(*a)-len(text):]
}
