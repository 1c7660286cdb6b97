package kernel

// Ways describes, for each of four directions, how a cell of a row moves.
type Ways struct {
	Step [4]int32 // what a distance of 1 adds to an index
	Room [4]int32 // the longest distance from the first cell
	Gain [4]int32 // what each further cell adds to that
}

// link turns each distance<<2 | direction from cell c on into index<<2 | direction,
// where the row's first cell has index start. It stops at one without the room,
// and returns how far it got.
func link(row []uint32, ways *Ways, start, c int) int {
	for ; c < len(row); c++ {
		distance, way := int32(row[c]>>2), row[c]&3
		if distance > ways.Room[way]+int32(c)*ways.Gain[way] {
			break
		}
		row[c] = uint32(int32(start+c)+distance*ways.Step[way])<<2 | way
	}
	return c
}
