// The workers that run code belong to a frame, and so are held to its content security policy,
// which allows no request at all. No worker has localStorage, where the user's work is.
import { once } from "./assets.ts";
import type { FromWorker, PythonFiles } from "./messages.ts";
import { receive, type Runtime } from "./pool.ts";

/** How long a frame may take to answer before it counts as gone. */
const PATIENCE = 5000;

// The first message has the workers' script. Each later one has what a worker starts from, that
// worker's port, and a port on which the frame answers "ping", and ends the worker on anything else.
const FRAME = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
onmessage = ({ data: { script, type } }) => {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  onmessage = ({ data, ports: [port, control] }) => {
    const worker = new Worker(url, { type });
    worker.onerror = (event) => { event.preventDefault(); control.postMessage(event.message || "no worker"); };
    worker.postMessage(data, [port]);
    control.onmessage = ({ data }) => data === "ping" ? control.postMessage("pong") : (worker.terminate(), control.close());
  };
};
</script>`;

export interface WorkerKind {
  load(): Promise<{ script: Blob; files?: PythonFiles }>;
  type: WorkerType;
  /** Gives the frame no origin. A browser may then give it a process of its own, which can crash alone. */
  isApart: boolean;
  onReady?(message: Extract<FromWorker, { kind: "ready" }>, files?: PythonFiles): void;
}

async function openFrame(kind: WorkerKind, script: Blob): Promise<{ holder: HTMLElement; frame: HTMLIFrameElement }> {
  const frame = document.createElement("iframe");
  if (kind.isApart) frame.sandbox.add("allow-scripts");
  frame.srcdoc = FRAME;
  // In a closed shadow, no other window can find the frame and write to it.
  const holder = document.createElement("div");
  holder.style.display = "none";
  holder.attachShadow({ mode: "closed" }).append(frame);
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.documentElement.append(holder);
  });
  frame.contentWindow?.postMessage({ script: await script.text(), type: kind.type }, "*");
  return { holder, frame };
}

/** Starts workers of one kind. What they need is loaded once, for all of them. */
export function frameRuntime(kind: WorkerKind): Runtime {
  const load = once(() => kind.load());
  let current: ReturnType<typeof openFrame> | undefined;

  return async () => {
    const { script, files } = await load();
    const opening = (current ??= openFrame(kind, script));
    const { holder, frame } = await opening;
    const { port1: port, port2: workersPort } = new MessageChannel();
    const { port1: control, port2: framesPort } = new MessageChannel();
    const end = () => {
      control.postMessage("end");
      port.close();
    };
    frame.contentWindow?.postMessage(files, "*", [workersPort, framesPort]);
    const failure = new Promise<never>((_, reject) => (control.onmessage = ({ data }) => reject(new Error(String(data)))));
    const ready = await Promise.race([receive(port, "ready"), failure]).catch((error: unknown) => {
      end();
      throw error;
    });
    kind.onReady?.(ready, files);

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
      end,
      hasCrashed: () => (asking ??= isGone().finally(() => (asking = undefined))),
      isLost: () => current !== opening,
    };
  };
}
