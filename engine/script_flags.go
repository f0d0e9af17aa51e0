package engine

import "redisim/engine/internal/script"

// A script that declares its flags is admitted, queued and paused like a command with those flags.

func flagsOfText(_ *Engine, flags Flag, text []byte) Flag {
	return withDeclared(flags, script.Declared(string(text)))
}

func flagsOfCached(e *Engine, flags Flag, sha []byte) Flag {
	if cached := e.scripts.cache.find(sha); cached != nil {
		return withDeclared(flags, cached.Flags)
	}
	return flags
}

func flagsOfFunction(e *Engine, flags Flag, name []byte) Flag {
	if function := e.findFunction(name); function != nil {
		return withDeclared(flags, function.Flags)
	}
	return flags
}

func withDeclared(flags Flag, declared script.Flags) Flag {
	switch {
	case declared.Has(script.Undeclared):
		return flags
	case declared.Has(script.NoWrites):
		return flags &^ mayWrite
	case declared.Has(script.AllowOOM):
		return flags | Write
	}
	return flags | Write | DenyOOM
}
