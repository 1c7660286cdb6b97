package packed

import (
	"syscall"
	"unsafe"

	"github.com/gridlock/gridlock/internal/engine/kernel"
)

const hugePage = 8 * PageWords

// Alloc returns n zeros. A large slice is aligned to huge pages and asks for
// them: faulting in small ones takes longer than reading a board from the page
// cache. The slack is never touched, so it takes no memory.
func Alloc[T uint64 | Button | kernel.Vector](n int) []T {
	var zero T
	each := int(unsafe.Sizeof(zero))
	if n*each < hugePage {
		return make([]T, n)
	}
	size := (n*each + hugePage - 1) / hugePage * hugePage
	s := make([]T, (size+hugePage)/each)
	s = s[int(-uintptr(unsafe.Pointer(&s[0]))%hugePage)/each:]
	_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), size), syscall.MADV_HUGEPAGE) // only a hint
	return s[:n:n]
}
