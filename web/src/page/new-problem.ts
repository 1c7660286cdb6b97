// The form that makes a problem: from its page and a solution that works, or from a zip.

import type { CodeLanguage, Engine, Made, Refused } from "../engine/api.ts";
import { button, choice, fill, labelled, make, messageOf, notice, setEnabled, textArea } from "./dom.ts";
import { addProblem } from "./library.ts";
import { fragmentOf } from "./link.ts";
import { keep, kept, recall } from "./scratch.ts";
import { codeLanguage, lang, t } from "./settings.ts";

const largestZip = 16 << 20;

/** The scratch text under which the next view finds what the engine said of a new problem. */
export function notesOf(name: string): string {
  return `notes.${name}`;
}

function referenceLanguage(): CodeLanguage {
  return (recall("new.language") ?? codeLanguage.value) === "javascript" ? "javascript" : "python";
}

function languageChoice(): HTMLElement {
  const group = make("div", { class: "segments", role: "group", "aria-label": t("Its language", "풀이의 언어") });
  const option = (language: CodeLanguage, label: string): HTMLElement => choice(`new-${language}`, label, referenceLanguage() === language, () => {
    keep("new.language", language);
    draw();
  });
  const draw = (): void => { fill(group, option("python", "Python"), option("javascript", "JavaScript")); };
  draw();
  return group;
}

export function newProblemForm(engine: Engine): HTMLElement {
  const fields = {
    title: kept("new.title", make("input", { id: "new-name", maxlength: 200 })),
    page: kept("new.page", textArea("new-page", 7)),
    code: kept("new.code", textArea("new-code", 7)),
    input: kept("new.input", textArea("new-input", 3)),
    output: kept("new.output", textArea("new-output", 3)),
  };
  const sample = make("details", { open: fields.input.value ? "" : undefined },
    make("summary", {}, t("A sample, if the page has none", "페이지에 예제가 없다면")),
    make("div", { class: "pair" }, labelled(t("Input", "입력"), fields.input), labelled(t("Output", "출력"), fields.output)));
  const status = make("div", { id: "new-status" });
  const create = button(t("Make the problem", "문제 만들기"), () => void fromPage(), { id: "make", class: "primary" });
  const picker = make("input", { id: "zip-file", type: "file", accept: ".zip", hidden: "" });
  picker.addEventListener("change", () => void fromZip());

  function complain(message: string): void {
    fill(status, notice("warning", message));
    status.scrollIntoView({ block: "nearest" });
  }

  /** Opens the problem once it is made, and says whether it was. */
  async function open(making: Promise<Made | Refused>): Promise<boolean> {
    setEnabled(create, false);
    fill(status, make("p", { class: "faint", role: "status" }, t("Reading it…", "읽는 중…")));
    const made = await making.catch((error: unknown) => { complain(messageOf(error)); });
    setEnabled(create, true);
    if (made?.kind === "refused") {
      sample.open ||= made.needsSample;
      complain(made.message);
    }
    if (made?.kind !== "made") return false;
    const name = addProblem({ title: made.title || t("Untitled problem", "이름 없는 문제"), files: made.files });
    keep(notesOf(name), made.notes.join("\n"));
    location.hash = fragmentOf({ problem: name, view: "describe" });
    return true;
  }

  async function fromPage(): Promise<void> {
    const { title, page, code, input, output } = fields;
    if (!code.value.trim()) return complain(t("Paste a solution that works. It gives the right answers.", "맞는 풀이를 붙여 넣으세요. 정답을 구하는 데 씁니다."));
    const request = { title: title.value.trim(), page: page.value, code: code.value, language: referenceLanguage(), lang: lang.value };
    if (!(await open(engine.make({ ...request, sample: { input: input.value, output: output.value } })))) return;
    for (const name of Object.keys(fields)) keep(`new.${name}`, "");
  }

  async function fromZip(): Promise<void> {
    const [file] = picker.files ?? [];
    picker.value = ""; // so that the same file can be chosen again
    if (file && file.size > largestZip) complain(t("The zip is too large: the limit is 16 MB.", "zip 파일이 너무 큽니다. 한도는 16 MB입니다."));
    else if (file) await open(engine.unzip(file, lang.value));
  }

  return make("section", { class: "card pane", "aria-labelledby": "new-heading" },
    make("h2", { id: "new-heading" }, t("Add a problem", "문제 추가")),
    labelled(t("1. Its page, with the samples. Copy it from BOJ, Programmers or LeetCode.", "1. 문제 페이지: 백준, 프로그래머스, LeetCode에서 예제까지 복사하세요."), fields.page),
    sample,
    labelled(t("2. A solution that works, such as one from a blog.", "2. 맞는 풀이: 블로그 등에서 구한 정답 코드를 넣으세요."), fields.code),
    languageChoice(),
    labelled(t("3. A name, if you like.", "3. 이름(선택)"), fields.title),
    make("div", { class: "row" }, create, button(t("Open a zip…", "zip 열기…"), () => { picker.click(); }), picker),
    status);
}
