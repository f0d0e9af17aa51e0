package engine

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"redisim/engine/internal/config"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// settings are what CONFIG SET changes, besides the limits of the encodings.
type settings struct {
	password                      string
	notifications                 notificationClass
	maxBulk, maxInput, maxClients int
	maxMemory, samples            int
	policy                        evictionPolicy
	lfuFactor, lfuDecayMinutes    int
	minReplicas, maxReplicaLag    int
	// busyAfter is the number of milliseconds after which a script makes the server BUSY.
	busyAfter int
	// idle has the values given to settings that have no effect. It is replaced, never edited.
	idle map[string]string
}

func defaultSettings() settings {
	return settings{
		maxBulk: 512 << 20, maxInput: 1 << 30, maxClients: 10000, samples: 5, lfuFactor: 10, lfuDecayMinutes: 1,
		maxReplicaLag: 10, busyAfter: 5000,
	}
}

// UsualPort is where clients look for Redis unless they are told otherwise.
const UsualPort = 6379

// setting is a parameter of CONFIG.
type setting struct{ config.Setting }

var allSettings = sync.OnceValue(func() (all []setting) {
	for limit := shape.FixedLimit + 1; limit < shape.LimitCount; limit++ {
		name := limit.Name(version.V62)
		s := setting{config.Setting{Name: name, Target: name, In: limit.Versions(), Rule: limitRule(limit)}}
		all = append(all, s)
		if s.Name, s.In = limit.Name(version.V88), version.ListpackNames; s.Name != name {
			all = append(all, s)
		}
	}
	for _, s := range config.All() {
		all = append(all, setting{s})
	}
	return all
})

func limitRule(limit shape.Limit) config.Rule {
	switch limit {
	case shape.ListSize:
		return "int -2147483648 2147483647"
	case shape.StreamRepeatSeconds:
		return "int 1 86400"
	case shape.StreamRepeatMessages:
		return "int 1 10000"
	case shape.HashValue, shape.ZSetValue, shape.StreamNodeBytes, shape.SparseBytes:
		return "size"
	default:
		return "int"
	}
}

// number gives the variable of a numeric setting that the engine obeys, or nil.
func (s setting) number(e *Engine) *int {
	for limit := range shape.LimitCount {
		if limit.Name(version.V62) == s.Target {
			return &e.env.Limits[limit]
		}
	}
	now := &e.settings
	return map[string]*int{
		"proto-max-bulk-len": &now.maxBulk, "client-query-buffer-limit": &now.maxInput, "maxclients": &now.maxClients,
		"maxmemory": &now.maxMemory, "maxmemory-samples": &now.samples,
		"lfu-log-factor": &now.lfuFactor, "lfu-decay-time": &now.lfuDecayMinutes,
		"min-replicas-to-write": &now.minReplicas, "min-replicas-max-lag": &now.maxReplicaLag,
		"lua-time-limit": &now.busyAfter,
	}[s.Target]
}

func (s setting) get(e *Engine) string {
	switch s.Target {
	case "requirepass":
		return e.settings.password
	case "notify-keyspace-events":
		return e.settings.notifications.lettersIn(e.Version())
	case "maxmemory-policy":
		return e.settings.policy.String()
	case "port":
		return strconv.Itoa(cmp.Or(e.port, UsualPort))
	}
	if number := s.number(e); number != nil {
		return strconv.Itoa(*number)
	}
	if value, given := e.settings.idle[s.Target]; given {
		return value
	}
	return s.Default(e.Version())
}

// set checks a value and stores it. An error is the reason that the reply gives.
func (s setting) set(e *Engine, value string) error {
	checked, err := s.Rule.Check(value, s.get(e))
	if errors.Is(err, config.ErrProtected) && !e.Version().Has(version.ProtectedSettings) {
		checked, err = value, nil
	}
	switch number := s.number(e); {
	case err != nil:
	case number != nil:
		*number, err = strconv.Atoi(checked)
	case s.Target == "requirepass":
		e.setPassword(checked)
	case s.Target == "notify-keyspace-events":
		e.settings.notifications, err = parseClasses(checked)
	case s.Target == "maxmemory-policy":
		e.settings.policy = parsePolicy(checked)
	default:
		idle := map[string]string{}
		maps.Copy(idle, e.settings.idle)
		idle[s.Target], e.settings.idle = checked, idle
	}
	return err
}

// isIdle reports whether the setting has been given a value that has no effect.
func (s setting) isIdle(e *Engine) bool {
	_, given := e.settings.idle[s.Target]
	return given
}

func parsePolicy(name string) evictionPolicy {
	keys, order, _ := strings.Cut(name, "-")
	return evictionPolicy{keys == "volatile", evictionOrder(slices.Index(evictionOrderNames[:], order))}
}

func (e *Engine) setPassword(password string) {
	if e.Version().Has(version.PasswordLocksOutAll) && e.settings.password == "" {
		for _, c := range e.clients {
			c.save()
			c.authenticated = false
		}
	}
	e.settings.password = password
}
