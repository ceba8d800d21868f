import { normal, pick, seededRandom } from '@shared/random/random';

const ROWS = 2000;
const UNLABELLED = 20;

/**
 * Made-up crew whose roles follow their flight hours in order. No straight line parts the middle role from both
 * others, which is what one-vs-rest needs and the multinomial model does not.
 */
export function crewRows(): string[][] {
  const random = seededRandom(1);
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const hours = Math.round(200 + 3800 * random());
    const score = Math.round(Math.min(100, 70 + 10 * normal(random)));
    const readiness = hours + 20 * (score - 70) + 60 * normal(random);
    const role = readiness < 1850 ? 'specialist' : readiness < 2200 ? 'pilot' : 'commander';
    const base = pick(['North', 'Coast', 'Desert'], random);
    return [`C-${1001 + row}`, String(hours), String(score), base, row < ROWS - UNLABELLED ? role : ''];
  });
  return [['crew ID', 'flight hours', 'simulator score', 'base', 'role'], ...rows];
}
