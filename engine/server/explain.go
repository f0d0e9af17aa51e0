package server

import (
	"errors"
	"io/fs"

	"redisim/engine/i18n"
)

// explain says why a port cannot be listened on.
func explain(port int, err error) error {
	switch {
	case errors.Is(err, errPortInUse):
		return i18n.Text{
			EN: "port %d is in use, perhaps by a real Redis or another redisim: stop that program, or choose another port",
			ZH: "端口 %d 已被占用，可能是真正的 Redis 或另一个 redisim：请关闭那个程序，或者换一个端口",
		}.With(port)
	case errors.Is(err, fs.ErrPermission):
		return i18n.Text{
			EN: "this user may not listen on port %d: choose another, such as 6380", ZH: "当前用户无权监听端口 %d：请换一个，例如 6380",
		}.With(port)
	}
	return i18n.Text{EN: "cannot listen on port %d: %s", ZH: "无法监听端口 %d：%s"}.With(port, err.Error())
}
