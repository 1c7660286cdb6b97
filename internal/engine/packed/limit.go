package packed

import "github.com/gridlock/gridlock/internal/msg"

// The default limits on what is read or made.
const (
	MaxCells   int64 = 1 << 32
	MaxButtons int64 = 1 << 28
)

// Errors that every solver and reader shares.
var (
	ErrTooLarge error = msg.T("too large", "너무 큽니다")
	ErrEmpty    error = msg.T("the grid is empty, expected at least one row and one column",
		"격자가 비어 있습니다. 행과 열이 하나 이상 필요합니다")
)

// Fits reports whether rows × cols is at most limit, without overflow. Neither
// may be negative.
func Fits(rows, cols, limit int64) bool { return rows == 0 || cols <= limit/rows }

// CheckSize refuses a board that has no cells, or more than limit once its rows
// are padded to whole words.
func CheckSize(rows, cols, limit int64) error {
	if rows < 1 || cols < 1 {
		return ErrEmpty
	}
	if !Fits(rows, (cols-1)/64+1, limit/64) {
		return msg.Wrap(ErrTooLarge, msg.T(
			"%d×%d is too large: the limit is %d cells, with each row padded to a multiple of 64",
			"크기 %d×%d: 너무 큽니다. 한도는 %d칸입니다(각 행은 64의 배수로 올려서 셉니다)", rows, cols, limit))
	}
	return nil
}

// CheckWork refuses work whose memory grows with size beyond its own limit.
func CheckWork(work msg.Text, size, limit int64) error {
	if size <= limit {
		return nil
	}
	return msg.Wrap(ErrTooLarge, msg.T("too large for %s: it needs room for %d cells, and its limit is %d",
		"%s에는 너무 큽니다. %d칸이 필요한데 한도는 %d칸입니다", work, size, limit))
}

// Usable refuses a nil or zero matrix.
func (m *Matrix) Usable() error {
	if m == nil || m.rows == 0 {
		return ErrEmpty
	}
	return nil
}

// Ragged is the error for a row of the wrong length.
func Ragged(got, want int) error {
	return msg.T("found %s, expected %d as in the first row",
		"%s가 있습니다. 첫 행과 같은 %d개여야 합니다", msg.Count(got, msg.T("cell", "칸")), want)
}
