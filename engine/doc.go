// Package engine is a Redis without a server. It keeps data in Redis's own structures, answers
// commands with Redis's replies, and reports what Redis hides as events and descriptions.
//
// The engine never waits and starts no goroutine: a command replies at once or parks its client,
// and time passes when its owner calls Tick or runs a command. It knows no terminal and no socket,
// and imports only the packages beneath it.
//
// A file's name starts with its group:
//
//	engine      the Engine, its databases, clock, lock and events
//	table       the rows of the command table, and their index
//	dispatch    the way from a command's words to its handler
//	key         how a handler reads or opens a key, and the one place where a key changes
//	client      a connection's state, its waits, and CLIENT
//	collection  what the commands of several types share: scans, draws and pops
//	inspect     looking at data without changing it
//	history     rollback, the journal, other versions, and saved files
//
// arguments.go, errors.go and limits.go serve all handlers. Every other name is a family of Redis
// commands, such as hash: hash_commands.go has its rows, and the other files have its handlers.
// A new command is one row, one handler, and its cases in testdata/commands.
package engine
