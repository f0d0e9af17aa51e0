package engine

import (
	"redisim/engine/i18n"
	"redisim/engine/version"
)

func pubsubCommands() []Command {
	return []Command{
		{
			Name: "subscribe", Arity: -2, Flags: DenyOOM | PubSub | NoScript | Loading | Stale | whileSubscribed, Since: "2.0.0", Complexity: "O(M)",
			former: formerFlags{version.SubscribingIsFree, DenyOOM},
			run:    subscribe(plainChannel),
			Syntax: "channel [channel ...]",
			Summary: i18n.Text{
				EN: "Listens to channels. Earlier messages are not kept.",
				ZH: "订阅频道；订阅之前发布的消息不会保留。",
			},
			Example: "SUBSCRIBE news",
		},
		{
			Name: "psubscribe", Arity: -2, Flags: DenyOOM | PubSub | NoScript | Loading | Stale | whileSubscribed, Since: "2.0.0", Complexity: "O(M)",
			former:  formerFlags{version.SubscribingIsFree, DenyOOM},
			run:     subscribe(patternChannel),
			Syntax:  "pattern [pattern ...]",
			Summary: i18n.Text{EN: "Listens to all channels that match patterns.", ZH: "订阅所有与模式匹配的频道。"},
			Example: "PSUBSCRIBE news.*",
		},
		{
			Name: "ssubscribe", Arity: -2, Flags: DenyOOM | PubSub | NoScript | Loading | Stale | whileSubscribed, Keys: allKeys, Since: "7.0.0", Complexity: "O(M)",
			former: formerFlags{version.SubscribingIsFree, DenyOOM},
			run:    subscribe(shardChannel), uses: "not_key",
			Syntax: "shardchannel [shardchannel ...]",
			Summary: i18n.Text{
				EN: "Listens to shard channels, which only SPUBLISH reaches.",
				ZH: "订阅分片频道，只接收 SPUBLISH 发布的消息。",
			},
			Example: "SSUBSCRIBE orders",
		},
		{
			Name: "unsubscribe", Arity: -1, Flags: PubSub | NoScript | Loading | Stale | whileSubscribed, Since: "2.0.0", Complexity: "O(M)",
			run:     unsubscribe(plainChannel),
			Syntax:  "[channel [channel ...]]",
			Summary: i18n.Text{EN: "Leaves some channels, or all.", ZH: "退订指定的频道；不指定则全部退订。"},
			Example: "SUBSCRIBE news\nUNSUBSCRIBE news",
		},
		{
			Name: "punsubscribe", Arity: -1, Flags: PubSub | NoScript | Loading | Stale | whileSubscribed, Since: "2.0.0", Complexity: "O(M)",
			run:     unsubscribe(patternChannel),
			Syntax:  "[pattern [pattern ...]]",
			Summary: i18n.Text{EN: "Leaves some patterns, or all.", ZH: "退订指定的模式；不指定则全部退订。"},
			Example: "PSUBSCRIBE news.*\nPUNSUBSCRIBE",
		},
		{
			Name: "sunsubscribe", Arity: -1, Flags: PubSub | NoScript | Loading | Stale | whileSubscribed, Keys: allKeys, Since: "7.0.0", Complexity: "O(M)",
			run: unsubscribe(shardChannel), uses: "not_key",
			Syntax:  "[shardchannel [shardchannel ...]]",
			Summary: i18n.Text{EN: "Leaves some shard channels, or all.", ZH: "退订指定的分片频道；不指定则全部退订。"},
			Example: "SSUBSCRIBE orders\nSUNSUBSCRIBE",
		},
		{
			Name: "publish", Arity: 3, Flags: PubSub | Loading | Stale | Fast | mayWrite, Since: "2.0.0", Complexity: "O(M)",
			run:    publish,
			Syntax: "channel message",
			Summary: i18n.Text{
				EN: "Sends a message to whoever listens now, and counts the deliveries.",
				ZH: "把消息发给此刻的订阅者，返回送达的次数。",
			},
			Example: "PUBLISH news hello",
		},
		{
			Name: "spublish", Arity: 3, Flags: PubSub | Loading | Stale | Fast | mayWrite, Keys: oneKey, Since: "7.0.0", Complexity: "O(M)",
			run: spublish, uses: "not_key",
			Syntax:  "shardchannel message",
			Summary: i18n.Text{EN: "Sends a message to a shard channel.", ZH: "向分片频道发布消息。"},
			Example: "SPUBLISH orders hello",
		},
		{
			Name: "pubsub", Arity: -2, Since: "2.8.0",
			Summary: i18n.Text{EN: "Looks at channels and their subscribers.", ZH: "查看频道及其订阅情况。"},
			Subcommands: []Command{
				{
					Name: "pubsub|channels", Arity: -2, Flags: PubSub | Loading | Stale, Since: "2.8.0", Complexity: "O(M)",
					run:     listChannels(plainChannel),
					Syntax:  "[pattern]",
					Summary: i18n.Text{EN: "Lists the channels that have subscribers.", ZH: "列出有订阅者的频道。"},
					Example: "PUBSUB CHANNELS",
				},
				{
					Name: "pubsub|numsub", Arity: -2, Flags: PubSub | Loading | Stale, Since: "2.8.0", Complexity: "O(M)",
					run:     countSubscribers(plainChannel),
					Syntax:  "[channel [channel ...]]",
					Summary: i18n.Text{EN: "Counts the subscribers of channels.", ZH: "返回各频道的订阅者个数。"},
					Example: "PUBSUB NUMSUB news",
				},
				{
					Name: "pubsub|numpat", Arity: 2, Flags: PubSub | Loading | Stale, Since: "2.8.0", Complexity: "O(1)",
					run:     countPatterns,
					Summary: i18n.Text{EN: "Counts the patterns that have subscribers.", ZH: "返回被订阅的模式个数。"},
					Example: "PUBSUB NUMPAT",
				},
				{
					Name: "pubsub|shardchannels", Arity: -2, Flags: PubSub | Loading | Stale, Since: "7.0.0", Complexity: "O(M)",
					run:     listChannels(shardChannel),
					Syntax:  "[pattern]",
					Summary: i18n.Text{EN: "Lists the shard channels that have subscribers.", ZH: "列出有订阅者的分片频道。"},
					Example: "PUBSUB SHARDCHANNELS",
				},
				{
					Name: "pubsub|shardnumsub", Arity: -2, Flags: PubSub | Loading | Stale, Since: "7.0.0", Complexity: "O(M)",
					run:     countSubscribers(shardChannel),
					Syntax:  "[shardchannel [shardchannel ...]]",
					Summary: i18n.Text{EN: "Counts the subscribers of shard channels.", ZH: "返回各分片频道的订阅者个数。"},
					Example: "PUBSUB SHARDNUMSUB orders",
				},
				helpRow("pubsub", "6.2.0"),
			},
		},
	}
}
