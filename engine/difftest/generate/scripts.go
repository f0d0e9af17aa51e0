package generate

import "slices"

// relays are scripts that run their arguments as one command, which sends every shape of reply
// through Lua and back.
var relays = []string{
	"return redis.call(unpack(ARGV))",
	"return redis.pcall(unpack(ARGV))",
	"redis.setresp(3) return redis.call(unpack(ARGV))",
}

// Relayed gives the command that a step runs through a script, or nil.
func Relayed(words []string) []string {
	if len(words) > 3 && words[0] == "eval" && slices.Contains(relays, words[1]) {
		return words[3:]
	}
	return nil
}

var scripts = []string{
	"return {KEYS, ARGV, #KEYS}",
	"return {1, 2.9, 'a', true, false, {ok='fine'}, {err='BAD thing'}, nil, 3}",
	"return {double=tonumber(ARGV[1])}",
	"return {map={a=ARGV[1]}}",
	"return tostring(tonumber(ARGV[1]) / 3)",
	"return redis.call('incrby', KEYS[1], ARGV[1])",
	"return redis.call('set', KEYS[1], tonumber(ARGV[1]) * 1.5)",
	"if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0",
	"redis.call('rpush', KEYS[1], ARGV[1]) return redis.call('nosuch')",
	"return redis.pcall('lpop', KEYS[1], 1, 2).err",
	"return redis.error_reply(ARGV[1])",
	"return redis.status_reply(ARGV[1])",
	"return redis.sha1hex(ARGV[1])",
	"return cjson.encode(ARGV)",
	"return cjson.decode(ARGV[1])",
	"return cmsgpack.pack(ARGV, tonumber(ARGV[1]))",
	"return struct.pack('>I2s', #ARGV, ARGV[1])",
	"return bit.tohex(bit.bxor(#ARGV, 255))",
	"return undefined",
	"leak = 1",
	"error('by hand')",
	"return +",
	"#!lua flags=no-writes\nreturn redis.call('del', KEYS[1])",
}

// libraries each hold one function, since FUNCTION LIST gives several in hash order.
var libraries = []string{
	"#!lua name=tools\nredis.register_function('echo', function(keys, args) return {keys, args} end)",
	"#!lua name=tools\nredis.register_function('bump', function(keys) return redis.call('incr', keys[1]) end)",
	"#!lua name=tools\nredis.register_function{function_name='peek', flags={'no-writes'}, " +
		"callback=function(keys) return redis.call('type', keys[1]) end}",
	"#!lua name=tools\nlocal nothing",
	"return 1",
}
