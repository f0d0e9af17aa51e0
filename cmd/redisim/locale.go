package main

import (
	"cmp"
	"os"

	"redisim/engine/i18n"
)

// localLanguage gives the language of the user's locale, or English.
func localLanguage() i18n.Lang {
	lang, _ := i18n.ParseLang(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale()))
	return lang
}
