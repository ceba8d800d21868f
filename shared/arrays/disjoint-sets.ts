import { upTo } from './positions';

/** Union–find with path halving. Each of the numbers below `size` starts in a set of its own. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = upTo(size);
  }

  /** The member that stands for the whole set. */
  rootOf(member: number): number {
    const { parents } = this;
    let at = member;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** The joined set keeps the root of `into`. */
  join(member: number, into: number): void {
    this.parents[this.rootOf(member)] = this.rootOf(into);
  }

  /** Every member's root. */
  roots(): Int32Array {
    return this.parents.map((_, member) => this.rootOf(member));
  }
}
