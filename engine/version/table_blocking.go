package version

// Blocking commands.
var (
	// WakesForOneKey: a blocked client is served from the key that woke it alone. A stream serves it
	// as soon as its last ID has moved on, even if the entry has gone again.
	WakesForOneKey = until(V70)
	// ReadersOutliveStream: a blocked XREADGROUP goes on waiting when its stream is removed.
	ReadersOutliveStream = until(V62)
	// TimeoutsRoundDown: a timeout of less than a millisecond is 0, and so waits for ever.
	TimeoutsRoundDown = until(V62)
	// TimeoutsWrap: a timeout too large for 64 bits counts as negative.
	TimeoutsWrap = until(V70)
	// ScriptsCannotPop: a script may not call BLPOP and its older relatives. Later they time out at once.
	ScriptsCannotPop = until(V70)
	// ScriptsCannotBlockReads is the same for the BLOCK option of XREAD and XREADGROUP.
	ScriptsCannotBlockReads = until(V72)
)
