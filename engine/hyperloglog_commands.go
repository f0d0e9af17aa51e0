package engine

func hyperLogLogCommands() []Command {
	return []Command{}
}
