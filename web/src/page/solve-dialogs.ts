// The dialogs above the editor.

import type { Engine, Problem } from "../engine/api.ts";
import { commandBlock, openDialog } from "./dialog.ts";
import { button, choice, fill, make, textBlock } from "./dom.ts";
import { editionName } from "./lesson.ts";
import { isOwn } from "./library.ts";
import { t } from "./settings.ts";
import { zipButton } from "./sharing.ts";
import type { Sheet } from "./sheet.ts";

export function chooseStarter(problem: Problem, sheet: Sheet): void {
  const title = t("Starter code", "시작 코드");
  const starters = problem.editions.map((edition) => {
    const code = edition.starters[sheet.language];
    const use = button(t("Start from this", "이 코드로 시작하기"), () => {
      dialog.close();
      sheet.editor.replace(code);
      sheet.editor.focus();
    });
    const style = edition.style === "function" ? t("a function", "함수") : t("standard input", "표준 입력");
    const name = `${editionName(edition)}: ${style}`;
    return make("section", { "aria-label": name },
      make("h3", {}, name), make("p", { class: "faint" }, edition.bounds), textBlock(title, code), use);
  });
  const dialog = openDialog(title, "narrow",
    make("p", {}, t("It replaces what is in the editor. \"Undo\" brings that back.", "편집기의 코드를 바꿉니다. \"되돌리기\"를 누르면 원래 코드가 돌아옵니다.")),
    ...starters);
}

export function explainOtherLanguages(engine: Engine, problem: Problem): void {
  const { elsewhere } = problem;
  const holder = make("div");
  function show(chosen: Problem["elsewhere"][number]): void {
    const choices = elsewhere.map((other, i) => choice(`other-${i}`, other.name, other === chosen, () => { show(other); }));
    fill(holder,
      make("div", { class: "segments" }, ...choices),
      make("h3", {}, t("2. Write a starter file", "2. 시작 코드 만들기")), commandBlock(chosen.start),
      make("h3", {}, t("3. Check it", "3. 검사하기")), commandBlock(chosen.check));
  }
  if (elsewhere[0]) show(elsewhere[0]);
  const names = elsewhere.map((other) => other.name).join(", ");
  openDialog(t("Other languages", "다른 언어"), "narrow",
    make("p", {}, t(
      `Only Python and JavaScript run in the browser. The others (${names}) need the gridlock command and their compiler on your computer.`,
      `브라우저에서는 Python과 JavaScript만 실행됩니다. 다른 언어(${names})는 내 컴퓨터에 gridlock 명령과 컴파일러가 있어야 합니다.`)),
    make("h3", {}, t("1. Install it with Go, in a clone of the repository", "1. 저장소를 클론한 폴더에서 Go로 설치하기")),
    commandBlock("go install ./cmd/gridlock"),
    (problem.practice || isOwn(problem.name)) && make("div", { class: "row" },
      make("p", {}, t("Unpack the problem's folder where you work:", "작업할 곳에 문제 폴더의 압축을 푸세요.")), zipButton(engine, problem)),
    holder);
}
