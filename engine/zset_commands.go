package engine

func zsetCommands() []Command {
	return []Command{}
}
