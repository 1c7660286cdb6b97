package raster

import (
	"slices"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/fault"
)

// refusal names a picture that cannot be read, which must not be taken for bad
// text. It returns nil for anything else.
func refusal(h head) error {
	if h.has(0, "\xff\xfe") && (h.has(4, "P\x00N\x00G\x00") || h.has(4, "N\x00G\x00")) {
		return msg.T("found a PNG image that was saved as text, as PowerShell's > does: give the original file by name",
			"텍스트로 변환되어 깨진 PNG입니다(PowerShell의 >가 그렇게 합니다). 원본 파일의 이름을 인자로 주세요")
	}
	for _, f := range []struct {
		name   string
		at     int
		magics []string
	}{
		{"FITS", 0, []string{"SIMPLE  ="}},
		{"XISF", 0, []string{"XISF0100"}},
		{"AVIF", 4, []string{"ftypavif", "ftypavis"}},
		{"HEIC", 4, []string{"ftyphei", "ftyphev"}},
		{"HEIC/AVIF", 4, []string{"ftypmif", "ftypmsf", "ftypmiaf"}},
		{"Canon CR3", 4, []string{"ftypcrx"}},
		{"MP4/MOV", 4, []string{"ftyp"}},
		{"BigTIFF", 0, []string{"II+\x00", "MM\x00+"}},
		{"PAM", 0, []string{"P7\n"}},
		{"PFM", 0, []string{"PF\n", "Pf\n"}},
		{"JPEG XL", 0, []string{"\xff\x0a", "\x00\x00\x00\x0cJXL "}},
		{"JPEG 2000", 0, []string{"\xff\x4f\xff\x51", "\x00\x00\x00\x0cjP  "}},
		{"Photoshop PSD", 0, []string{"8BPS\x00"}},
		{"OpenEXR", 0, []string{"v/1\x01"}},
		{"Radiance HDR", 0, []string{"#?RADIANCE", "#?RGBE"}},
	} {
		if slices.ContainsFunc(f.magics, func(magic string) bool { return h.has(f.at, magic) }) {
			return fault.Unsupported(msg.Raw(f.name))
		}
	}
	return nil
}
