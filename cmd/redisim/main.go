// Command redisim teaches Redis's data types in a terminal. This package holds flags and wiring
// only, one file for each way of running; it may import every other package.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"redisim/engine/i18n"
	"redisim/repl"
	"redisim/repl/styled"
)

func main() {
	tuneCollector()
	os.Exit(run(os.Args[1:]))
}

// The exit codes besides 0.
const (
	exitFailed    = 1
	exitWrongCall = 2
)

// errFailed ends the program with exitFailed, when all has been said already.
var errFailed = errors.New("failed")

// failure is an error of the work itself. Any other error is a wrong call or an unreadable file.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// app holds what the flags ask for.
type app struct {
	options repl.Options
	// styleGiven tells that a flag chose options.Style.
	styleGiven bool
	plain      bool
	// port is where to listen, if a flag asks for it.
	port *int
	help map[*cobra.Command]i18n.Text
}

func newApp() *app {
	return &app{options: repl.Options{Lang: localLanguage()}, help: map[*cobra.Command]i18n.Text{}}
}

func run(args []string) int {
	a := newApp()
	root := a.rootCommand()
	root.SetArgs(args)
	err := root.Execute()
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFailed):
		return exitFailed
	}
	a.complain(err)
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailed
	}
	return exitWrongCall
}

// complain writes a message to the error output, in the user's language if it has one.
func (a *app) complain(err error) {
	fmt.Fprintln(os.Stderr, "redisim:", styled.Bare.Render(styled.Plain.Lines(i18n.Explain(err, a.options.Lang))...))
}

func (a *app) say(text i18n.Text) string { return text.In(a.options.Lang) }

func (a *app) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the prompt
	root := &cobra.Command{
		Use: "redisim", Args: cobra.ArbitraryArgs, RunE: a.runRoot,
		SilenceErrors: true, SilenceUsage: true,
		ValidArgsFunction: completeRedisCommand,
	}
	a.addFlags(root)
	a.addHelp(root)
	root.AddCommand(
		a.runCommand(),
		a.lessonCommand(),
		a.serveCommand(),
	)
	return root
}

func (a *app) runRoot(command *cobra.Command, args []string) error {
	if asked, _ := command.Flags().GetBool("version"); asked {
		return a.printVersion()
	}
	if command.Flags().Changed("port") {
		a.complain(i18n.Text{
			EN: "no server is needed, so -p is ignored: redisim holds its own data, and connects to nothing",
			ZH: "不需要服务器，已忽略 -p：redisim 自己保存数据，不会连接任何服务器",
		})
	}
	if len(args) > 0 {
		return a.playCommand(command.Context(), args)
	}
	if canPrompt() {
		return a.prompt(command.Context())
	}
	return a.playPiped(command.Context())
}
