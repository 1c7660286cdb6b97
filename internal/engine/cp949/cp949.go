//go:build !js

// Package cp949 gives the encoding of Korean Windows, wherever a file can have it.
package cp949

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
)

// Encoding returns CP949, which contains EUC-KR.
func Encoding() encoding.Encoding { return korean.EUCKR }
