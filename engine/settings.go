package engine

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"redisim/engine/internal/num"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// settings are what CONFIG SET changes, besides the limits of the encodings.
type settings struct {
	password                   string
	notifications              notificationClass
	maxBulk                    int
	maxInput                   int
	maxClients                 int
	maxMemory                  int
	policy                     evictionPolicy
	samples                    int
	lfuFactor, lfuDecayMinutes int
	minReplicas, maxReplicaLag int
	// busyAfter is the number of milliseconds after which a script makes the server BUSY.
	busyAfter int
}

func defaultSettings() settings {
	return settings{
		maxBulk: 512 << 20, maxInput: 1 << 30, maxClients: 10000, samples: 5, lfuFactor: 10, lfuDecayMinutes: 1,
		maxReplicaLag: 10, busyAfter: 5000,
	}
}

// setting is a parameter of CONFIG. An error of set is the reason that the reply gives.
type setting struct {
	name string
	// in is the range of versions whose CONFIG GET lists the name for a pattern.
	in  version.Trait
	get func(e *Engine) string
	set func(e *Engine, value string) error
}

var everyVersion = version.Trait{First: version.V30, Last: version.V88}

func allSettings() []setting {
	return append(limitSettings(),
		sizeSetting("proto-max-bulk-len", 1<<20, func(e *Engine) *int { return &e.settings.maxBulk }),
		sizeSetting("maxmemory", 0, func(e *Engine) *int { return &e.settings.maxMemory }),
		setting{"requirepass", everyVersion, func(e *Engine) string { return e.settings.password }, (*Engine).setPassword},
		setting{
			"notify-keyspace-events", everyVersion,
			func(e *Engine) string { return e.settings.notifications.String() },
			func(e *Engine, value string) (err error) {
				e.settings.notifications, err = parseClasses(value)
				return err
			},
		},
	)
}

// limitSettings has each limit of an encoding under its ziplist name and its listpack name.
func limitSettings() (all []setting) {
	for limit := shape.FixedLimit + 1; limit < shape.LimitCount; limit++ {
		s := limitSetting(limit)
		all = append(all, s)
		if newName := limit.Name(version.V88); newName != s.name {
			s.name, s.in = newName, version.ListpackNames
			all = append(all, s)
		}
	}
	return all
}

func limitSetting(limit shape.Limit) (s setting) {
	name, field := limit.Name(version.V62), func(e *Engine) *int { return &e.env.Limits[limit] }
	switch limit {
	case shape.ListSize:
		s = intSetting(name, math.MinInt32, math.MaxInt32, field)
	case shape.StreamRepeatSeconds:
		s = intSetting(name, 1, 86400, field)
	case shape.StreamRepeatMessages:
		s = intSetting(name, 1, 10000, field)
	case shape.HashValue, shape.ZSetValue, shape.StreamNodeBytes, shape.SparseBytes:
		s = sizeSetting(name, 0, field)
	default:
		s = intSetting(name, 0, math.MaxInt64, field)
	}
	s.in = limit.Versions()
	return s
}

var (
	errSettingNotInteger = errors.New("argument couldn't be parsed into an integer")
	errSettingNotSize    = errors.New("argument must be a memory value")
)

func intSetting(name string, least, most int64, field func(*Engine) *int) setting {
	return numberSetting(name, least, most, field, func(value string) (int64, error) {
		if n, ok := num.ParseInt([]byte(value)); ok {
			return n, nil
		}
		return 0, errSettingNotInteger
	})
}

// sizeSetting takes bytes with a unit: 1k is 1000 and 1kb is 1024.
func sizeSetting(name string, least int64, field func(*Engine) *int) setting {
	return numberSetting(name, least, math.MaxInt64, field, func(value string) (int64, error) {
		units := map[string]int64{"": 1, "b": 1, "k": 1e3, "kb": 1 << 10, "m": 1e6, "mb": 1 << 20, "g": 1e9, "gb": 1 << 30}
		unit := strings.TrimLeft(value, "0123456789")
		factor, known := units[strings.ToLower(unit)]
		n, err := strconv.ParseInt("0"+strings.TrimSuffix(value, unit), 10, 64)
		if !known || err != nil || n > math.MaxInt64/factor {
			return 0, errSettingNotSize
		}
		return n * factor, nil
	})
}

func numberSetting(name string, least, most int64, field func(*Engine) *int, parse func(string) (int64, error)) setting {
	get := func(e *Engine) string { return strconv.Itoa(*field(e)) }
	return setting{name, everyVersion, get, func(e *Engine, value string) error {
		n, err := parse(value)
		if err == nil && (n < least || n > most) {
			return fmt.Errorf("argument must be between %d and %d inclusive", least, most)
		}
		*field(e) = int(n)
		return err
	}}
}

func (e *Engine) setPassword(password string) error {
	if e.Version().Has(version.PasswordLocksOutAll) && e.settings.password == "" {
		for _, c := range e.clients {
			c.save()
			c.authenticated = false
		}
	}
	e.settings.password = password
	return nil
}
