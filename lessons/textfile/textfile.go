// Package textfile reads the text files that users write: scripts, lessons and answers.
// Of the project it imports engine/i18n only.
package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"redisim/engine/i18n"
)

// MaxSize is the size of the largest file that Read takes, in bytes.
const MaxSize = 256 << 20

// Read gives a file's text as UTF-8 with "\n" for each line break. The file is UTF-8, or UTF-16
// with a byte-order mark. The error is an i18n.Text that names the file.
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", Explain(path, err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return "", Explain(path, err)
	}
	if len(data) > MaxSize {
		return "", i18n.Text{EN: "%s: the file is over the limit of %d MB", ZH: "%s：文件超过了 %d MB 的上限"}.With(path, MaxSize>>20)
	}
	return decode(path, data)
}

// decode is Read for a file that is in memory already.
func decode(name string, data []byte) (string, error) {
	// A UTF-8 mark is cut here, since BOMOverride would then hide the bytes that are not UTF-8.
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), strings.TrimPrefix(string(data), "\ufeff"))
	if err != nil {
		return "", Explain(name, err)
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if strings.Contains(text, "\x00") {
		return "", i18n.Text{
			EN: "%s: this is a binary file, or UTF-16 with no byte-order mark; save it as UTF-8 text",
			ZH: "%s：这是二进制文件，或是没有字节序标记的 UTF-16 文件；请另存为 UTF-8 文本",
		}.With(name)
	}
	number := 0
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) {
			return "", i18n.Text{
				EN: "%s:%d: this line is not UTF-8. If the file is GBK (\"ANSI\" on Chinese Windows), save it as UTF-8, " +
					"or convert it: iconv -f GBK -t UTF-8 FILE > NEW",
				ZH: "%s:%d：这一行不是 UTF-8 编码。如果文件是 GBK（即中文 Windows 的 ANSI），请另存为 UTF-8，" +
					"或者这样转换：iconv -f GBK -t UTF-8 原文件 > 新文件",
			}.With(name, number)
		}
	}
	return text, nil
}

// Explain puts the failure to read or write a file into both languages.
func Explain(path string, err error) i18n.Text {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	cause := i18n.Of(err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		cause = i18n.Text{EN: "no such file or folder", ZH: "文件或文件夹不存在"}
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		cause = i18n.Text{EN: "permission denied", ZH: "没有权限"}
	case errors.Is(err, syscall.EISDIR):
		cause = i18n.Text{EN: "this is a folder, not a file", ZH: "这是文件夹，不是文件"}
	case errors.Is(err, syscall.ENOSPC):
		cause = i18n.Text{EN: "the disk is full", ZH: "磁盘已满"}
	}
	return i18n.Text{EN: "%s: %s", ZH: "%s：%s"}.With(path, cause)
}
