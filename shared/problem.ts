/** An expected failure. Its message is plain words that name the cause and the next step. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
    this.name = 'Problem';
  }
}

/** A problem as it crosses a thread or process boundary. */
export interface Failure {
  code: string;
  message: string;
}

export type Outcome<T> = { ok: true; value: T } | { ok: false; problem: Failure };

/** Runs `work` so that it always settles as a value. Faults of our own go to `report`, never to the person. */
export async function settle<T>(
  work: () => T | Promise<T>,
  report: (fault: unknown) => void,
): Promise<Outcome<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (error instanceof Problem) return { ok: false, problem: { code: error.code, message: error.message } };
    report(error);
    const message = 'Pigeonhole ran into a fault of its own and stopped that step. Your work is unchanged.';
    return { ok: false, problem: { code: 'fault', message } };
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value;
  throw new Problem(outcome.problem.code, outcome.problem.message);
}
