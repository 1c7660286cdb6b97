// The page starts and ends the workers that run code, and the engine's worker talks to them.
// These are the two ends of the line over which it borrows them.
import type { CodeLanguage } from "./api.ts";
import type { Pools, Sandbox } from "./pool.ts";

/** What the borrower may say about a worker that it has. The page answers the question with a boolean. */
type Order = "end" | "has it crashed?";

/** The page's end. When the signal comes, it ends every worker that it has lent. */
export function lend(pools: Pools, until: AbortSignal): MessagePort {
  const { port1: line, port2: borrowersEnd } = new MessageChannel();

  function handOver(sandbox: Sandbox, control: MessagePort): void {
    const end = () => {
      sandbox.end();
      control.close();
    };
    if (until.aborted) return end();
    until.addEventListener("abort", end);
    control.onmessage = async ({ data }: MessageEvent<Order>) => {
      if (data === "end") end();
      else control.postMessage(await sandbox.hasCrashed());
    };
    control.postMessage(null, [sandbox.port]);
  }

  // Each request names a language and brings a port, which gets the worker's own port or else the reason why there is none.
  line.onmessage = ({ data: language, ports: [control] }: MessageEvent<CodeLanguage>) => {
    if (!control) return;
    pools[language].take().then(
      (sandbox) => handOver(sandbox, control),
      (error: unknown) => control.postMessage(String(error)),
    );
  };
  until.addEventListener("abort", () => line.close());
  return borrowersEnd;
}

function nextMessage(port: MessagePort): Promise<MessageEvent<unknown>> {
  return new Promise((resolve) => (port.onmessage = resolve));
}

/** The engine's end. */
export async function borrow(line: MessagePort, language: CodeLanguage): Promise<Sandbox> {
  const { port1: control, port2: pagesEnd } = new MessageChannel();
  line.postMessage(language, [pagesEnd]);
  const { data: reason, ports: [port] } = await nextMessage(control);
  if (!port) throw new Error(String(reason));
  return {
    port,
    end() {
      control.postMessage("end" satisfies Order);
      port.close();
    },
    async hasCrashed() {
      control.postMessage("has it crashed?" satisfies Order);
      const { data } = await nextMessage(control);
      return data === true;
    },
  };
}
