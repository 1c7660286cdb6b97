//go:build js

// Command wasm is the workbench's engine. It runs in a worker, and trades lines of JSON with
// src/engine/go-worker.ts.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/gridlock/gridlock/web/internal/engine"
)

func main() {
	// The heap is small, and the collector has no thread of its own here.
	debug.SetGCPercent(400)
	var send js.Value
	server := engine.NewServer(func(message string) { send.Invoke(message) })
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		server.Receive(args[0].String())
		return nil
	})
	send = js.Global().Call("connectEngine", receive)
	select {}
}
