package engine

// memoryUsage checks SAMPLES and has no use for it, since the model counts every element.
func memoryUsage(c *Client, args [][]byte) error {
	for rest := words(args[3:]); len(rest) > 0; {
		if !rest.takeBefore("SAMPLES", 1) {
			return errSyntax
		}
		samples, err := parseInt(rest.next())
		if err != nil {
			return err
		}
		if samples < 0 {
			return errSyntax
		}
	}
	if found := c.keyspace().keys.Peek(args[2]); found != nil {
		c.Out.Int(c.engine.describe(c.db, found).Memory)
	} else {
		c.Out.Null()
	}
	return nil
}
