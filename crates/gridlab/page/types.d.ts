// What the server's routes take and give. The other side is in src/web/api.

export type Language = "en" | "ko";
export type Standing = "tried" | "passed" | "solved";
export type Code = { runtime: string; source: string };
export type Case = { submission: number } | { name: string } | { input: string; expected: string | null };
export type Options = Record<string, string | boolean>;
export type Attempt = Code & { problem: string; options: Options };
export type Kind = "settings" | "sample" | "case" | "reference" | "statement" | "spec";
export type Part = { kind: Kind; name: string };
/** The fields of a part's form, as they are typed. */
export type Content = Record<string, string>;
/** With no name it adds a part, and with no content it removes one. */
export type Edit = { kind: Kind; name: string | null; content: Content | null };
/** Its parties are the parts that the user can change to end it. */
export type Conflict = { why: string; parties: Part[] };
export type Deleted = { name: string; title: string | null };

export interface Session {
  preferences: { language?: Language; theme?: string; runtime?: string };
  /** The command's own. */
  language: Language;
  runtimes: string[];
  has_codemirror: boolean;
  companion: { port: number | null; notice: [string, string] };
  arrivals: number;
}

export interface Heading {
  key: string;
  name: string;
  title: string | null;
  group: string | null;
  url: string | null;
  holdings: { samples: boolean; reference: boolean; limit_cases: boolean };
}

export interface Problem extends Heading {
  /** The kinds of part that can be added to it. */
  takes: Kind[];
  parts: OwnPart[];
  /** The newest first. */
  changes: Change[];
  can_delete: boolean;
  fault?: string;
  contents?: {
    seconds: number;
    memory_mib: number;
    /** Sanitised markup. */
    statement: string | null;
    cases: ShownCase[];
  };
}

export interface OwnPart extends Part {
  /** Null if it is too large for the page. */
  content: Content | null;
}

export interface Change {
  number: number;
  time: number;
  actions: ["added" | "edited" | "removed" | "restored", Part][];
}

/** A sample, or a case that was kept. */
export interface ShownCase {
  name: string;
  is_kept: boolean;
  input: string;
  output: string;
  bytes: number;
  is_cut: boolean;
}

export interface Brought {
  key: string;
  is_new?: boolean;
  /** If nothing was made, since the problem is here already. The edits would make it the new one. */
  known?: { caption: string; is_by_address: boolean; is_own: boolean; edits: Edit[] };
}

export interface RunningJob {
  id: number;
  route: keyof Jobs;
  problem: string | null;
  title: string | null;
  step: string | null;
  share: number | null;
}

export interface Arrival {
  title: string;
  /** Null if it was not kept. */
  key: string | null;
  group: string | null;
  is_alone: boolean;
  remark: string | null;
}

export interface News {
  jobs: RunningJob[];
  /** How many jobs have ended, by route. */
  ended: Record<string, number>;
  arrivals: Arrival[];
}

export interface Entry {
  id: number;
  problem: string;
  created_at: number;
  runtime: string;
  is_draft: boolean;
  /** Whether its options pass what the problem's own rules might not. */
  is_lenient: boolean;
  standing: Standing;
  verdict: string | null;
  cpu_ms: number | null;
  peak_bytes: number | null;
}

export interface Failure {
  bytes: number;
  /** Null if it is too large for the page. */
  input: string | null;
  expected: string | null;
  is_interactive: boolean;
  is_traceable: boolean;
}

export interface Report {
  /** Markup, as `cases` is. */
  findings: string;
  cases: string;
  case_count: number;
  gaps: string[];
  notes: string[];
  blamed_line: number | null;
  failure: Failure | null;
}

export interface Submission extends Entry {
  source: string;
  options: Options | null;
  /** The number of the last change that had been made to the problem. */
  revision: number | null;
  fault?: string;
  report?: Report;
}

export interface Execution {
  source: string;
  /** Of a function, that is what it returned. */
  output: string;
  /** Null unless it is a function. */
  printed: string | null;
  log: string | null;
  /** Markup, if the program did not end well. */
  findings: string | null;
  blamed_line: number | null;
  cpu_ms: number | null;
  peak_bytes: number | null;
  expected: string | null;
  differing_line: number | null;
  gaps: string[];
}

/** Each name, with the place of its value among those of the trace. */
export type Variables = [string, number][];

export interface Value {
  text: string;
  /** The one row of a list, or each list in a list of lists. */
  rows: string[][];
  is_nested: boolean;
  is_cut: boolean;
}

/** The program as it is about to run a line. What it reads and prints comes before the next step. */
export interface Step {
  kind: "line" | "call" | "resume";
  line: number;
  code: string;
  function: string;
  depth: number;
  locals: Variables;
  globals: Variables;
  returned: string | null;
  read: string;
  printed: string;
}

export interface Trace {
  source: string;
  input: string;
  steps: Step[];
  values: Value[];
  last_globals: Variables | null;
  ending: string;
  /** The one that prints the first wrong word. */
  wrong_step: number | null;
}

type OfProblem = { problem: string };
type Nothing = Record<string, never>;

/** For each route, what it takes and what it gives. */
export interface Calls {
  start: [Nothing, Session];
  prefer: [{ name: string; value: string }, null];
  news: [{ seen: number }, News];
  /** It has a preview, which is markup, until it ends. One that was cancelled has none of the three. */
  job: [{ job: number }, { preview?: string; done?: unknown; error?: string }];
  cancel: [{ job: number }, null];
  search: [
    { words: string; only: string | null; skip: number },
    {
      problems: (Heading & { standing: Standing | null })[];
      total: number;
      has_collection: boolean;
      deleted: Deleted[];
    },
  ];
  problem: [OfProblem, Problem];
  preview: [{ problem?: string; text: string }, string];
  paste: [{ problem?: string; text: string; is_another: boolean }, Brought];
  create: [
    {
      name: string;
      url: string;
      timeLimit: number | null;
      memoryLimit: number | null;
      tests: Content[];
      statement: string;
      is_another: boolean;
    },
    Brought,
  ];
  draft: [OfProblem, (Code & { revision: number }) | null];
  "save-draft": [OfProblem & Code & { base: number | null }, { revision: number; has_displaced: boolean }];
  submissions: [
    { problem: string | null; before: number | null },
    { entries: (Entry & { name: string; title: string | null })[]; has_more: boolean },
  ];
  submission: [{ submission: number }, Submission];
  undo: [OfProblem & { change: number }, null];
  delete: [OfProblem, string];
  restore: [{ name: string }, string];
  "check-spec": [
    OfProblem & { text: string; seed: number },
    { conflicts: Conflict[]; samples: number; warnings: string[]; input: string | null },
  ];
}

/** The same, for those that report progress and can be cancelled. */
export interface Jobs {
  sync: [Nothing, [string, string][]];
  judge: [Attempt, Submission];
  run: [Attempt & { case: Case }, Execution];
  /** The findings are markup, on a source that does not compile. */
  trace: [Attempt & { case: Case }, Trace | { findings: string }];
  /** It was made if there are no conflicts. */
  change: [OfProblem & { edits: Edit[]; submission?: number }, Conflict[]];
  conflicts: [OfProblem, Conflict[]];
  spec: [OfProblem, { text: string; advice: string[] }];
}

export interface Fields {
  element: HTMLElement;
  read(): Content;
  write(content: Content): void;
}

export interface Editor {
  element: HTMLElement;
  text(): string;
  /** It can be undone, where the editor can undo. It is not reported as a change. */
  replace(text: string): void;
  setRuntime(runtime: string): void;
  /** From 1. The mark goes with the next edit. */
  markLine(line: number | null): void;
  focus(): void;
}

export interface EditorSettings {
  text: string;
  label: string;
  placeholder: string;
  onChange(): void;
}
