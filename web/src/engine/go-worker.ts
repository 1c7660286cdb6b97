// Starts the Go engine, which then takes over this worker's messages.
import "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

async function run(): Promise<never> {
  const response = await fetch("engine.wasm");
  if (!response.ok) throw new Error(`engine.wasm: ${response.status}`);
  const go = new Go();
  // Not as a stream, which would need the host to know the type of a .wasm file.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  await go.run(instance);
  throw new Error("the engine has stopped");
}

run().catch((error: unknown) => postMessage(JSON.stringify({ error: String(error) })));
