package engine

func streamCommands() []Command {
	return []Command{}
}
