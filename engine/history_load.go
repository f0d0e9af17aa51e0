package engine

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/internal/deadline"
	"redisim/engine/internal/dict"
	"redisim/engine/internal/job"
	"redisim/engine/internal/snapshot"
	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

// headSize is enough of a file to tell what it is.
const headSize = 64

// SavedKeys reads only the start of a file, and gives the number of keys that Save put into it.
// An error is an i18n.Text, unless it is the reader's.
func SavedKeys(in io.Reader) (keys int, err error) {
	head, err := readHead(in)
	if err != nil {
		return 0, err
	}
	err = job.Run(nil, func(j *job.Job) { keys = snapshot.NewReader(j, head).UpTo(math.MaxInt32) })
	return keys, err
}

// readHead gives the start of a file's body.
func readHead(in io.Reader) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(in, headSize))
	if err != nil {
		return nil, err
	}
	return snapshot.CutHeading(head)
}

// Load replaces the version, the settings and all data with what Save wrote, or else changes nothing.
// Clients stay, and so does a password that is in force. It can be rolled back.
// An error is an i18n.Text, unless it is the reader's.
func (e *Engine) Load(in io.Reader, proceed Progress) error {
	e.Tick()
	return job.Run(proceed, func(j *job.Job) {
		body, err := readBody(in)
		j.Must(err)
		r := snapshot.NewReader(j, body)
		j.Total = r.Count()
		v, known := version.Parse(r.Text())
		r.Check(known, "version")
		r.Then, r.Now = r.Int(), e.now
		r.Check(r.Then >= 0 && r.Then < math.MaxInt64/4, "time")
		l := loader{replay: e.newReplay(j, v), r: r, firstUses: map[int64]uint64{}}
		l.loadAll()
		e.takeOver(l.replay)
	})
}

// readBody reads no more than the start of a file that is of another kind.
func readBody(in io.Reader) ([]byte, error) {
	var file bytes.Buffer
	if _, err := readHead(io.TeeReader(in, &file)); err != nil {
		return nil, err
	}
	if _, err := file.ReadFrom(io.LimitReader(in, MaxSaved)); err != nil {
		return nil, err
	}
	if file.Len() > MaxSaved {
		return nil, i18n.Text{EN: "the file is over the limit of %d MB", ZH: "文件超过了 %d MB 的上限"}.With(MaxSaved >> 20)
	}
	return snapshot.Body(file.Bytes())
}

// takeOver is adopt for a replay whose data and settings have no history here.
func (e *Engine) takeOver(p *replay) {
	old := e.dbs
	e.adopt(p)
	p.settings.password = cmp.Or(e.settings.password, p.settings.password)
	undo.Set(e.trail, &e.settings, p.settings)
	undo.Set(e.trail, &e.env.Limits, p.env.Limits)
	undo.Set(e.trail, &e.uses, p.uses)
	undo.Set(e.trail, &e.scripts.functions, p.scripts.functions)
	if e.journal != nil {
		undo.Set(e.trail, &e.journal.kept, keptRecords{})
	}
	for db := range old {
		e.replaced(db, old[db])
	}
	e.finishCommand()
}

// loader fills a replay from a file.
type loader struct {
	*replay
	r *snapshot.Reader
	// firstUses has the number of the first use of a key in each second.
	firstUses map[int64]uint64
}

// lastLoadedUse is the number of the latest use in a file.
const lastLoadedUse = uint64(counted - 1)

func (l *loader) loadAll() {
	l.loadSettings()
	l.loadLibraries()
	for db := range l.dbs {
		l.dbs[db].keys = dict.Load(l.r, func(add dict.Adder[slot]) { l.loadKey(l.dbs[db], add) })
	}
	l.r.Check(l.TotalKeys() == l.job.Total, "number of keys")
	l.r.Close()
	l.uses = useClock{last: lastLoadedUse}
	for second, first := range l.firstUses {
		l.uses.seconds = append(l.uses.seconds, useSecond{first, second})
	}
	slices.SortFunc(l.uses.seconds, func(a, b useSecond) int { return cmp.Compare(a.firstUse, b.firstUse) })
}

func (l *loader) loadSettings() {
	all := allSettings()
	for range l.r.UpTo(len(all)) {
		name, value := l.r.Text(), l.r.Text()
		at := slices.IndexFunc(all, func(s setting) bool { return s.Name == name })
		if at < 0 || all[at].set(l.Engine, value) != nil {
			l.job.Must(i18n.Text{EN: "this redisim cannot take the file's setting %.60q", ZH: "当前的 redisim 不支持文件里的配置项 %.60q"}.With(name))
		}
	}
}

func (l *loader) loadLibraries() {
	for range l.r.UpTo(MaxFunctions) {
		_, err := l.scripts.functions.load(nil, l.Version(), l.r.Text(), "")
		l.r.Check(err == nil, "function library")
	}
}

func (l *loader) loadKey(db *database, add dict.Adder[slot]) {
	name := l.r.Bytes()
	packed, value := types.Load(l.r, l.env, l.digits[:0], name)
	found := add(name, packed)
	found.Value.value = value
	db.deadlines.Set(nil, &found.Value.deadline, found, l.r.Deadline())
	if hash, ok := value.(*types.Hash); ok && hash.NextDeadline() != deadline.Never {
		db.timedHashes.Set(nil, &hash.Ticket, found, hash.NextDeadline())
	}
	found.Value.usage = l.loadUsage()
	k := l.hold(0, found)
	db.memory += k.stored.memory
	l.memory += k.stored.memory
	l.endStep(1)
}

func (l *loader) loadUsage() usage {
	idle := int64(l.r.UpTo(math.MaxInt64))
	if l.r.Flag() {
		return counted | usage(l.minute()-uint16(idle/60))<<8 | usage(l.r.UpTo(maxCount))
	}
	use, second := lastLoadedUse-uint64(l.r.UpTo(int(lastLoadedUse))), max(l.now/1000-idle, 0)
	if first, seen := l.firstUses[second]; !seen || use < first {
		l.firstUses[second] = use
	}
	return usage(use)
}
