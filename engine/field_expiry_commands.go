package engine

func fieldExpiryCommands() []Command {
	return []Command{}
}
