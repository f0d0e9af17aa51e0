// Package snapshot is the frame and the primitives of a saved file. Each structure writes and
// checks its own part with them. A file is
//
//	the line "redisim save FORMAT", the body, the end mark, and a CRC-32C of all before it
//
// Every later release must read format 1. The package imports job and i18n.
package snapshot

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"strconv"

	"redisim/engine/i18n"
)

// Format is the version of the files that this release writes.
const Format = 1

const (
	magic   = "redisim save "
	endMark = "\xffEND"
)

// The reasons for which a file is refused before its body is read.
var (
	errForeign  = i18n.Text{EN: "this is not a file that :save wrote", ZH: "这不是 :save 写出的文件"}
	errCut      = i18n.Text{EN: "the file is cut short, or its end is damaged", ZH: "文件不完整，或者结尾已损坏"}
	errChecksum = i18n.Text{EN: "the file is damaged: its checksum is wrong", ZH: "文件已损坏：校验和不对"}
	errEdited   = i18n.Text{
		EN: "the file is damaged: its first line is wrong (was it edited or copied as text?)",
		ZH: "文件已损坏：第一行不对（是不是被当作文本编辑或传输过？）",
	}
)

func checksum(sum uint32, data []byte) uint32 {
	return crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), data)
}

// CutHeading gives what follows the first line of a file, which may be only its start.
func CutHeading(file []byte) (rest []byte, err error) {
	rest, ours := bytes.CutPrefix(file, []byte(magic))
	digits, rest, whole := bytes.Cut(rest, []byte("\n"))
	switch {
	case !ours && (len(file) == 0 || !bytes.HasPrefix([]byte(magic), file)):
		return nil, errForeign
	case !whole:
		return nil, errCut
	}
	switch format, err := strconv.ParseUint(string(digits), 10, 31); {
	case err != nil || format == 0:
		return nil, errEdited
	case format > Format:
		return nil, i18n.Text{
			EN: "a newer redisim wrote this file, in format %d; this one reads up to format %d",
			ZH: "这个文件是更新版本的 redisim 写的，格式版本为 %d；当前版本最高只能读格式 %d",
		}.With(format, Format)
	}
	return rest, nil
}

// Body checks the frame of a whole file, and gives what is inside.
func Body(file []byte) ([]byte, error) {
	rest, err := CutHeading(file)
	if err != nil {
		return nil, err
	}
	body, whole := bytes.CutSuffix(rest[:max(len(rest)-crc32.Size, 0)], []byte(endMark))
	if !whole {
		return nil, errCut
	}
	if end := len(file) - crc32.Size; checksum(0, file[:end]) != binary.LittleEndian.Uint32(file[end:]) {
		return nil, errChecksum
	}
	return body, nil
}
