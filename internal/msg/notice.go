package msg

// Notice is a text with an id that programs can rely on: a mistake, a warning or a hint.
type Notice struct {
	ID   string
	Text Text
}
