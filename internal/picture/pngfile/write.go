package pngfile

import (
	"context"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"io"
	"slices"

	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/picture/meta"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// Write writes a picture in its own layout, and returns the parts that PNG holds: all.
func Write(ctx context.Context, w io.Writer, p pixel.Picture, m meta.Metadata) (kept meta.Parts, err error) {
	kept = m.Parts()
	if _, err := io.WriteString(w, signature); err != nil {
		return kept, err
	}
	for _, c := range chunksBeforePixels(p, m) {
		if err := writeChunk(w, c.Name, c.Body); err != nil {
			return kept, err
		}
	}
	if err := writePixels(ctx, w, p); err != nil {
		return kept, err
	}
	return kept, writeChunk(w, "IEND", nil)
}

func chunksBeforePixels(p pixel.Picture, m meta.Metadata) []meta.Chunk {
	header := binary.BigEndian.AppendUint32(nil, uint32(p.Width))
	header = binary.BigEndian.AppendUint32(header, uint32(p.Height))
	header = append(header, byte(p.Layout.Depth), colourTypes[p.Layout.Model], 0, 0, 0)

	// The background may name a colour of the palette, so it alone comes after that.
	var before, after []meta.Chunk
	for _, c := range metadataChunks(m) {
		if c.Name == "bKGD" {
			after = append(after, c)
		} else {
			before = append(before, c)
		}
	}
	return slices.Concat([]meta.Chunk{{Name: "IHDR", Body: header}}, before, colourChunks(p.Layout), after)
}

// colourChunks returns the palette, and which colours are transparent.
func colourChunks(l pixel.Layout) (chunks []meta.Chunk) {
	var palette, transparency []byte
	for _, c := range l.Palette {
		palette = append(palette, byte(c.R>>8), byte(c.G>>8), byte(c.B>>8))
		transparency = append(transparency, byte(c.A>>8))
	}
	if l.Key != nil {
		for _, level := range []uint16{l.Key.R, l.Key.G, l.Key.B}[:l.Samples()] {
			transparency = binary.BigEndian.AppendUint16(transparency, level>>(16-l.Depth))
		}
	}
	if l.Model == pixel.Indexed {
		chunks = append(chunks, meta.Chunk{Name: "PLTE", Body: palette})
	}
	if l.HasAlpha() && transparency != nil {
		chunks = append(chunks, meta.Chunk{Name: "tRNS", Body: transparency})
	}
	return chunks
}

// writePixels writes one zlib stream whose bands are deflated side by side. Each
// ends on a whole byte and looks back into no other, so they can simply be joined.
func writePixels(ctx context.Context, w io.Writer, p pixel.Picture) error {
	const zlibHeader, lastBlock = "\x78\x9c", "\x03\x00"
	size := p.Layout.PackedSize(p.Width)
	packers := make([]packer, parallel.Slots(p.Workers()))
	pack := func(slot int, band pixel.Band) (*packer, error) {
		return &packers[slot], packers[slot].pack(rows{band.Pix, size, p.Layout.Size()})
	}
	sum := adler32.New()
	write := func(done *packer) error {
		_, _ = sum.Write(done.filtered) // a hash takes everything
		return writeChunk(w, "IDAT", done.deflated.Bytes())
	}
	if err := writeChunk(w, "IDAT", []byte(zlibHeader)); err != nil {
		return err
	}
	if err := pixel.EncodeBands(ctx, p, pixel.BandHeight(size), pack, write); err != nil {
		return err
	}
	return writeChunk(w, "IDAT", sum.Sum([]byte(lastBlock)))
}

func writeChunk(w io.Writer, name string, body []byte) error {
	head := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), name...)
	sum := crc32.Update(crc32.ChecksumIEEE(head[4:]), crc32.IEEETable, body)
	for _, part := range [][]byte{head, body, binary.BigEndian.AppendUint32(nil, sum)} {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}
