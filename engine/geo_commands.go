package engine

func geoCommands() []Command {
	return []Command{}
}
