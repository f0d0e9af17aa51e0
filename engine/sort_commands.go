package engine

func sortCommands() []Command {
	return []Command{}
}
