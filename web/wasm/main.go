//go:build js

// Command wasm is the workbench's engine. It runs in a worker, and trades lines of JSON with the page.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/gridlock/gridlock/web/internal/engine"
)

func main() {
	// The heap is small, and the collector has no thread of its own here.
	debug.SetGCPercent(400)
	worker := js.Global()
	server := engine.NewServer(func(message string) { worker.Call("postMessage", message) })
	worker.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		server.Receive(args[0].Get("data").String())
		return nil
	}))
	worker.Call("postMessage", `{"ready":true}`)
	select {}
}
