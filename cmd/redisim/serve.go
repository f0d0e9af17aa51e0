package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/server"
	"redisim/repl"
)

func (a *app) serveCommand() *cobra.Command {
	command := &cobra.Command{Use: "serve", RunE: func(command *cobra.Command, args []string) error {
		if len(args) > 0 {
			return i18n.Text{EN: "serve takes only flags, as in: redisim serve --port 6380", ZH: "serve 后面只能跟选项，例如：redisim serve --port 6380"}
		}
		return a.serve(command.Context())
	}}
	command.Flags().FuncP("port", "p", "", a.setPort)
	return a.describe(command, i18n.Text{
		EN: `Serve real clients, such as redis-cli or your own program

  redisim serve [--port 6379] [--redis VERSION] [-a PASSWORD]

It listens on this computer only (127.0.0.1); port 0 takes any free one. The
data lasts until Ctrl-C. To watch the commands and the keys as they come, use
redisim --listen PORT instead.`,
		ZH: `供真实的客户端连接，例如 redis-cli 或你自己的程序

  redisim serve [--port 6379] [--redis 版本] [-a 密码]

只监听本机（127.0.0.1）；端口写 0 表示任选一个空闲端口。按 Ctrl-C 结束，
数据不会保留。想实时看到命令和键的变化，请改用 redisim --listen 端口。`,
	})
}

func (a *app) setPort(digits string) error {
	port, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return i18n.Text{EN: "give a port from 0 to %d", ZH: "端口只能是 0 到 %d"}.With(math.MaxUint16)
	}
	a.port, a.options.Shared = new(int(port)), true
	return nil
}

// listen shares a session's engine with outside clients, if --listen asks for that. It lasts
// as long as the program.
func (a *app) listen(s *repl.Session) error {
	if a.port == nil {
		return nil
	}
	listener, err := server.Listen(s.Engine(), *a.port)
	if err != nil {
		return failure{err}
	}
	s.Listening(listener.Addr())
	return nil
}

func (a *app) serve(ctx context.Context) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	e := engine.New(engine.Options{Version: a.options.Version, Seed: a.options.Seed, Password: a.options.Password})
	s, err := server.Listen(e, *cmp.Or(a.port, new(engine.UsualPort)))
	if err != nil {
		return failure{err}
	}
	fmt.Println(i18n.Text{
		EN: "simulating Redis %s on %s; try redis-cli -p %d. Ctrl-C stops.",
		ZH: "正在模拟 Redis %s，地址 %s；可以用 redis-cli -p %d 连接。按 Ctrl-C 结束。",
	}.Format(a.options.Lang, e.Version(), s.Addr(), s.Port()))
	<-ctx.Done()
	return nil
}
