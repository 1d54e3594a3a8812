import { EventEmitter } from "eventemitter3";

/** Something that the caller should know, though the result stands. */
export interface Warning {
  /** A stable name for the kind, such as `demeaned`. */
  readonly code: string;
  readonly message: string;
  /** The first date on which it arose. */
  readonly date?: string;
  readonly assets?: readonly string[];
}

/** A position that was opened or closed at a date's close. */
export interface PositionEvent {
  readonly date: string;
  readonly asset: string;
  /** The signed position that was opened, or that was closed. */
  readonly position: number;
  /** The asset's score at that date, if it had one. */
  readonly score?: number;
}

/** The events of a long call. Dated events arrive in date order, on the caller's thread. */
export interface EventMap {
  progress: (progress: { readonly stage: string; readonly done: number; readonly total: number }) => void;
  warning: (warning: Warning) => void;
  refit: (refit: { readonly date: string; readonly assets: number; readonly factors: number }) => void;
  rejected: (rejection: { readonly date: string; readonly asset: string; readonly reason: string }) => void;
  opened: (event: PositionEvent) => void;
  closed: (event: PositionEvent) => void;
}

/** A typed eventemitter3 emitter. */
export type Events = EventEmitter<EventMap>;

/** Makes an emitter to pass as a call's `events` option. */
export function createEvents(): Events {
  return new EventEmitter<EventMap>();
}

/** Gathers a run's warnings. It keeps and emits the first of each code, so that a walk does not repeat one for every window. */
export function createWarningLog(events?: Events) {
  const warnings: Warning[] = [];
  return {
    warnings,
    warn: ({ code, message, date, ...rest }: Warning) => {
      if (warnings.some((earlier) => earlier.code === code)) return;
      // One order of keys, so that a warning prints the same once it has been stored.
      const warning = { code, message, ...(date !== undefined && { date }), ...rest };
      warnings.push(warning);
      events?.emit("warning", warning);
    },
  };
}
