package problem

// Part is a piece of standard input, as far as a program needs to know it to read it: a line
// in any of some forms, or a repeat of other parts. A table is a line that has only that field.
type Part struct {
	Forms [][]Field

	Body []Part
	// Times is nil if the repeat runs until the line Last, or else to the end of the input.
	Times *Count
	Last  string
	Rows  string // the name of the list of its rows, if that has one
}

// Field is a value, a list or a table. One that stands for itself has no name.
type Field struct {
	Name    string
	Lengths []Count // none, that of a list, or the rows and the columns of a table
	Scalar  Scalar  // Int64 for every whole number, Double or String
	Bits    int     // of the greatest whole number, without its sign
	Joined  bool    // no spaces stand between its values
	// Spaced is set if it takes the rest of its line, and MayBeEmpty if it may have no character.
	Spaced, MayBeEmpty bool
	// Options, if set, are all the words that it may be.
	Options []string
}

// Count is a number, a field's name, or one of the operators + - * / ^ on two others.
type Count struct {
	Text     string
	Operands []Count
	// MayBeNegative is set if it may be below zero, which counts as none.
	MayBeNegative bool
}

// Layout returns the format's parts.
func (f Format) Layout() []Part {
	var sizes []Field
	for _, name := range f.Sizes {
		sizes = append(sizes, Field{Name: name, Scalar: Int64})
	}
	parts := []Part{{Forms: [][]Field{sizes}}}
	for _, t := range f.Tables {
		table := Field{Name: t.Name, Lengths: []Count{{Text: t.Rows}, {Text: t.Cols}}, Scalar: Int64, Joined: t.Spelling == JoinedDigits}
		if t.Spelling == SpacedWords {
			table.Scalar = String
		}
		if t.Rows == "1" {
			table.Lengths = table.Lengths[1:]
		}
		parts = append(parts, Part{Forms: [][]Field{{table}}})
	}
	return parts
}
