// JavaScript's memory cannot be capped, and a worker that uses it all up takes its process
// along. So these workers belong to a sandboxed frame, to which a browser may give a
// process of its own. The frame has no origin, and so none of the site's storage.
import { fetchAsset, once } from "../assets.ts";
import { receive, type Runtime } from "../pool.ts";

/** How long a frame may take to answer before it counts as gone. */
const PATIENCE = 5000;

// The first message has the workers' script. Each later one has a worker's port, and a
// port on which the frame answers "ping", and ends that worker on anything else.
const FRAME = `<script>
onmessage = ({ data }) => {
  const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
  onmessage = ({ ports: [port, control] }) => {
    const worker = new Worker(url);
    worker.onerror = (event) => { event.preventDefault(); control.postMessage(event.message || "no worker"); };
    worker.postMessage(null, [port]);
    control.onmessage = ({ data }) => data === "ping" ? control.postMessage("pong") : (worker.terminate(), control.close());
  };
};
</script>`;

async function openFrame(script: Blob): Promise<{ holder: HTMLElement; frame: HTMLIFrameElement }> {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = FRAME;
  const holder = document.createElement("div");
  holder.style.display = "none";
  holder.attachShadow({ mode: "closed" }).append(frame);
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.documentElement.append(holder);
  });
  frame.contentWindow?.postMessage(await script.text(), "*");
  return { holder, frame };
}

export function javaScriptRuntime(): Runtime {
  const script = once(() => fetchAsset("javascript-worker.js"));
  let current: ReturnType<typeof openFrame> | undefined;

  return async () => {
    const loaded = await script();
    const opening = (current ??= openFrame(loaded));
    const { holder, frame } = await opening;
    const { port1: port, port2: workersPort } = new MessageChannel();
    const { port1: control, port2: framesPort } = new MessageChannel();
    frame.contentWindow?.postMessage(null, "*", [workersPort, framesPort]);
    const failure = new Promise<never>((_, reject) => (control.onmessage = ({ data }) => reject(new Error(String(data)))));
    await Promise.race([receive(port, "ready"), failure]);

    /** The question under way, which a second asker shares. */
    let asking: Promise<boolean> | undefined;
    async function isGone(): Promise<boolean> {
      const answers = await new Promise<boolean>((resolve) => {
        control.onmessage = () => resolve(true);
        setTimeout(resolve, PATIENCE, false);
        control.postMessage("ping");
      });
      if (answers) return false;
      holder.remove();
      if (current === opening) current = undefined;
      return true;
    }

    return {
      port,
      end() {
        control.postMessage("end");
        port.close();
      },
      hasCrashed: () => (asking ??= isGone().finally(() => (asking = undefined))),
      isLost: () => current !== opening,
    };
  };
}
