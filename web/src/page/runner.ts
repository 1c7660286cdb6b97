// Runs a sheet's code, and shows the progress with Stop. A run goes on while the reader looks at another view.

import type { Code, Engine, InputSource, Outcome, Problem, RunRequest, StepperData, Text } from "../engine/api.ts";
import { mountStepper } from "../../../internal/show/render/web/stepper.js";
import { openDialog } from "./dialog.ts";
import { announce, button, make, messageOf, notice } from "./dom.ts";
import { keepStorage } from "./library.ts";
import { noVerdictView } from "./report.ts";
import { lang, t } from "./settings.ts";
import { folderOf } from "./sharing.ts";
import type { Sheet } from "./sheet.ts";

export function openStepper(data: StepperData): void {
  const holder = make("div");
  openDialog(t("Step through your code", "내 코드 한 줄씩 실행"), "wide", holder);
  mountStepper(holder, data).focus();
}

const nothing: Text = { en: "", ko: "" };

/** The engine runs one thing at a time. This stops the last that was started. */
let stopLast: (why: Text) => void = () => undefined;

export class Runner {
  readonly #sheet: Sheet;
  #running: AbortController | null = null;
  #status = nothing;
  #draw: () => void = () => undefined;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  /** Returns the progress for a new view, which takes the place of the last. */
  view(): HTMLElement {
    const progress = make("span", { id: "progress" });
    const stop = button(t("Stop", "중지"), () => { this.stop(); }, { id: "stop" });
    // The style sheet shows this while Python loads and nothing runs.
    const loading = this.#sheet.language === "python" && make("span", { class: "python-loading" },
      t("Python is loading. You can write meanwhile.", "Python을 불러오는 중입니다. 코드는 지금 써도 됩니다."));
    const element = make("div", { class: "progress" }, progress, loading, stop);
    this.#draw = () => {
      if (!this.#running && document.activeElement === stop) document.getElementById("check")?.focus();
      element.classList.toggle("running", this.#running !== null);
      stop.hidden = this.#running === null;
      progress.textContent = this.#status[lang.value];
    };
    this.#draw();
    return element;
  }

  async run(engine: Engine, problem: Problem, on: RunRequest["on"]): Promise<void> {
    const sheet = this.#sheet;
    const { code } = sheet.editor;
    sheet.setResult(null);
    if (sheet.draft) keepStorage();
    await this.#during(engine, problem, code, async (request, signal) => {
      let lastNews = "";
      /** Once an edit has been found, the cases that run are those of the edited code. */
      let isTryingFix = false;
      const show = (outcome: Outcome): void => {
        sheet.setResult({ code, on, lang: request.lang, outcome });
        // A report grows in several steps, and a screen reader should hear only what is new.
        const news = summary(outcome);
        if (news !== lastNews) announce(news);
        lastNews = news;
      };
      const outcome = await engine.run({ ...request, on }, {
        signal,
        onProgress: (status) => {
          if (!signal.aborted) this.#tell(isTryingFix ? { en: `Trying a fix: ${status.en}`, ko: `고친 코드 확인: ${status.ko}` } : status);
        },
        onVerdict: (early) => {
          if (signal.aborted) return;
          show(early);
          isTryingFix = early.report.where?.basis === "repair";
          this.#tell({ en: "Looking for the cause…", ko: "원인을 찾는 중…" });
        },
      });
      if (!signal.aborted) show(outcome);
    });
  }

  async step(engine: Engine, problem: Problem, code: string, input: InputSource): Promise<void> {
    await this.#during(engine, problem, code, async (request, signal) => {
      const outcome = await engine.step({ ...request, input }, signal);
      if (signal.aborted) return;
      if (outcome.kind === "stepped") openStepper(outcome.stepper);
      else openDialog(t("Cannot step through it", "한 줄씩 실행할 수 없습니다"), "narrow",
        outcome.kind === "refused" ? notice("warning", outcome.message) : noVerdictView(outcome));
    });
  }

  stop(why: Text = { en: "Stopped.", ko: "중지했습니다." }): void {
    if (!this.#running) return;
    this.#running.abort();
    this.#finish(why);
  }

  async #during(engine: Engine, problem: Problem, code: string, work: (request: Code, signal: AbortSignal) => Promise<void>): Promise<void> {
    stopLast({ en: "Stopped, as another run began.", ko: "다른 실행을 시작해서 중지했습니다." });
    stopLast = (why) => { this.stop(why); };
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#tell({ en: "Running…", ko: "실행하는 중…" });
    announce(this.#status[lang.value]);
    let ending = nothing;
    try {
      const folder = await folderOf(engine, problem);
      signal.throwIfAborted();
      await work({ problem: problem.name, folder, language: this.#sheet.language, code, lang: lang.value }, signal);
    } catch (error) {
      ending = { en: `The workbench could not run it: ${messageOf(error)}`, ko: `실행하지 못했습니다: ${messageOf(error)}` };
    }
    if (!signal.aborted) this.#finish(ending);
  }

  #tell(status: Text): void {
    this.#status = status;
    this.#draw();
  }

  #finish(status: Text): void {
    this.#running = null;
    this.#tell(status);
    if (status !== nothing) announce(status[lang.value]);
  }
}

/** The result in a sentence or two, for a screen reader. */
function summary(outcome: Outcome): string {
  if (outcome.kind !== "judged") return outcome.message;
  const [line] = outcome.lines;
  return line ? t(`${outcome.headline}. See line ${line}.`, `${outcome.headline}. ${line}번째 줄을 보세요.`) : outcome.headline;
}
