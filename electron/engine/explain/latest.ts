/** The last result of a slow job, or the one on its way, for as long as what it was made from stays the same. */
export class Latest<T> {
  private held: { sources: unknown[]; result: Promise<T> } | null = null;

  /** `sources` are compared by identity. */
  get(sources: unknown[], compute: () => Promise<T>): Promise<T> {
    const { held } = this;
    if (held?.sources.length === sources.length && held.sources.every((source, at) => source === sources[at]))
      return held.result;
    const result = compute();
    this.held = { sources, result };
    result.catch(() => {
      if (this.held?.result === result) this.held = null;
    });
    return result;
  }
}
