/** A study, as the page offers it. */
interface Offer {
  readonly name: string;
  readonly title: string;
}

/** The controls' values by option name. Those left blank are absent. */
export type Values = Readonly<Record<string, string>>;

/** One control of the form. */
export interface Control {
  readonly name: string;
  readonly label: string;
  readonly kind: "number" | "text" | "checkbox" | "select" | "file";
  readonly description?: string;
  /** The option's default. */
  readonly fallback?: string;
  readonly choices?: readonly string[];
  readonly slider?: readonly [min: number, max: number, step: number];
  /** It applies only while the control `slot` names one of these plugins. */
  readonly onlyWith?: { readonly slot: string; readonly plugins: readonly string[] };
}

/** Controls under a heading. */
export interface Group {
  readonly heading: string;
  readonly studies: readonly string[];
  /** It applies only while the control `strategy` names this one, whose choices are its defaults. */
  readonly strategy?: string;
  /** It says how to read a file, so the simulated market has no use for it. */
  readonly isForFiles?: boolean;
  readonly isFolded?: boolean;
  readonly controls: readonly Control[];
}

/** From the page to the worker. A run cancels the one before it. */
export type Request =
  | { readonly type: "files"; readonly role: "data" | "riskFree"; readonly files: readonly File[] }
  | { readonly type: "run"; readonly id: number; readonly study: string; readonly values: Values }
  | { readonly type: "score"; readonly id: number; readonly asset: string }
  | { readonly type: "download"; readonly id: number; readonly what: "weights" | "report" };

/** From the worker to the page. `id` names the run that it is about. */
export type Reply =
  | { readonly type: "ready"; readonly offers: readonly Offer[]; readonly groups: readonly Group[] }
  | ({ readonly id: number } & (
      | { readonly type: "progress"; readonly stage: string; readonly share?: number }
      | {
          readonly type: "result";
          readonly html: string;
          readonly assets: readonly string[];
          readonly hasWeights: boolean;
          readonly reused: number;
        }
      | { readonly type: "score"; readonly html: string }
      | { readonly type: "download"; readonly file: File }
      | { readonly type: "error"; readonly message: string; readonly options: readonly string[] }
    ));
