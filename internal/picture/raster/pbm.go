package raster

import (
	"context"
	"io"

	"github.com/gridlock/gridlock/internal/engine/kernel"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/parallel"
)

// pieceWords is how much of a P4 file is converted at a time: 128 KB, which
// stays in the cache between the read and the conversion.
const pieceWords = 1 << 14

// A p4 maps the words of a board to the bytes of its file.
type p4 struct {
	stride, rowBytes int
	lastMask         uint64
}

func (p p4) offset(word int) int { return word/p.stride*p.rowBytes + word%p.stride*8 }

// convert fills words, which start at the given one of the board, from raw. It
// may read seven bytes past the data, so raw must have the room.
func (p p4) convert(words []uint64, first int, raw []byte) {
	for col := first % p.stride; len(words) > 0; col = 0 {
		n := min(p.stride-col, len(words))
		if kernel.FromPBM(words[:n], raw); col+n == p.stride {
			words[n-1] &= p.lastMask
		}
		words, raw = words[n:], raw[min(8*n, p.rowBytes-8*col):]
	}
}

// readPacked reads the rows of a P4 file straight into words, and returns what
// follows them. A regular file is read by several processors.
func (n *netpbm) readPacked(ctx context.Context) (*packed.Matrix, io.Reader, error) {
	p := p4{packed.Stride(n.cols), (n.cols + 7) / 8, packed.Ones << (-uint(n.cols) & 63)}
	total := n.rows * p.stride
	buffer := func() []byte { return make([]byte, 8*min(pieceWords, total)+8) }

	file, ok := n.rest()
	if !ok {
		words, raw := packed.Pile[uint64]{Claimed: total}, buffer()
		for from := 0; from < total; from = words.Len() {
			room := words.Room()
			room = room[:min(len(room), pieceWords, total-from)]
			if got, err := io.ReadFull(n, raw[:p.offset(from+len(room))-p.offset(from)]); err != nil {
				return nil, nil, cutShort(err, (p.offset(from)+got)/p.rowBytes, n.rows)
			}
			if err := ctx.Err(); err != nil {
				return nil, nil, err
			}
			p.convert(room, from, raw)
			words.Keep(len(room))
		}
		return packed.Of(n.rows, n.cols, words.All()), n, nil
	}

	size := int64(p.offset(total))
	if file.Size() < size {
		return nil, nil, cutShort(io.EOF, int(file.Size())/p.rowBytes, n.rows)
	}
	board, buffers := packed.New(n.rows, n.cols), make([][]byte, parallel.Workers(total))
	// A worker takes a huge page at a time, so that no two wait on the same fault.
	err := parallel.Range(ctx, len(buffers), total, packed.PageWords, func(worker, from, end int) error {
		if buffers[worker] == nil {
			buffers[worker] = buffer()
		}
		for raw := buffers[worker]; from < end; from += pieceWords {
			to := min(from+pieceWords, end)
			if _, err := file.ReadAt(raw[:p.offset(to)-p.offset(from)], int64(p.offset(from))); err != nil {
				return cutShort(err, from/p.stride, n.rows)
			}
			p.convert(board.Words()[from:to], from, raw)
		}
		return nil
	})
	return board, io.NewSectionReader(file, size, file.Size()-size), err
}
