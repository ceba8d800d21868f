/** Made-up people who label made-up rows, and how often an interval holds what they would agree on in the long run. */
import { type Coefficient, type Pattern, recoded } from '@shared/people/agreement/coefficients';
import { type Random, seededRandom } from '@shared/random/random';

export interface World {
  shares: number[];
  /** By person: how often they see a row's category. Otherwise they guess by its shares, or lean to the first. */
  skills: number[];
  leans?: boolean;
  /** The share of rows that are twice as easy to miss, for everyone. */
  hard?: number;
  /** The chance that a third or later person passes over a row. */
  absent?: number;
}

function draw(shares: number[], random: Random) {
  let left = random();
  return Math.max(
    0,
    shares.findIndex((share) => (left -= share) < 0),
  );
}

function labelled({ shares, skills, leans, hard = 0, absent = 0 }: World, rows: number, random: Random) {
  const patterns: Pattern[] = Array.from({ length: rows }, () => {
    const [truth, isHard] = [draw(shares, random), random() < hard];
    const values = skills.flatMap((skill, person) => {
      if (person > 1 && random() < absent) return [];
      if (random() > (1 - skill) * (isHard ? 2 : 1)) return truth;
      return leans && person === 0 ? 0 : draw(shares, random);
    });
    return { values, rows: 1 };
  });
  return recoded(patterns, (value) => value);
}

export function coverage(
  coefficient: (patterns: Pattern[]) => Coefficient | null,
  world: World,
  { rows, runs, seed }: { rows: number; runs: number; seed: number },
) {
  const random = seededRandom(seed);
  const truth = coefficient(labelled(world, 40_000, random))!.value;
  const found = Array.from({ length: runs }, () => coefficient(labelled(world, rows, random)) ?? []).flat();
  return found.filter(({ low, high }) => low <= truth && truth <= high).length / found.length;
}
