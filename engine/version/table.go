package version

// Strings and compact blocks.
var (
	// EmbstrLimit is the longest value, in bytes, that is an embstr.
	EmbstrLimit = Each[int]{39, 44, 44, 44, 44, 41}
	// EmbstrCountsKey: the key lives in the same allocation, so its length counts towards the limit.
	EmbstrCountsKey = since(V88)
	// Ziplists: compact blocks are ziplists, not listpacks, and the settings are named so.
	Ziplists = until(V62)
	// ListpackNames: the limits have a listpack name beside their ziplist name.
	ListpackNames = since(V70)
)

// Keys and the wording of errors.
var (
	// SharedIntegers: keys that hold 0 to 9999 all point at the same objects.
	SharedIntegers = until(V74)
	// BareUnknownCommand: "unknown command" does not quote the arguments.
	BareUnknownCommand = until(V30)
	// OmitsAbsentArguments: "unknown command" does not announce arguments when there are none.
	OmitsAbsentArguments = since(V88)
	// OldErrors: errors quote with backticks, do not tell an unknown subcommand from a wrong
	// number of arguments, and name a command without quotes.
	OldErrors = until(V62)
	// LooseCursors: a scan takes a negative or empty cursor, and none that starts with a space.
	LooseCursors = until(V72)
	// ExpiryWraps: EXPIRE lets a huge time wrap around, and objects only if its sign changes.
	ExpiryWraps = until(V62)
	// DecrementWraps: DECRBY takes the lowest integer, which has no opposite, and adds it.
	DecrementWraps = until(V62)
	// OwnMessagesFirst: a message that a client publishes to itself comes before PUBLISH's reply.
	OwnMessagesFirst = until(V70)
	// PastTimeSetsKey: SET with a time that has passed makes the key, which then expires.
	PastTimeSetsKey = until(V74)
	// AllHasArrays: the notification class A includes that of arrays.
	AllHasArrays = since(V88)
	// QueueNeedsMemory: over maxmemory, MULTI queues no command, not even one that only reads.
	QueueNeedsMemory = until(V72)
	// MultiTakesAll: MULTI queues even SAVE and SHUTDOWN.
	MultiTakesAll = until(V62)
	// SubscribingIsFree: SUBSCRIBE and its relatives work over maxmemory.
	SubscribingIsFree = until(V74)
	// PasswordLocksOutAll: setting a password also locks out the clients that are connected.
	PasswordLocksOutAll = until(V30)
)

// The server.
var (
	// Subcommands: a subcommand is a command of its own in statistics and in COMMAND.
	Subcommands = since(V70)
	// CommandInfoParts is the length of a command's entry in COMMAND INFO.
	CommandInfoParts = Each[int]{6, 7, 10, 10, 10, 10}
	// ProtectedSettings: CONFIG SET refuses the settings that name files.
	ProtectedSettings = since(V70)
	// CountsTimedHashes: INFO keyspace counts the hashes that have fields with a time to live.
	CountsTimedHashes = since(V74)
)

// Hashes.
var (
	// HashChecksEveryWrite: HINCRBY and HINCRBYFLOAT also convert a hash for a long field or value.
	HashChecksEveryWrite = since(V70)
	// HashConvertsBeforeLooking: HSETNX converts a hash for a long value even if the field exists.
	HashConvertsBeforeLooking = until(V62)
	// FieldsComeLast: HEXPIRE and its relatives look for FIELDS in one place only.
	FieldsComeLast = Trait{V74, V74}
	// FieldExpiryNeedsMemory: HEXPIRE and its relatives are refused over maxmemory.
	FieldExpiryNeedsMemory = Trait{V74, V74}
	// HashCountsArguments: one command with more fields than the limit converts the hash beforehand.
	HashCountsArguments = since(V72)
)
