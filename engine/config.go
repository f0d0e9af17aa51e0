package engine

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"redisim/engine/internal/config"
	"redisim/engine/internal/glob"
	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

var (
	errRepeatedSetting = errors.New("duplicate parameter")
	errNoConfigFile    = errors.New("ERR The server is running without a config file")
)

func configGet(c *Client, args [][]byte) error {
	header, count := c.Out.Later(), 0
	for _, s := range allSettings() {
		if name, ok := c.engine.askedFor(s, args[2:]); ok {
			c.Out.TextField(name, s.get(c.engine))
			count++
		}
	}
	c.Out.Finish(header, c.Out.Map, count)
	return nil
}

// askedFor gives the name under which CONFIG GET lists a setting, if it does. A name that is
// spelled out works on every version; a pattern finds only those of the chosen one.
func (e *Engine) askedFor(s setting, patterns [][]byte) (name string, ok bool) {
	for _, pattern := range patterns {
		if is(pattern, s.Name) && !e.Version().Has(version.OldErrors) {
			return string(pattern), true
		}
		if is(pattern, s.Name) || e.Version().Has(s.In) && glob.Match(bytes.ToLower(pattern), []byte(s.Name)) {
			return s.Name, true
		}
	}
	return "", false
}

func configSet(c *Client, args [][]byte) error {
	if len(args)%2 != 0 {
		return errSyntax
	}
	e, pairs := c.engine, args[2:]
	chosen, err := e.chooseSettings(pairs)
	if err != nil {
		return err
	}
	undo.Save(e.trail, &e.settings)
	undo.Save(e.trail, &e.env.Limits)
	settings, limits := e.settings, e.env.Limits
	for i, s := range chosen {
		if err := s.set(e, string(pairs[2*i+1])); err != nil {
			e.settings, e.env.Limits = settings, limits
			return e.settingRefused(pairs[2*i], pairs[2*i+1], err)
		}
	}
	e.changes++
	for _, s := range chosen {
		if s.isIdle(e) && e.newEvent(IdleSetting, c.db, []byte(s.Name)) != nil {
			e.emit()
		}
	}
	if !c.atomic {
		e.evict()
	}
	c.Out.OK()
	return nil
}

func configResetStat(c *Client, _ [][]byte) error {
	c.engine.resetStats()
	c.Out.OK()
	return nil
}

func configRewrite(*Client, [][]byte) error { return errNoConfigFile }

func (e *Engine) chooseSettings(pairs [][]byte) (chosen []setting, err error) {
	all := allSettings()
	for pair := range slices.Chunk(pairs, 2) {
		named := func(s setting) bool { return is(pair[0], s.Name) }
		at := slices.IndexFunc(all, named)
		if at < 0 {
			return nil, e.unknownSetting(pair[0])
		}
		if slices.ContainsFunc(chosen, named) {
			return nil, e.settingRefused(pair[0], pair[1], errRepeatedSetting)
		}
		chosen = append(chosen, all[at])
	}
	return chosen, nil
}

func (e *Engine) unknownSetting(name []byte) error {
	if e.Version().Has(version.OldErrors) {
		return fmt.Errorf("ERR Unsupported CONFIG parameter: %s", beforeZero(name))
	}
	return fmt.Errorf("ERR Unknown option or number of arguments for CONFIG SET - '%s'", beforeZero(name))
}

func (e *Engine) settingRefused(name, value []byte, reason error) error {
	if e.Version().Has(version.OldErrors) && errors.Is(reason, config.ErrImmutable) {
		return e.unknownSetting(name)
	}
	if e.Version().Has(version.OldErrors) {
		return fmt.Errorf("ERR Invalid argument '%s' for CONFIG SET '%s' - %w", value, name, reason)
	}
	return fmt.Errorf("ERR CONFIG SET failed (possibly related to argument '%s') - %w", name, reason)
}
