package engine

func setCommands() []Command {
	return []Command{}
}
