package engine

import (
	"redisim/engine/internal/deadline"
	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// This file is the one place where a key changes. It keeps the database, the memory count and the
// deadlines in step, removes emptied keys, and tells watchers, waiters, subscribers and listeners.

// changed ends a write that changed n elements, and sends the notification of the command's row.
// With n = 0 nobody is told, except of a conversion, which Redis can make without a change.
func (k *key) changed(n int) { k.changedAs(k.engine.running.command.event, n) }

// changedAs is changed with a notification of the handler's choice, or none for "".
func (k *key) changedAs(event string, n int) {
	if n > 0 {
		k.announce(event, n)
	} else if k.exists() {
		k.store()
	}
}

// announce ends a write that everybody is told of, even if INFO counts it as no change.
func (k *key) announce(event string, n int) {
	k.store()
	k.engine.changes++
	k.signal(n)
	if event != "" {
		k.notify(event)
	}
	if k.isEmpty() {
		k.discard(Emptied)
		k.notifyAs(genericClass, "del")
	}
}

// shrank is changed for the removal of a stream's entries, which wakes no reader.
func (k *key) shrank(n int) {
	if k.changed(0); n > 0 {
		k.signalWatchers(n)
		k.notify(k.engine.running.command.event)
	}
}

// changedQuietly ends a write that WATCH does not see and that has no notification, such as XACK.
func (k *key) changedQuietly(n int) {
	k.store()
	k.count(n)
}

// overwritten ends a write that gave the key a whole new value, as SET does.
func (k *key) overwritten(keepTTL bool) {
	if k.engine.env.Observed {
		k.noteOverwrite()
	}
	k.notifyOverwrite(k.stored.kind)
	if !keepTTL && k.deadline() != deadline.Never {
		k.setDeadline(deadline.Never)
		k.report(LostTTL)
	}
	k.changed(1)
}

// storeResult overwrites the key with a computed value, or removes it if that is empty.
func (k *key) storeResult(value types.Value) {
	if value.Len() == 0 {
		k.remove()
		return
	}
	k.value = value
	k.overwritten(false)
}

// storeCounted is storeResult for a command that INFO counts as one change for each element.
func (k *key) storeCounted(value types.Value) {
	k.storeResult(value)
	k.count(max(value.Len()-1, 0))
}

// remove deletes the key, as DEL does.
func (k *key) remove() (existed bool) {
	if !k.exists() {
		return false
	}
	k.discard(Deleted)
	k.signal(1)
	k.notifyAs(genericClass, "del")
	return true
}

// expireAt gives an existing key a time to live. A time that has come deletes it.
func (k *key) expireAt(at int64) {
	if at <= k.engine.now {
		k.remove()
		return
	}
	k.signalWatchers(1)
	k.limitLife(at)
}

// limitLife is expireAt as part of a write that has been signalled and counted.
func (k *key) limitLife(at int64) {
	k.setDeadline(min(at, lastDeadline))
	k.notifyAs(genericClass, "expire")
}

// persist takes the key's time to live away.
func (k *key) persist() (had bool) {
	if k.deadline() == deadline.Never {
		return false
	}
	k.setDeadline(deadline.Never)
	k.signalWatchers(1)
	k.notifyAs(genericClass, "persist")
	return true
}

func (k *key) expire() {
	k.discard(Expired)
	k.signal(0)
	k.engine.stats.expiredKeys++
	k.notifyAs(expiredClass, "expired")
}

func (k *key) expireFields() {
	k.recordFieldExpiry()
	count := k.value.(*types.Hash).Expire(k.engine.now)
	k.engine.stats.expiredFields += int64(count)
	if event := k.newEvent(FieldsExpired); event != nil {
		event.Count = count
		k.engine.emit()
	}
	k.announce("hexpired", 0)
}

func (k *key) setDeadline(at int64) {
	e, timed := k.engine, k.entry.Value.deadline != 0
	k.database().deadlines.Set(e.trail, &k.entry.Value.deadline, k.entry, at)
	e.expect(at)
	if timed != (at != deadline.Never) && e.Version().Has(version.EmbeddedKeys) {
		k.account(summary{k.stored.kind, k.stored.encoding, k.memoryWith(e.valueOf(k.entry, &e.viewed))})
	}
}

// isEmpty reports whether the key should go. An empty string or stream stays.
func (k *key) isEmpty() bool {
	return k.stored.kind != shape.String && k.stored.kind != shape.Stream && k.value.Len() == 0
}

// store brings the database up to date with the key's value.
func (k *key) store() {
	before, born := k.stored, !k.exists()
	k.engine.meet(k.db, k.name, !born, true)
	k.place()
	k.account(k.summarize())
	if hash, ok := k.value.(*types.Hash); ok {
		k.queueHash(hash, hash.NextDeadline())
	}
	switch {
	case born:
		k.engine.changes++
		k.reportChange(Created, before)
		k.notifyAs(newClass, "new")
	case before.kind != k.stored.kind:
		k.reportChange(Replaced, before)
	case before.encoding != k.stored.encoding && !k.isEmpty():
		k.engine.changes++
		k.reportChange(Converted, before)
	}
	if k.engine.env.Observed {
		k.noteWrite()
	}
}

// place puts the value into the key's entry, which it makes if need be.
func (k *key) place() {
	e := k.engine
	value, tail := k.value, []byte(nil)
	if value == types.Value(&k.short) {
		value, tail = nil, k.short.Packed
	}
	switch {
	case !k.exists():
		k.entry, _ = k.database().keys.Put(e.trail, k.name, tail)
		k.entry.Value.value = value
		k.entry.Value.usage = e.firstUse()
	case value == nil || value != k.entry.Value.value:
		k.unqueueHash()
		e.discarded += k.stored.memory
		k.entry.SetTail(e.trail, tail)
		undo.Set(e.trail, &k.entry.Value.value, value)
	}
}

// discard takes the key out of the database.
func (k *key) discard(why EventKind) {
	k.report(why)
	k.setDeadline(deadline.Never)
	k.unqueueHash()
	k.database().keys.Remove(k.engine.trail, k.entry)
	k.account(summary{})
	k.entry, k.value = nil, nil
}

func (k *key) account(now summary) {
	if growth := now.memory - k.stored.memory; growth != 0 {
		e, db := k.engine, k.database()
		undo.Set(e.trail, &db.memory, db.memory+growth)
		undo.Set(e.trail, &e.memory, e.memory+growth)
		e.discarded -= min(growth, 0)
	}
	k.stored = now
}

func (k *key) queueHash(hash *types.Hash, at int64) {
	if queue := &k.database().timedHashes; queue.When(hash.Ticket) != at {
		queue.Set(k.engine.trail, &hash.Ticket, k.entry, at)
		k.engine.expect(at)
	}
}

func (k *key) unqueueHash() {
	if hash, ok := k.entry.Value.value.(*types.Hash); ok {
		k.queueHash(hash, deadline.Never)
	}
}

// signal tells those who watch the key or wait for it that it has changed.
func (k *key) signal(n int) {
	k.signalWatchers(n)
	k.engine.markReady(k.db, k.name)
}

// signalWatchers is signal for a change that can end no wait, such as a new time to live.
func (k *key) signalWatchers(n int) {
	k.count(n)
	k.engine.spoilWatches(k.db, k.name)
}

func (k *key) count(n int) {
	k.engine.changes += int64(n)
	k.engine.stats.dirty += int64(n)
}
