package version

// Lua scripts.
var (
	// OldScriptErrors: a script's errors are plain strings, which start "Error running script"
	// and name the script as a function.
	OldScriptErrors = until(V62)
	// ScriptsReseed: math.random starts from the same seed in every script.
	ScriptsReseed = until(V62)
	// ScriptsHavePrint: print exists, and writes to the server's own output.
	ScriptsHavePrint = until(V62)
	// ScriptsHaveOS: os exists, with clock alone.
	ScriptsHaveOS = since(V74)
	// ScriptsKnowVersion: redis.REDIS_VERSION and redis.REDIS_VERSION_NUM exist.
	ScriptsKnowVersion = since(V70)
	// ScriptsCheckACLArity: redis.acl_check_cmd also checks the number of arguments.
	ScriptsCheckACLArity = since(V88)
	// JSONMarksArrays: cjson can decode so that an empty array is encoded as an array again.
	JSONMarksArrays = since(V88)
	// LogLevelWord is what redis.log's error calls a level.
	LogLevelWord = Each[string]{"debug", "debug", "debug", "debug", "log", "log"}
	// SetReplArity is what redis.set_repl's error asks for. It has always taken one argument.
	SetReplArity = Each[string]{"two arguments", "two arguments", "two arguments", "one argument", "one argument", "one argument"}
	// EvalCacheSize is how many scripts sent by EVAL are kept. Before 7.4 Redis has no limit, and this is ours.
	EvalCacheSize = Each[int]{200_000, 200_000, 200_000, 200_000, 500, 500}
)
