package engine

func bitmapCommands() []Command {
	return []Command{}
}
