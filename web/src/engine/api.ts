// What the page may ask of the engine. `startEngine` of ./engine.ts gives one.
//
// The engine is gridlock's Go code in a worker, so no call blocks the page. Every text
// comes in the language that the call names. Whatever the learner can cause, such as a
// bad input, is a result. A promise is rejected only by Stop, with the signal's reason,
// or when the engine itself could not be loaded.

export type Lang = "en" | "ko";
/** One message in both languages. */
export type Text = Record<Lang, string>;
export type Verdict = "AC" | "WA" | "RE" | "TLE" | "MLE" | "OLE" | "CE" | "DIFF";

/** The languages that run in a browser. */
export type CodeLanguage = "python" | "javascript";

export interface Engine {
  problems(lang: Lang): Promise<Problem[]>;
  /** The lesson, with its solution in one language. */
  lesson(problem: string, language: CodeLanguage, lang: Lang): Promise<Lesson>;
  /** Reads an input and explains its answer. It may be called while code runs. */
  solve(problem: string, input: InputSource, lang: Lang): Promise<Solved | Refused>;
  /** Runs the learner's code. A new run stops the one before it. */
  run(request: RunRequest, listener?: RunListener): Promise<Outcome>;
  /** Records a Python solution on any one input, whether or not it fails there. */
  step(request: StepRequest, signal?: AbortSignal): Promise<Stepped | Refused | NoVerdict>;
  /** The files of a teacher's problem. */
  practice(problem: string): Promise<Files>;
  /** Makes a problem from its page and a solution that works. It runs no code, and neither do the next three. */
  make(request: MakeRequest): Promise<Made | Refused>;
  describe(folder: Folder, lang: Lang): Promise<Described | Refused>;
  /** Packs a problem as the folder that the command reads. */
  zip(folder: Folder): Promise<File>;
  unzip(zip: File, lang: Lang): Promise<Made | Refused>;
  /** Begins to load Python, if it has not begun. A run does so too, and waits for it. */
  loadPython(): void;
  /** Calls the listener now, and at each change. */
  onPython(listener: (state: PythonState) => void): void;
}

/** After "failed", `loadPython` or a run tries again. */
export type PythonState = "idle" | "loading" | "ready" | "failed";

export interface Problem {
  name: string;
  title: string;
  /** Whether an address that names no problem opens this one. */
  home: boolean;
  /** What the commands call it. */
  folder: string;
  /** Whether a teacher has added it to the site. */
  practice: boolean;
  /** False for a folder without a reference, which has only its tests. */
  answersAnyInput: boolean;
  /** One for each grid of an input. Without any, an input is only text. */
  grids: Grid[];
  /** In the order of preference. A run finds the edition from the code. */
  editions: Edition[];
  examples: Example[];
  /** The languages that need the command. */
  elsewhere: OtherLanguage[];
}

/** The texts of a folder's files, by their paths with slashes. docs/folders.md says what they are. */
export type Files = Record<string, string>;

/** A problem that is not built in. */
export interface Folder {
  title: string;
  files: Files;
}

export interface MakeRequest {
  /** If it is empty, the page's own is taken. */
  title: string;
  page: string;
  /** One more than those on the page, unless its input is empty. */
  sample: { input: string; output: string };
  language: CodeLanguage;
  code: string;
  lang: Lang;
}

export interface Made extends Folder {
  kind: "made";
  notes: string[];
}

export interface Described {
  kind: "described";
  problem: Problem;
  lesson: Lesson;
  /** Whether nobody has confirmed its description, so that a failure is only a DIFF. */
  guessed: boolean;
  /** A few that the description gives. There are none without one. */
  inputs: string[];
  /** What a browser cannot do with it. */
  notes: string[];
}

/** How one grid of an input is drawn and edited. */
export interface Grid {
  name: string;
  /** A bit is "0" or "1". A button, such as "2D", points at another cell. */
  cell: "bit" | "button";
  /** The number of the first row and column. */
  firstIndex: number;
  /** Whether it grows and shrinks by both sides at once. */
  square: boolean;
  /** Of bits: whether a new cell is a one, and the share of ones in a random grid. */
  growsByOnes: boolean;
  shareOfOnes: number;
}

export interface Edition {
  /** Unique within its problem, and lasting: the judge and the style, as in "boj-stdin". */
  id: string;
  judge: "programmers" | "boj" | "leetcode" | "";
  /** The judge's number for the problem, or 0. */
  number: number;
  style: "function" | "stdin";
  /** The limits on the input, in words. */
  bounds: string;
  /** The first example, as this edition spells an input. */
  sample: string;
  starters: Record<CodeLanguage, string>;
}

export interface Example {
  name: string;
  input: Input;
  answer: string;
}

export interface OtherLanguage {
  /** Such as "Java". */
  name: string;
  /** The commands that write a starter file, and that check it. */
  start: string;
  check: string;
}

/** The rows of a grid. */
export type Cells = string[][];

export interface Input {
  /** The cells of each of its problem's grids. Empty if there are more than 10,000. */
  grids: Cells[];
  /** Ready to paste, and to give back as an InputSource. */
  text: string;
}

/** Text may be in any form that the command reads. */
export type InputSource = { text: string } | { grids: Cells[] };

export interface Lesson {
  title: string;
  /** HTML without scripts: p, h3, pre, div.figures with svg, and ul.legend. */
  statement: string;
  /** The hints, which give more and more away. */
  steps: { title: string; html: string }[];
  /** The style sheet of the pages that `learn --html` writes. The figures need its colours. */
  css: string;
}

/** A whole HTML document with its own style and scripts, for `<iframe sandbox="allow-scripts" srcdoc>`. */
export type Page = string;

export interface Solved {
  kind: "solved";
  input: Input;
  answer: string;
  trace: Page;
}

interface Translated<Self> {
  /** The same in the other language, for a reader who switches. */
  translation?: Self;
}

/** The input or the code could not be used, as when it has no function to call. */
export interface Refused extends Translated<Refused> {
  kind: "refused";
  message: string;
  /** The place of a fault in a folder's description, from 1; or 0. */
  line: number;
  column: number;
  /** Whether a page had no sample, so that the user must give one. */
  needsSample: boolean;
}

/** The browser stood in the way, and the code may well be right. */
export interface NoVerdict extends Translated<NoVerdict> {
  kind: "no-verdict";
  cause: "stack" | "memory" | "module" | "runtime";
  message: string;
  /** The command that can judge it. */
  command: string;
}

export interface Code {
  problem: string;
  /** Set for a problem that is not built in. */
  folder?: Folder;
  language: CodeLanguage;
  code: string;
  lang: Lang;
}

export interface RunRequest extends Code {
  /** "examples" and an input run only those, and fill in `report.given`. */
  on: "check" | "examples" | InputSource;
}

export interface StepRequest extends Code {
  input: InputSource;
}

export interface RunListener {
  /** Stop. The promise is rejected at once. */
  signal?: AbortSignal;
  /** What is going on, in words; at most ten times a second. */
  onProgress?: (status: Text) => void;
  /** The verdict and the counterexample, seconds before the fix; and again as the pattern and the line are found. */
  onVerdict?: (early: Judged) => void;
}

export type Outcome = Judged | NoVerdict | Refused;

export interface Judged extends Translated<Judged> {
  kind: "judged";
  report: Report;
  /** Such as "WA: Wrong answer, on example 1". */
  headline: string;
  /** For one case, after scaling to this browser's speed. */
  limitSeconds: number;
  /** The titles of the known mistakes, by their ids in `report.hints`. */
  mistakeTitles: Record<string, string>;
  /** The step of the lesson that helps, from 1; or 0. */
  lessonStep: number;
  /** Null for AC and CE. A CE's message is `report.stderr`. */
  failure: Failure | null;
  /** The lines to mark, from 1: those of `report.where`, or that of a syntax error. */
  lines: number[];
  /** The whole text after the edit that passes every case. `report.fix` is its diff. */
  fixedCode: string | null;
}

export interface Failure {
  /** Its text is empty too if it is very large; `report.replay` then makes it. */
  input: Input;
  /** Whether the text is several inputs, of which the last fails after the others. It then has no grids. */
  inOrder: boolean;
  /** No smaller input fails in this way. */
  minimal: boolean;
  expected: string;
  /** The answer, or in words why there is none. */
  got: string;
  /** The failing run, line by line. Python only, and not in the first early verdict. */
  stepper: StepperData | null;
}

export interface Stepped {
  kind: "stepped";
  stepper: StepperData;
}

/** What `mountStepper` takes. The page need not look inside. */
export type StepperData = import("../../../internal/show/render/web/stepper.js").StepperData;

/** What `check --json` prints: see docs/check.md. */
export interface Report {
  problem: string;
  verdict: Verdict;
  cases: number;
  seed: number;
  input: string | null;
  expected: string | null;
  got: string | null;
  mistake: Notice | null;
  warnings: Notice[];
  replay?: string;
  lesson?: string;
  language?: string;
  style?: Edition["style"];
  judge?: Edition["judge"];
  prints?: string;
  stderr?: string;
  slowest?: { case: string; seconds: number };
  /** The mistakes, then all other advice. The one with the id "next" is the thing to try now. */
  hints: Notice[];
  pattern: { text: string; with: Tally; without: Tally } | null;
  where: { lines: number[]; basis: "repair" | "partial" | "crash" | "fact" | "state" | "answer" | "profile"; text: string } | null;
  growth: { exponent: number; text: string } | null;
  given?: GivenCase[];
  fix?: string | null;
}

export interface Notice {
  id: string;
  text: string;
}

export interface Tally {
  cases: number;
  failed: number;
}

export interface GivenCase {
  case: string;
  verdict: Verdict;
  expected: string;
  got: string | null;
  prints: string;
  stderr: string;
}
