package engine

import (
	"errors"
	"fmt"
	"slices"

	"redisim/engine/internal/num"
)

var (
	errClientIDRange   = errors.New("ERR client-id should be greater than 0")
	errMaxAgeNotInt    = errors.New("ERR maxage is not an integer or out of range")
	errMaxAgeRange     = errors.New("ERR maxage should be greater than 0")
	errNoSuchClient    = errors.New("ERR No such client")
	errUnblockReason   = errors.New("ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR")
	errClientUnblocked = errors.New("UNBLOCKED client unblocked via CLIENT UNBLOCK")
)

func clientKill(c *Client, args [][]byte) error {
	if len(args) == 3 {
		if c.kill(addrFilter(args[2])) == 0 {
			return errNoSuchClient
		}
		c.Out.OK()
		return nil
	}
	filters, err := c.parseKillFilters(args[2:])
	if err == nil {
		c.Out.Int(c.kill(filters...))
	}
	return err
}

func (c *Client) parseKillFilters(rest words) ([]clientFilter, error) {
	skipMe := true
	filters := []clientFilter{func(other *Client) bool { return other != c || !skipMe }}
	for pair := range slices.Chunk(rest, 2) {
		if len(pair) < 2 {
			return nil, errSyntax
		}
		if answer := keywordIndex(pair[1], "NO", "YES"); is(pair[0], "SKIPME") && answer >= 0 {
			skipMe = answer == 1
			continue
		}
		filter, err := killFilter(pair[0], pair[1])
		if err != nil {
			return nil, err
		}
		filters = append(filters, filter)
	}
	return filters, nil
}

func killFilter(keyword, value []byte) (clientFilter, error) {
	switch {
	case is(keyword, "ID"):
		id, err := parseAtLeast(value, 1, errClientIDRange)
		return idFilter(id), err
	case is(keyword, "TYPE"):
		return typeFilter(value)
	case is(keyword, "ADDR"):
		return addrFilter(value), nil
	case is(keyword, "LADDR"):
		return func(c *Client) bool { return c.socket().LocalAddr == string(value) }, nil
	case is(keyword, "USER") && string(value) != defaultUser:
		return nil, fmt.Errorf("ERR No such user '%s'", beforeZero(value))
	case is(keyword, "USER"):
		return func(*Client) bool { return true }, nil
	case is(keyword, "MAXAGE"):
		if _, ok := num.ParseInt(value); !ok {
			return nil, errMaxAgeNotInt
		}
		age, err := parseAtLeast(value, 1, errMaxAgeRange)
		return func(c *Client) bool { return c.ageSeconds() >= age }, err
	}
	return nil, errSyntax
}

// kill closes the chosen clients. The caller itself gets its reply first.
func (c *Client) kill(filters ...clientFilter) (count int) {
	victims := c.engine.clientsWhere(filters...)
	for _, victim := range victims {
		if victim != c {
			victim.Close()
		}
		victim.quit = true
		victim.outputCame()
	}
	return len(victims)
}

func clientUnblock(c *Client, args [][]byte) error {
	var reason error
	switch {
	case len(args) > 4:
		return c.subcommandSyntax()
	case len(args) == 4 && is(args[3], "ERROR"):
		reason = errClientUnblocked
	case len(args) == 4 && !is(args[3], "TIMEOUT"):
		return errUnblockReason
	}
	id, err := parseInt(args[2])
	if err != nil {
		return err
	}
	blocked := c.engine.clientsWhere(idFilter(id), func(other *Client) bool { return other.Waiting() && !other.wait.postponed })
	for _, other := range blocked {
		other.giveUp(reason)
	}
	c.Out.Int(len(blocked))
	return nil
}
