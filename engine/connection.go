package engine

import (
	"bytes"
	"errors"
	"fmt"

	"redisim/engine/internal/num"
)

var (
	errWrongPassword = errors.New("WRONGPASS invalid username-password pair or user is disabled.")
	errNoPassword    = errors.New("ERR AUTH <password> called without any password configured for the default user. " +
		"Are you sure your configuration is correct?")
	errHelloNoAuth = errors.New("NOAUTH HELLO must be called with the client already authenticated, otherwise the " +
		"HELLO <proto> AUTH <user> <pass> option can be used to authenticate the client and select the RESP " +
		"protocol version at the same time")
	errProtocolNotInt = errors.New("ERR Protocol version is not an integer or out of range")
	errNoProtocol     = errors.New("NOPROTO unsupported protocol version")
	errBadClientName  = errors.New("ERR Client names cannot contain spaces, newlines or special characters.")
)

func ping(c *Client, args [][]byte) error {
	switch {
	case len(args) > 2:
		return c.wrongArity()
	case c.Subscribed() && !c.Out.RESP3 && !c.scripted:
		c.Out.Array(2)
		c.Out.BulkString("pong")
		c.Out.Bulk(bytes.Join(args[1:], nil))
	case len(args) == 2:
		c.Out.Bulk(args[1])
	default:
		c.Out.Status("PONG")
	}
	return nil
}

func echo(c *Client, args [][]byte) error {
	c.Out.Bulk(args[1])
	return nil
}

func selectDB(c *Client, args [][]byte) error {
	db, err := parseDB(args[1])
	if err != nil {
		return err
	}
	c.db = db
	c.Out.OK()
	return nil
}

func quit(c *Client, _ [][]byte) error {
	c.quit = true
	c.Out.OK()
	return nil
}

func reset(c *Client, _ [][]byte) error {
	c.Reset()
	c.Out.Status("RESET")
	return nil
}

func auth(c *Client, args [][]byte) error {
	user := []byte(defaultUser)
	switch {
	case len(args) > 3:
		return errSyntax
	case len(args) == 3:
		user = args[1]
	case c.engine.settings.password == "":
		return errNoPassword
	}
	c.Out.OK()
	return c.logIn(user, args[len(args)-1])
}

// defaultUser is the only user, since ACL is not simulated.
const defaultUser = "default"

func (c *Client) logIn(user, password []byte) error {
	if required := c.engine.settings.password; string(user) != defaultUser || required != "" && required != string(password) {
		return errWrongPassword
	}
	c.authenticated = true
	return nil
}

// LoggedIn reports whether the client may send commands.
func (c *Client) LoggedIn() bool { return c.authenticated || c.engine.settings.password == "" }

// checkClientName allows printable ASCII without spaces, so that CLIENT LIST can be split into words.
func checkClientName(name []byte) error {
	if bytes.ContainsFunc(beforeZero(name), func(r rune) bool { return r < '!' || r > '~' }) {
		return errBadClientName
	}
	return nil
}

// greeting is what HELLO asks for. Each field starts as the client's present state.
type greeting struct {
	resp3       bool
	name        []byte
	credentials [][]byte
}

func (g *greeting) parse(rest words) (err error) {
	if len(rest) == 0 {
		return nil
	}
	protocol, ok := num.ParseInt(rest.next())
	if !ok {
		return errProtocolNotInt
	}
	if protocol != 2 && protocol != 3 {
		return errNoProtocol
	}
	for g.resp3 = protocol == 3; len(rest) > 0 && err == nil; {
		switch {
		case rest.takeBefore("AUTH", 2):
			g.credentials = [][]byte{rest.next(), rest.next()}
		case rest.takeBefore("SETNAME", 1):
			g.name = rest.next()
			err = checkClientName(g.name)
		default:
			err = fmt.Errorf("ERR Syntax error in HELLO option '%s'", beforeZero(rest[0]))
		}
	}
	return err
}

func hello(c *Client, args [][]byte) error {
	g := greeting{resp3: c.Out.RESP3, name: []byte(c.name)}
	err := g.parse(args[1:])
	if err == nil && g.credentials != nil {
		err = c.logIn(g.credentials[0], g.credentials[1])
	}
	if err != nil {
		return err
	}
	if !c.LoggedIn() {
		return errHelloNoAuth
	}
	c.Out.RESP3, c.name = g.resp3, string(g.name)
	c.introduceServer()
	return nil
}

// protocol gives 2 or 3.
func (c *Client) protocol() int {
	if c.Out.RESP3 {
		return 3
	}
	return 2
}

func (c *Client) introduceServer() {
	c.Out.Map(7)
	c.Out.TextField("server", "redis")
	c.Out.TextField("version", c.engine.Version().Release())
	c.Out.IntField("proto", int64(c.protocol()))
	c.Out.IntField("id", c.id)
	c.Out.TextField("mode", "standalone")
	c.Out.TextField("role", "master")
	c.Out.BulkString("modules")
	c.Out.Array(0)
}
