//go:build !linux

package packed

import "github.com/gridlock/gridlock/internal/engine/kernel"

// Alloc returns n zeros.
func Alloc[T uint64 | Button | kernel.Vector](n int) []T { return make([]T, n) }
