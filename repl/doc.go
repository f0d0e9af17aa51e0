// Package repl holds the one Session that all front ends share. A front end feeds it lines and
// draws the entries that come back; the Session cleans the lines, runs them on an engine, and
// puts what happened into words. It may import the engine, lessons and its own helper packages,
// but neither of the prompts.
package repl
