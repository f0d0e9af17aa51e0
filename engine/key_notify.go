package engine

import (
	"errors"
	"fmt"
	"strings"

	"redisim/engine/shape"
	"redisim/engine/version"
)

// notificationClass is a set of the classes that notify-keyspace-events switches on.
type notificationClass uint32

// Each class has the letter at its place in classLetters.
const (
	genericClass notificationClass = 1 << iota
	stringClass
	listClass
	setClass
	hashClass
	zsetClass
	expiredClass
	evictedClass
	streamClass
	_ // modules
	arrayClass
	newClass
	overwrittenClass
	typeChangedClass
	keyspaceChannels
	keyeventChannels
	missClass

	// allClasses is what the letter A stands for.
	allClasses   = newClass - 1
	classLetters = "g$lshzxetdanocKEm"
)

func parseClasses(letters string) (classes notificationClass, err error) {
	for _, letter := range letters {
		switch at := strings.IndexRune(classLetters, letter); {
		case letter == 'A':
			classes |= allClasses
		case at >= 0:
			classes |= 1 << at
		case strings.ContainsRune("STIV", letter):
			return 0, errors.New("redisim does not simulate the subkey classes S, T, I and V")
		default:
			return 0, errors.New("Invalid event class character. Use 'Ag$lshzxeKEtmdnocaSTIV'.")
		}
	}
	return classes, nil
}

// lettersIn gives the classes as CONFIG GET shows them in a version.
func (classes notificationClass) lettersIn(v version.Version) string {
	all := allClasses
	if !v.Has(version.AllHasArrays) {
		all &^= arrayClass
	}
	if classes&all == all {
		// Redis then leaves out n, o and c too, although A does not include them.
		return "A" + (classes &^ (keyspaceChannels - 1)).letters()
	}
	return classes.letters()
}

func (classes notificationClass) letters() (letters string) {
	for at, letter := range classLetters {
		if classes&(1<<at) != 0 {
			letters += string(letter)
		}
	}
	return letters
}

func classOf(kind shape.Type) notificationClass {
	switch kind {
	case shape.String:
		return stringClass
	case shape.List:
		return listClass
	case shape.Set:
		return setClass
	case shape.Hash:
		return hashClass
	case shape.ZSet:
		return zsetClass
	default:
		return streamClass
	}
}

// notify sends a keyspace notification in the class of the key's type.
func (k *key) notify(event string) {
	if k.engine.settings.notifications != 0 {
		k.notifyAs(classOf(k.stored.kind), event)
	}
}

func (k *key) notifyAs(class notificationClass, event string) {
	k.engine.notify(class, event, k.db, k.name)
}

// notifyOverwrite tells that a value of the old type, if there was one, has been replaced.
func (k *key) notifyOverwrite(old shape.Type) {
	if old == "" || k.engine.settings.notifications == 0 {
		return
	}
	k.notifyAs(overwrittenClass, "overwritten")
	if old != k.value.Type() {
		k.notifyAs(typeChangedClass, "type_changed")
	}
}

func (e *Engine) notify(class notificationClass, event string, db int, name []byte) {
	if e.settings.notifications&class != 0 {
		e.publishNotification(event, db, name)
	}
}

func (e *Engine) publishNotification(event string, db int, name []byte) {
	if e.settings.notifications&keyspaceChannels != 0 {
		e.publish(fmt.Appendf(nil, "__keyspace@%d__:%s", db, name), []byte(event))
	}
	if e.settings.notifications&keyeventChannels != 0 {
		e.publish(fmt.Appendf(nil, "__keyevent@%d__:%s", db, event), name)
	}
}
