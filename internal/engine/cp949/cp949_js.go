package cp949

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Encoding returns UTF-8. A browser hands over no other text, and CP949's tables would
// be a tenth of the workbench's first download.
func Encoding() encoding.Encoding { return unicode.UTF8 }
