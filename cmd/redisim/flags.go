package main

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/version"
	"redisim/repl"
	"redisim/repl/format"
)

// addFlags declares the flags that hold before and after any subcommand, and those of the root alone.
// The help text describes them.
func (a *app) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.Func("redis", "", a.setVersion)
	flags.Func("lang", "", a.setLang)
	flags.Func("seed", "", a.setSeed)
	flags.Func("listen", "", a.setPort)
	flags.FuncP("db", "n", "", a.setDB)
	flags.StringVarP(&a.options.Password, "pass", "a", "", "")
	flags.BoolVarP(&a.options.RESP3, "resp3", "3", false, "")
	flags.BoolVar(&a.options.ASCII, "ascii", false, "")
	flags.BoolVar(&a.options.Strict, "strict", false, "")
	flags.BoolVar(&a.plain, "plain", false, "")
	for name, style := range map[string]format.Style{"raw": format.Raw, "no-raw": format.Quoted, "csv": format.CSV, "json": format.JSON} {
		flags.BoolFunc(name, "", func(string) error {
			a.options.Style, a.styleGiven = style, true
			a.options.RESP3 = a.options.RESP3 || style == format.JSON
			return nil
		})
	}
	root.Flags().BoolP("version", "v", false, "")
	root.Flags().StringP("port", "p", "", "")
	// From a Redis command's name on, every word is its argument: lrange k 0 -1.
	root.Flags().SetInterspersed(false)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return explainFlagError(err) })
	_ = root.RegisterFlagCompletionFunc("redis", cobra.FixedCompletions(version.Names(), cobra.ShellCompDirectiveNoFileComp))
	_ = root.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"en", "zh"}, cobra.ShellCompDirectiveNoFileComp))
}

func (a *app) setVersion(name string) error {
	v, ok := version.Parse(name)
	if a.options.Version = v; !ok {
		return i18n.OneOf(version.Names()...)
	}
	return nil
}

func (a *app) setLang(name string) error {
	lang, ok := i18n.ParseLang(name)
	if !ok {
		return i18n.OneOf("en", "zh")
	}
	a.options.Lang = lang
	return nil
}

func (a *app) setSeed(digits string) error {
	seed, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return i18n.Text{EN: "give a whole number from 0 up", ZH: "请给出一个非负整数"}
	}
	a.options.Seed = repl.FixedSeed(seed)
	return nil
}

func (a *app) setDB(digits string) (err error) {
	if a.options.DB, err = strconv.Atoi(digits); err != nil || a.options.DB < 0 || a.options.DB >= engine.Databases {
		return i18n.Text{EN: "give a database from 0 to %d", ZH: "数据库编号只能是 0 到 %d"}.With(engine.Databases - 1)
	}
	return nil
}

func explainFlagError(err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name := "--" + unknown.GetSpecifiedName()
		if unknown.GetSpecifiedShortnames() != "" {
			name = name[1:]
		}
		return i18n.Text{EN: "unknown flag %s; see redisim --help", ZH: "没有 %s 这个选项；请看 redisim --help"}.With(name)
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return i18n.Text{EN: "%s needs a value", ZH: "%s 后面需要一个值"}.With(flagName(bare.GetFlag()))
	}
	if wrong, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		why, explained := errors.AsType[i18n.Text](err)
		if !explained {
			why = i18n.Text{EN: "that is not a valid %s", ZH: "不是有效的 %s 值"}.With(wrong.GetFlag().Value.Type())
		}
		return i18n.Text{EN: "%s %s: %s", ZH: "%s %s：%s"}.With(flagName(wrong.GetFlag()), wrong.GetValue(), why)
	}
	return err
}

func flagName(flag *pflag.Flag) string {
	if flag.Shorthand == "n" || flag.Shorthand == "a" {
		return "-" + flag.Shorthand
	}
	return "--" + flag.Name
}

func completeRedisCommand(_ *cobra.Command, args []string, start string) (names []string, _ cobra.ShellCompDirective) {
	for _, command := range engine.Commands() {
		if len(args) == 0 && start != "" && strings.HasPrefix(command.Name, start) {
			names = append(names, command.Name)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
