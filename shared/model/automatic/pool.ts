/** The sets of axes that trees have found to act together, and the choice of axes for the next tree. */
import type { Round, Step } from '../../kernel/booster';
import { type Random, shuffle } from '../../random/random';
import { sum } from '../../sum';

/** Beyond so many, trees only refine the sets that there are. */
const MOST_SETS = 300;
/** The share of the trees that choose their own axes, from a random share of all axes and at most so many. */
const EXPLORING = 0.7;
const OFFERED_SHARE = 0.6;
export const MOST_OFFERED = 18;

interface AxisSet {
  axes: number[];
  /** Of its latest trees. */
  gain: number;
  /** Neither axis shows anything alone, so a tree must be made to cut one. */
  hidden: boolean;
}

const keyOf = (axes: readonly number[]) => [...axes].sort().join();

export class Pool {
  private readonly sets = new Map<string, AxisSet>();

  constructor(
    private readonly axisCount: number,
    /** The axes that have earned a place in the model. */
    readonly earned: Set<number>,
    private readonly random: Random,
  ) {}

  /** A known set is drawn by the square of its gain. */
  choose(axisFee: number): Pick<Round, 'axes' | 'forced' | 'axisFee'> {
    const { axisCount, random } = this;
    const sets = [...this.sets.values()];
    if (sets.length === 0 || (sets.length < MOST_SETS && random() < EXPLORING)) {
      const offered = Math.min(MOST_OFFERED, Math.max(3, Math.ceil(OFFERED_SHARE * axisCount)));
      return {
        axes: shuffle([...new Array(axisCount).keys()], random).slice(0, offered),
        forced: false,
        axisFee,
      };
    }
    let left = random() * sum(sets.map(({ gain }) => gain ** 2));
    const { axes, hidden } = sets.find(({ gain }) => (left -= gain ** 2) <= 0) ?? sets[0];
    return { axes: shuffle([...axes], random), forced: hidden, axisFee: 0 };
  }

  hear({ axes }: Round, step: Step): void {
    const drawn = this.sets.get(keyOf(axes));
    if (drawn) drawn.gain = (drawn.gain + step.gain) / 2;
    else if (step.axes.length > 1) this.add(step, false);
    for (const axis of step.axes) this.earned.add(axis);
  }

  add({ axes, gain }: Step, hidden: boolean): void {
    this.sets.set(keyOf(axes), { axes, gain, hidden: hidden || Boolean(this.sets.get(keyOf(axes))?.hidden) });
    for (const axis of axes) this.earned.add(axis);
  }
}
