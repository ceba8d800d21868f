/** Keeps one value, or the promise of one, for as long as it is asked for with the very same inputs. */
export class Latest<T> {
  private held: { inputs: readonly unknown[]; value: T } | undefined;

  has(inputs: readonly unknown[]): boolean {
    const held = this.held?.inputs;
    return held?.length === inputs.length && held.every((input, at) => input === inputs[at]);
  }

  of(inputs: readonly unknown[], make: () => T): T {
    if (this.held && this.has(inputs)) return this.held.value;
    const value = make();
    this.held = { inputs, value };
    // A job that failed or was cancelled runs again when next asked for.
    if (value instanceof Promise)
      value.catch(() => {
        if (this.held?.value === value) this.held = undefined;
      });
    return value;
  }
}
