package meta

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// IPTC's captions and credits travel as one of Photoshop's resources. Each is a
// mark, a number, a name with its length, and a body with its length; the last
// two are padded to an even size.
const (
	resourceMark = "8BIM"
	iptcResource = "\x04\x04"
)

// ReadResources takes the IPTC from Photoshop's resources. The others are its
// thumbnail and its settings, which a crop makes stale.
func (m *Metadata) ReadResources(data []byte) {
	const nameAt = len(resourceMark) + 2
	for len(data) > nameAt && bytes.HasPrefix(data, []byte(resourceMark)) {
		bodyAt := nameAt + (int(data[nameAt])+2)&^1 + 4
		if len(data) < bodyAt {
			return
		}
		length := min(int(binary.BigEndian.Uint32(data[bodyAt-4:])), len(data)-bodyAt)
		if string(data[len(resourceMark):nameAt]) == iptcResource {
			m.IPTC = data[bodyAt:][:length]
		}
		data = data[min(bodyAt+length+length%2, len(data)):]
	}
}

// Resources returns the IPTC as Photoshop's resources.
func (m Metadata) Resources() []byte {
	head := binary.BigEndian.AppendUint32([]byte(resourceMark+iptcResource+"\x00\x00"), uint32(len(m.IPTC)))
	return slices.Concat(head, m.IPTC, make([]byte, len(m.IPTC)%2))
}
