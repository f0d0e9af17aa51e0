package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"redisim/engine/i18n"
	"redisim/engine/version"
)

// rootHelp fits a screen of 80x24.
var rootHelp = i18n.Text{
	EN: `redisim teaches Redis's data types. It needs no server.

  redisim                        the full screen; --plain for a simple prompt
  redisim lesson list            the course; also lesson play, check and export
  redisim run FILE...            play scripts; --delay 1s for a demonstration
  redisim < FILE                 print what redis-cli would; notes go to stderr
  redisim COMMAND ARG...         one Redis command, as in: redisim set k v
  redisim serve --port N         for real clients (--listen N: with the UI)
  redisim completion SHELL       completion for bash, zsh or fish

  --redis VERSION                3.0, 6.2 (default), 7.0, 7.2, 7.4 or 8.8
  --raw --no-raw --csv --json    reply formats; --raw shows Chinese as it is
  -3  -n DB  -a PASSWORD         RESP3, a database, a password to set and use
  --lang en|zh                   the language of notes and lessons (中文: zh)
  --ascii                        draw with ASCII only
  --strict                       never clean pasted lines
  --seed N                       repeat the same random choices
  --version  --help

Examples:
  redisim lesson list --lang zh
  echo "sadd s 1 2 x" | redisim --redis 7.2`,
	ZH: `redisim：学习 Redis 数据类型的模拟器，不需要服务器。

  redisim                        全屏界面；加 --plain 使用简单的提示符
  redisim lesson list            课程列表；还有 lesson play、check、export
  redisim run 文件...            播放脚本；演示时可加 --delay 1s
  redisim < 文件                 输出与 redis-cli 相同；说明写到标准错误
  redisim 命令 参数...           执行一条 Redis 命令，如 redisim set k v
  redisim serve --port N         供真实客户端连接；界面下用 --listen N
  redisim completion SHELL       生成 bash、zsh 或 fish 的补全脚本

  --redis 版本                   3.0、6.2（默认）、7.0、7.2、7.4 或 8.8
  --raw --no-raw --csv --json    回复的格式；--raw 直接显示中文
  -3  -n 库号  -a 密码           使用 RESP3、选择数据库、设置并使用密码
  --lang en|zh                   说明和课程的语言（English: en）
  --ascii                        只用 ASCII 字符绘图
  --strict                       不整理粘贴进来的行
  --seed N                       固定随机种子，使结果可以重现
  --version  --help

示例：
  redisim --raw --lang zh
  echo "sadd s 1 2 x" | redisim --redis 7.2`,
}

// completionHelp is for the one command that cobra adds itself.
var completionHelp = i18n.Text{
	EN: `Print a shell's completion script. Put its line into the shell's start-up file:

  source <(redisim completion bash)     needs the bash-completion package
  source <(redisim completion zsh)      after compinit
  redisim completion fish | source`,
	ZH: `输出 shell 的补全脚本。请把对应的一行写进 shell 的启动文件：

  source <(redisim completion bash)     需要先安装 bash-completion
  source <(redisim completion zsh)      写在 compinit 之后
  redisim completion fish | source`,
}

// describe gives a subcommand its help, whose first line is its summary in a shell's completion.
func (a *app) describe(command *cobra.Command, help i18n.Text) *cobra.Command {
	a.help[command] = help
	command.Short, _, _ = strings.Cut(a.say(help), "\n")
	return command
}

func (a *app) addHelp(root *cobra.Command) {
	a.describe(root, rootHelp)
	root.SetHelpFunc(func(command *cobra.Command, _ []string) {
		for c := command; c != root || command == root; c = c.Parent() {
			if help, described := a.help[c]; described {
				fmt.Println(a.say(help))
				return
			}
		}
		fmt.Println(a.say(completionHelp))
	})
	root.SetHelpCommand(&cobra.Command{Use: "help", Hidden: true, RunE: func(command *cobra.Command, args []string) error {
		if subcommand, _, _ := root.Find(args); subcommand != root || len(args) == 0 {
			return subcommand.Help()
		}
		return a.playCommand(command.Context(), append([]string{"help"}, args...))
	}})
}

// printVersion gives the version that the Go tool stamped from the module or from Git.
func (a *app) printVersion() error {
	release := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		release = info.Main.Version
	}
	simulates := i18n.Text{EN: "simulates Redis %s (default %s)", ZH: "可模拟 Redis %s（默认 %s）"}.
		Format(a.options.Lang, strings.Join(version.Names(), " "), version.Default)
	_, err := fmt.Printf("redisim %s, %s, %s/%s\n%s\n", release, runtime.Version(), runtime.GOOS, runtime.GOARCH, simulates)
	return err
}
