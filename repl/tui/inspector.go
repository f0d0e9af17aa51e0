package tui

import (
	"fmt"
	"image"
	"slices"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl"
	"redisim/repl/styled"
	"redisim/repl/xray"
)

// inspection is a copy of what the side column shows.
type inspection struct {
	keys, xray pane
	hasTTL     bool
}

// inspector is the UI's eye on the session's goroutine. It keeps the side column's scroll
// positions there, so that a move and the window that it leads to are never out of step.
type inspector struct {
	size     image.Point // of the side column
	withKeys bool

	touched         repl.Touched
	keysTop, chosen int
	xrayTop         int // where the student has scrolled to, or xray.Follow
	xrayShownTop    int
}

// keysHeight gives the key list the rows that it needs, up to a third of the column, and its frame.
func keysHeight(keys, column int) int { return min(max(keys, 2), max(column/3-2, 3)) + 2 }

func (i *inspector) keyRows(total int) int { return keysHeight(total, i.size.Y) - 2 }

func (i *inspector) inspect(s *repl.Session) any {
	if i.size.X == 0 {
		return nil
	}
	status := s.Status()
	view := s.View(inside(image.Rectangle{Max: i.size}).Dx())
	found := inspection{
		keys: pane{title: styled.Strong.Line(i18n.Text{EN: "Keys", ZH: "键"}.In(view.Lang))},
		xray: pane{title: styled.Strong.Line(i18n.Text{EN: "X-ray", ZH: "透视"}.In(view.Lang))},
	}
	if status.Lesson.HideViews {
		found.keys.rows, found.xray.rows = prose(hiddenViews, view), prose(hiddenViews, view)
		return found
	}
	s.Look(func(e *engine.Engine) {
		i.follow(e, status)
		height := i.size.Y
		if i.withKeys {
			i.listKeys(e, status.DB, view, &found)
			height -= keysHeight(found.keys.bar.total, i.size.Y)
		}
		i.drawXray(e, view, height-2, &found)
	})
	return found
}

// follow brings a newly touched key into sight.
func (i *inspector) follow(e *engine.Engine, status repl.Status) {
	if status.Touched == i.touched {
		return
	}
	i.touched, i.xrayTop = status.Touched, xray.Follow
	if index, ok := e.KeyIndex(status.DB, i.touched.Key); ok {
		i.reveal(index, e.KeyCount(status.DB))
	}
}

func (i *inspector) reveal(index, total int) {
	i.keysTop = max(min(i.keysTop, index), index-i.keyRows(total)+1)
}

func (i *inspector) listKeys(e *engine.Engine, db int, view xray.View, found *inspection) {
	total := e.KeyCount(db)
	i.keysTop = clamp(i.keysTop, total-i.keyRows(total))
	keys := e.Keys(db, i.keysTop, i.keyRows(total))
	marked := slices.IndexFunc(keys, func(k engine.Description) bool { return k.DB == i.touched.DB && k.Key == i.touched.Key })
	i.chosen = i.keysTop + marked
	found.hasTTL = slices.ContainsFunc(keys, func(k engine.Description) bool { return k.Expires })
	found.keys.rows = rowsOf(view.KeyList(keys, marked))
	found.keys.bar = scrollbar{top: i.keysTop, shown: i.keyRows(total), total: total}
	if total == 0 {
		found.keys.rows = prose(noKeys, view)
	} else {
		found.keys.title = found.keys.title.Add(styled.Faint, fmt.Sprintf(" %d", total))
	}
}

func (i *inspector) drawXray(e *engine.Engine, view xray.View, height int, found *inspection) {
	var page xray.Page
	switch {
	case i.touched.OK:
		page = view.Key(e, i.touched.DB, i.touched.Key).Page(i.xrayTop, height)
	case xray.Scanned(e, i.touched.DB):
		page = view.Keyspace(e, i.touched.DB).Page(i.xrayTop, height)
	default:
		found.xray.rows = prose(noKeyTouched, view)
		return
	}
	i.xrayShownTop = page.Top
	found.hasTTL = found.hasTTL || page.HasTTL
	found.xray.title = styled.Join(found.xray.title, styled.Spaces(1), page.Title)
	found.xray.rows = rowsOf(page.Lines)
	found.xray.bar = scrollbar{top: page.Top, shown: height, total: page.Total}
}

// chooseKey makes the key at an index of the list the one that the X-ray shows.
func (i *inspector) chooseKey(s *repl.Session, index int) {
	db := s.Status().DB
	var keys []engine.Description
	s.Look(func(e *engine.Engine) {
		total := e.KeyCount(db)
		i.chosen = clamp(index, total-1)
		i.reveal(i.chosen, total)
		keys = e.Keys(db, i.keysTop, i.chosen-i.keysTop+1)
	})
	if len(keys) > 0 {
		s.Touch(db, keys[len(keys)-1].Key)
	}
}

func (i *inspector) scrollXray(rows int) {
	i.xrayTop = max(i.xrayShownTop+rows, 0)
	i.xrayShownTop = i.xrayTop
}

func prose(text i18n.Text, view xray.View) []row {
	return rowsOf(styled.Faint.Line(text.In(view.Lang)).Wrap(view.Width, 0))
}

var (
	noKeys       = i18n.Text{EN: "No keys in this database yet.", ZH: "这个数据库里还没有键。"}
	noKeyTouched = i18n.Text{
		EN: "The key that you last used appears here, as Redis really stores it.",
		ZH: "最近用到的键会显示在这里，你能看到 Redis 实际是怎样存放它的。",
	}
	hiddenViews = i18n.Text{EN: "Hidden until you have answered.", ZH: "作答之后再显示。"}
)
