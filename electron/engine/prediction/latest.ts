/** Keeps one value for as long as it is asked for with the very same inputs. */
export class Latest<T> {
  private held: { inputs: readonly unknown[]; value: T } | undefined;

  of(inputs: readonly unknown[], make: () => T): T {
    if (
      this.held?.inputs.length !== inputs.length ||
      this.held.inputs.some((input, at) => input !== inputs[at])
    )
      this.held = { inputs, value: make() };
    return this.held.value;
  }

  forget(value: T): void {
    if (this.held?.value === value) this.held = undefined;
  }
}
