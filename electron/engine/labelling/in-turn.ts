/** Runs work one piece after another, since a job that interrupts another loses its thread's warm caches. */
export class InTurn<Result> {
  private turn: Promise<unknown> = Promise.resolve();
  private last: { key: string; result: Result } | undefined;

  /** `keyOf` names all that the work depends on when its turn comes. The last result serves again for its key. */
  run(keyOf: () => string, work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(async () => {
      const key = keyOf();
      if (this.last?.key !== key) this.last = { key, result: await work() };
      return this.last.result;
    });
    this.turn = result.catch(() => undefined);
    return result;
  }
}
