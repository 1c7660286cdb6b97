// Package meta holds what a picture's file says beside its pixels, in a form that
// no format owns, and keeps it true for a crop.
package meta

import (
	"image"
	"math/bits"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/ifd"
)

// Metadata is all that a crop should take along.
type Metadata struct {
	Profile    []byte         // ICC
	Exif       *ifd.Directory // without the thumbnail, or anything on how pixels are stored
	XMP, IPTC  []byte
	Resolution Resolution
	Texts      []Text
	Chunks     []Chunk // what only a PNG can hold
	Unkept     Parts   // what the file had, but no crop can keep
}

// A Text is a remark, under one of PNG's keywords.
type Text struct {
	Key, Value string
	Stored     Chunk // if it came from a PNG, which may add a language
}

// Comment is the key of a Text that has no other.
const Comment = "Comment"

// String returns the text for a format that has no keys.
func (t Text) String() string {
	if t.Key == Comment {
		return t.Value
	}
	return t.Key + ": " + t.Value
}

// A Chunk is a piece of a PNG file.
type Chunk struct {
	Name string
	Body []byte
	Part Parts // what is lost without it, if anything
}

// Parts is a set of kinds of data, to tell what a file has and a format kept.
type Parts uint

// The parts, in the order of their names.
const (
	Profile Parts = 1 << iota
	Gamma
	Exif
	MakerNote
	XMP
	IPTC
	PixelSize
	Texts
	Position
	Private
	Damaged
	Transparency
	Depth
	Inks
)

// Names lists the parts for a reader.
func (p Parts) Names() msg.Text {
	all := []msg.Text{
		msg.T("the colour profile", "색 프로필"),
		msg.T("the gamma and primary colours", "감마와 원색 정보"),
		msg.Raw("EXIF"),
		msg.T("the camera maker's note", "카메라 제조사 정보"),
		msg.Raw("XMP"),
		msg.Raw("IPTC"),
		msg.T("the resolution", "해상도"),
		msg.T("the text", "텍스트"),
		msg.T("the position on a map or a canvas", "지도나 캔버스 위의 위치"),
		msg.T("other programs' own data", "다른 프로그램의 전용 데이터"),
		msg.T("damaged metadata", "손상된 메타데이터"),
		msg.T("the transparency (laid on black)", "투명도(검은 바탕에 합침)"),
		msg.T("the depth of 16 bits (now 8)", "16비트 색 깊이(8비트로 줄임)"),
		msg.T("CMYK (now RGB)", "CMYK(RGB로 바꿈)"),
	}
	var names []msg.Text
	for rest := uint(p); rest != 0; rest &= rest - 1 {
		names = append(names, all[bits.TrailingZeros(rest)])
	}
	return msg.Join(", ", names...)
}

// Parts returns what there is.
func (m Metadata) Parts() Parts {
	parts := m.Unkept
	add := func(part Parts, present bool) {
		if present {
			parts |= part
		}
	}
	add(Profile, len(m.Profile) > 0)
	add(Exif, !m.Exif.IsEmpty())
	add(MakerNote, m.Exif.Sub(ifd.Exif).Has(ifd.MakerNote))
	add(XMP, len(m.XMP) > 0)
	add(IPTC, len(m.IPTC) > 0)
	add(PixelSize, m.Resolution.IsKnown())
	add(Texts, len(m.Texts) > 0)
	for _, chunk := range m.Chunks {
		parts |= chunk.Part
	}
	if parts&Profile != 0 { // which says all that the gamma does
		parts &^= Gamma
	}
	return parts
}

// Cropped returns the metadata for a part of a picture of a width.
func (m Metadata) Cropped(width int, box image.Rectangle) Metadata {
	m.Exif = croppedExif(m.Exif, box)
	m.XMP = croppedXMP(m.XMP, width, box)
	return m
}

// Suited returns the metadata for pixels that are written as grey or as RGB. A
// profile of other channels would make viewers refuse them or show them wrongly.
func (m Metadata) Suited(grey bool) Metadata {
	const spaceAt = 16
	if len(m.Profile) < spaceAt+4 {
		return m
	}
	space := string(m.Profile[spaceAt:][:4])
	if space == "CMYK" || space == "GRAY" && !grey {
		m.Profile = nil
		m.Unkept |= Profile
	}
	return m
}
