// Package manual describes the commands of the engine's table, for HELP and for the reference pages
// in docs. It may import the engine, lessons and the helpers of repl.
package manual

//go:generate go run ./reference ../../docs

import (
	"slices"
	"strings"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl/typed"
)

// Group is a section of the command table.
type Group struct {
	// Name is that of COMMAND DOCS, and topics are the names that lessons and students have for it.
	Name   string
	Title  i18n.Text
	topics []string
}

// Groups lists the groups that have commands.
func Groups() []Group {
	return slices.DeleteFunc([]Group{
		{"generic", i18n.Text{EN: "Keys", ZH: "键"}, []string{"keys", "key"}},
		{"string", i18n.Text{EN: "Strings", ZH: "字符串"}, nil},
		{"hash", i18n.Text{EN: "Hashes", ZH: "哈希"}, nil},
		{"list", i18n.Text{EN: "Lists", ZH: "列表"}, nil},
		{"set", i18n.Text{EN: "Sets", ZH: "集合"}, nil},
		{"sorted-set", i18n.Text{EN: "Sorted sets", ZH: "有序集合"}, []string{"zset", "sorted_set", "sortedset"}},
		{"geo", i18n.Text{EN: "Geospatial indexes", ZH: "地理位置"}, nil},
		{"hyperloglog", i18n.Text{EN: "HyperLogLogs", ZH: "基数统计"}, []string{"hll"}},
		{"bitmap", i18n.Text{EN: "Bitmaps and bitfields", ZH: "位图与位域"}, []string{"bitfield"}},
		{"stream", i18n.Text{EN: "Streams", ZH: "流"}, nil},
		{"transactions", i18n.Text{EN: "Transactions", ZH: "事务"}, []string{"transaction"}},
		{"pubsub", i18n.Text{EN: "Publish and subscribe", ZH: "发布与订阅"}, nil},
		{"scripting", i18n.Text{EN: "Scripts and functions", ZH: "脚本与函数"}, []string{"lua"}},
		{"connection", i18n.Text{EN: "Connections", ZH: "连接"}, nil},
		{"server", i18n.Text{EN: "The server", ZH: "服务器"}, nil},
		{"cluster", i18n.Text{EN: "Clusters", ZH: "集群"}, nil},
	}, func(g Group) bool { return len(g.Commands()) == 0 })
}

// FindGroup looks a group up by any of its names, with or without redis-cli's "@".
func FindGroup(name string) (group Group, found bool) {
	name = strings.TrimPrefix(name, "@")
	for _, g := range Groups() {
		if g.isCalled(strings.ToLower(name)) || strings.EqualFold(name, g.Title.EN) || name == g.Title.ZH {
			return g, true
		}
	}
	return Group{}, false
}

func (g Group) isCalled(name string) bool { return name == g.Name || slices.Contains(g.topics, name) }

// Commands lists the group's commands in the table's order, with subcommands in place of their parent.
func (g Group) Commands() (commands []*engine.Command) {
	for _, command := range engine.Commands() {
		switch {
		case command.Group != g.Name:
		case len(command.Subcommands) == 0 || command.Arity == -1:
			commands = append(append(commands, command), typed.Subcommands(command)...)
		default:
			commands = append(commands, typed.Subcommands(command)...)
		}
	}
	return commands
}
