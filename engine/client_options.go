package engine

import (
	"fmt"

	"redisim/engine/internal/undo"
)

func clientID(c *Client, _ [][]byte) error {
	c.Out.Int64(c.id)
	return nil
}

func clientGetName(c *Client, _ [][]byte) error {
	c.Out.BulkOrNull([]byte(c.name), c.name != "")
	return nil
}

func clientSetName(c *Client, args [][]byte) error {
	if err := checkClientName(args[2]); err != nil {
		return err
	}
	c.name = string(args[2])
	c.Out.OK()
	return nil
}

func clientSetInfo(c *Client, args [][]byte) error {
	field := &c.library.name
	switch {
	case is(args[2], "LIB-VER"):
		field = &c.library.version
	case !is(args[2], "LIB-NAME"):
		return fmt.Errorf("ERR Unrecognized option '%s'", beforeZero(args[2]))
	}
	if checkClientName(args[3]) != nil {
		return fmt.Errorf("ERR %s cannot contain spaces, newlines or special characters.", args[2])
	}
	undo.Set(c.trail(), field, string(args[3]))
	c.Out.OK()
	return nil
}

func clientNoEvict(c *Client, args [][]byte) error { return c.setSwitch(&c.noEvict, args[2]) }

func clientNoTouch(c *Client, args [][]byte) error { return c.setSwitch(&c.noTouch, args[2]) }

func (c *Client) setSwitch(flag *bool, arg []byte) error {
	state := keywordIndex(arg, "OFF", "ON")
	if state < 0 {
		return errSyntax
	}
	*flag = state == 1
	c.Out.OK()
	return nil
}

// Tracking is not simulated, so these two answer as they do for any client that has it off.

func clientGetRedir(c *Client, _ [][]byte) error {
	c.Out.Int(-1)
	return nil
}

func clientTrackingInfo(c *Client, _ [][]byte) error {
	c.Out.Map(3)
	c.Out.BulkString("flags")
	c.Out.Set(1)
	c.Out.BulkString("off")
	c.Out.IntField("redirect", -1)
	c.Out.BulkString("prefixes")
	c.Out.Array(0)
	return nil
}
