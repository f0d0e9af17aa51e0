package advice

import (
	"slices"
	"strings"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl/spell"
	"redisim/repl/typed"
)

// guesses pairs names that beginners make up, by analogy or from other programs, with what does the job.
const guesses = `delete remove rm: DEL
ls dir list show: KEYS *
cls: clear
use: SELECT
put update: SET
flush: FLUSHDB, FLUSHALL
begin: MULTI
commit: EXEC
rollback: DISCARD
encoding: OBJECT ENCODING
len length: STRLEN, LLEN, HLEN
decrbyfloat: INCRBYFLOAT key -1.5
hadd hput: HSET
hrem hremove hdelete: HDEL
hcard hsize hcount: HLEN
hincr: HINCRBY key field 1
hdecr hdecrby: HINCRBY key field -1
push ladd: LPUSH, RPUSH
pop: LPOP, RPOP
lget: LINDEX, LRANGE
lgetall rrange: LRANGE
ldel lremove rrem: LREM
lsize lcard rlen: LLEN
sget sgetall: SMEMBERS
sdel: SREM
slen ssize scount: SCARD
sexists: SISMEMBER
diff: SDIFF, ZDIFF
inter: SINTER, ZINTER
union: SUNION, ZUNION
zset: ZADD
zget: ZSCORE
zdel geodel georem: ZREM
zlen zsize: ZCARD
zincr: ZINCRBY key 1 member
zdecrby: ZINCRBY key -1 member
zrangebyrank zmembers: ZRANGE
zrevrangebyrank: ZREVRANGE
bitset: SETBIT
bitget: GETBIT`

func guessed(word string) []string {
	for line := range strings.SplitSeq(guesses, "\n") {
		if names, meant, _ := strings.Cut(line, ": "); slices.Contains(strings.Fields(names), word) {
			return strings.Split(meant, ", ")
		}
	}
	return nil
}

func didYouMean(names []string) []Note {
	if len(names) == 0 {
		return nil
	}
	choices := i18n.Text{EN: strings.Join(names, " or "), ZH: strings.Join(names, " 或 ")}
	return note(i18n.Text{EN: "did you mean %s?", ZH: "是不是想输入 %s？"}, choices)
}

func (s *scene) unknownCommand() []Note {
	word := strings.ToLower(s.arg(0))
	if verb, found := typed.FindVerb(s.Verbs(), ":"+word); found {
		return note(i18n.Text{EN: "the simulator's own commands start with a colon: %s", ZH: "模拟器自己的命令以冒号开头：%s"}, verb.Name)
	}
	if _, isVerb := typed.FindVerb(s.Verbs(), spell.ASCII(word)); isVerb || engine.Lookup(spell.ASCII(word)) != nil {
		return wide(s.arg(0))
	}
	if module, _, dotted := strings.Cut(word, "."); dotted && slices.Contains(strings.Fields("json ft ts bf cf cms topk tdigest"), module) {
		return note(i18n.Text{EN: "commands with such a prefix belong to a module, and redisim simulates none", ZH: "带这种前缀的命令属于扩展模块，redisim 不模拟模块"})
	}
	return Misspelt(word, len(s.Args), s.Verbs())
}

// Misspelt names the commands that an unknown name may stand for, in a line of so many words.
func Misspelt(name string, words int, verbs []typed.Verb) []Note {
	meant := guessed(strings.ToLower(name))
	if meant == nil {
		meant = nearestCommands(name, words, verbs)
	}
	return mistake(didYouMean(meant))
}

// nearestCommands keeps, among equals, the commands that take so many words.
func nearestCommands(word string, words int, verbs []typed.Verb) []string {
	var fitting, others []string
	for _, command := range engine.Commands() {
		if words == command.Arity || command.Arity < 0 && words >= -command.Arity {
			fitting = append(fitting, command.Title())
		} else {
			others = append(others, command.Title())
		}
	}
	for _, verb := range verbs {
		if !strings.HasPrefix(verb.Name, ":") {
			others = append(others, verb.Name)
		}
	}
	nearest := spell.Nearest(word, slices.Concat(fitting, others))
	if len(nearest) > 0 && slices.Contains(fitting, nearest[0]) {
		return slices.DeleteFunc(nearest, func(name string) bool { return slices.Contains(others, name) })
	}
	return nearest
}

func (s *scene) unknownSubcommand() []Note {
	command, word := s.call().Command, s.arg(1)
	if engine.Lookup(command.Name+"|"+spell.ASCII(word)) != nil {
		return wide(word)
	}
	var names []string
	for _, sub := range typed.Subcommands(command) {
		names = append(names, typed.LastName(sub))
	}
	nearest := spell.Nearest(word, names)
	for i, name := range nearest {
		nearest[i] = command.Title() + " " + name
	}
	if nearest != nil {
		return didYouMean(nearest)
	}
	return s.usage()
}

// Verb explains why a ':' command may have failed.
func (x Exchange) Verb(name string, args []string) []Note { return mistake(x.verbMistake(name, args)) }

func (x Exchange) verbMistake(name string, args []string) []Note {
	verbs := x.Verbs()
	if verb, found := typed.FindVerb(verbs, ":"+name); found {
		for i, arg := range args {
			if slices.Contains(verb.Slot(i), "KEY") {
				if notes := x.nearKey(arg); notes != nil && verb.Name != ":fill" {
					return notes
				}
			} else if isBound(strings.TrimRight(spell.ASCII(arg), "smhd")) && spell.ASCII(arg) != arg {
				return wide(arg)
			}
		}
		return nil
	}
	if command := engine.Lookup(name); command != nil {
		return note(i18n.Text{EN: "%s is a Redis command, so it takes no colon", ZH: "%s 是 Redis 命令，前面不加冒号"}, command.Title())
	}
	var names []string
	for _, verb := range verbs {
		names = append(names, verb.Name)
	}
	return didYouMean(spell.Nearest(":"+spell.ASCII(name), names))
}
