package msg

// Notice is a text with an id that programs can rely on: a mistake, a warning or a hint.
type Notice struct {
	ID    string
	Title Text // a few words; only a mistake has them
	Text  Text
}
