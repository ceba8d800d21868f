/**
 * A map from rows to facts, for when there are very many. Each edit makes a new one, and copying a Map of a million
 * entries takes a hundred times as long as copying these arrays. Entries stand in the order in which they came.
 */
export class RowMap<Fact> implements ReadonlyMap<number, Fact> {
  constructor(
    readonly rows: Int32Array,
    readonly facts: readonly Fact[],
    /** By row: its place in the other two, plus one. */
    readonly places: Int32Array,
  ) {}

  /** `before` with the entries put in. A null fact removes its row. */
  static changed<Fact>(
    before: ReadonlyMap<number, Fact>,
    entries: readonly (readonly [number, Fact | null])[],
  ): RowMap<Fact> {
    const old = before instanceof RowMap ? (before as RowMap<Fact>) : null;
    const added = old ? entries : [...before, ...entries];
    const rows = new Int32Array((old?.size ?? 0) + added.length);
    const places = new Int32Array(
      added.reduce((most, [row]) => Math.max(most, row + 1), old?.places.length ?? 0),
    );
    const facts = old?.facts.slice() ?? [];
    rows.set(old?.rows ?? []);
    places.set(old?.places ?? []);
    for (const [row, fact] of added) {
      if (fact === null) places[row] = 0;
      else if (places[row] > 0) facts[places[row] - 1] = fact;
      else {
        rows[facts.length] = row;
        places[row] = facts.push(fact);
      }
    }
    let size = 0;
    for (let at = 0; at < facts.length; at++) {
      if (places[rows[at]] !== at + 1) continue;
      rows[size] = rows[at];
      facts[size] = facts[at];
      places[rows[at]] = ++size;
    }
    facts.length = size;
    return new RowMap(rows.subarray(0, size), facts, places);
  }

  get size(): number {
    return this.rows.length;
  }

  has(row: number): boolean {
    return this.places[row] > 0;
  }

  get(row: number): Fact | undefined {
    return this.has(row) ? this.facts[this.places[row] - 1] : undefined;
  }

  keys() {
    return this.rows.values();
  }

  values() {
    return this.facts.values();
  }

  *entries(): MapIterator<[number, Fact]> {
    for (let at = 0; at < this.rows.length; at++) yield [this.rows[at], this.facts[at]];
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  forEach(visit: (fact: Fact, row: number, map: this) => void): void {
    for (const [row, fact] of this) visit(fact, row, this);
  }
}

/** A RowMap loses its methods on the way to another thread. */
export const afterTransfer = <Fact>(map: Map<number, Fact> | RowMap<Fact>): ReadonlyMap<number, Fact> =>
  map instanceof Map ? map : new RowMap(map.rows, map.facts, map.places);
