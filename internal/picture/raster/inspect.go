package raster

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/gridlock/gridlock/internal/msg"
)

// These walk a file's structure for what the decoders leave out. They stop
// quietly at damage, which is the decoder's to report.

// after returns what follows the first n bytes, or nothing.
func after(data []byte, n uint64) []byte { return data[min(n, uint64(len(data))):] }

func upTo(data []byte, n uint64) []byte { return data[:min(n, uint64(len(data)))] }

func inspectPNG(data []byte) (f facts) {
	for data = after(data, 8); len(data) >= 12; {
		length := uint64(binary.BigEndian.Uint32(data))
		switch body := upTo(data[8:], length); string(data[4:8]) {
		case "acTL":
			f.moreFrames = len(body) >= 4 && binary.BigEndian.Uint32(body) > 1
		case "eXIf":
			f.orientation = inspectTIFF(body).orientation
		}
		data = after(data, length+12)
	}
	return f
}

const exifMark = "Exif\x00\x00"

func inspectJPEG(data []byte) facts {
	const app1, startOfScan = 0xe1, 0xda
	f := facts{lossy: true}
	for data = after(data, 2); len(data) >= 4 && data[0] == 0xff && data[1] != startOfScan; {
		if data[1] == 0xff { // a fill byte
			data = data[1:]
			continue
		}
		if exif, ok := bytes.CutPrefix(data[4:], []byte(exifMark)); ok && data[1] == app1 {
			f.orientation = inspectTIFF(exif).orientation
		}
		data = after(data, 2+uint64(binary.BigEndian.Uint16(data[2:])))
	}
	return f
}

func inspectGIF(data []byte) facts {
	const extension, descriptor = 0x21, 0x2c
	// skipHead passes over n bytes, and the colour table that the flags among them announce.
	skipHead := func(n, flags int) {
		if len(data) >= n && data[flags]&0x80 != 0 {
			n += 3 << (data[flags]&7 + 1)
		}
		data = after(data, uint64(n))
	}
	var canvas image.Point
	if len(data) >= 10 {
		canvas = image.Pt(int(binary.LittleEndian.Uint16(data[6:])), int(binary.LittleEndian.Uint16(data[8:])))
	}
	frames := 0
	for skipHead(13, 10); len(data) > 0 && frames < 2 && (data[0] == extension || data[0] == descriptor); data = after(data, 1) {
		if data[0] == extension {
			data = after(data, 2)
		} else {
			frames++
			skipHead(10, 9)
			data = after(data, 1)
		}
		for len(data) > 0 && data[0] != 0 {
			data = after(data, 1+uint64(data[0]))
		}
	}
	return facts{moreFrames: frames > 1, canvas: canvas}
}

// inspectTIFF also reads EXIF, which has the same structure.
func inspectTIFF(data []byte) (f facts) {
	const (
		compression, photometric, fillOrder = 0x103, 0x106, 0x10a
		orientation, samples, planar        = 0x112, 0x115, 0x11c
		entrySize, long                     = 12, 4
	)
	if len(data) < 8 {
		return f
	}
	var order binary.ByteOrder = binary.LittleEndian
	if data[0] == 'M' {
		order = binary.BigEndian
	}
	directory := after(data, uint64(order.Uint32(data[4:])))
	if len(directory) < 2 {
		return f
	}
	count, entries, tags := order.Uint16(directory), directory[2:], map[uint16]int{}
	for ; count > 0 && len(entries) >= entrySize; count, entries = count-1, entries[entrySize:] {
		value := int(order.Uint16(entries[8:]))
		if order.Uint16(entries[2:]) == long {
			value = int(order.Uint32(entries[8:]))
		}
		tags[order.Uint16(entries)] = value
	}
	f.orientation = tags[orientation]
	// The decoder makes a fax's white runs white, though they are zeros, which
	// this photometric value says are black.
	fax := tags[compression] == 3 || tags[compression] == 4
	f.inverted = fax && tags[photometric] == 1
	// It would read these as if the tag were not there.
	if tags[planar] == 2 && tags[samples] > 1 || tags[fillOrder] == 2 && !fax {
		f.refusal = msg.T("the TIFF image has separate colour planes or reversed bits, which gridlock does not read: convert it to PNG",
			"색 평면이 나뉘었거나 비트 순서가 거꾸로인 TIFF 이미지는 읽을 수 없습니다. PNG로 변환해 주세요")
	}
	f.moreFrames = count == 0 && len(entries) >= 4 && order.Uint32(entries) != 0
	return f
}
