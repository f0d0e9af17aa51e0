package engine

func listCommands() []Command {
	return []Command{}
}
