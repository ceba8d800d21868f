/** Which of a fit's candidates to use, and how sure that is. */
import type { Method } from '../model/model';
import type { Comparison } from '../project/schemas/comparison';
import { type Finding, findingOf } from './lead';
import { lowerCaseName } from './methods';

type Contest = Pick<Comparison, 'scores' | 'leads'>;
export type PairLead = Comparison['leads'][number];

/** The place of the one that is shown to be worse, if either is. */
function loserOf({ first, second, accuracy }: PairLead): number | null {
  const finding = findingOf(accuracy);
  if (finding === 'ahead') return second;
  return finding === 'behind' ? first : null;
}

/** The first candidate that no other is shown to beat. There is one, since none beats the best on average. */
export function recommendedPlace({ scores, leads }: Contest): number {
  const beaten = new Set(leads.map(loserOf));
  return Math.max(
    0,
    scores.findIndex((_, place) => !beaten.has(place)),
  );
}

/** The pair that the verdict is about: the recommended candidate and its closest rival. Null without a rival. */
export function decidingLead(contest: Contest): PairLead | null {
  const best = recommendedPlace(contest);
  const margin = ({ first, accuracy }: PairLead) => (first === best ? accuracy.mean : -accuracy.mean);
  const own = contest.leads.filter(({ first, second }) => first === best || second === best);
  const open = own.filter((lead) => loserOf(lead) === null);
  const [closest = null] = (open.length > 0 ? open : own).sort((a, b) => margin(a) - margin(b));
  return closest;
}

/** As the command reports it. Null only where a single method was fitted. */
export function verdictCode(contest: Contest, methods: readonly Method[]): string | null {
  if (methods.length === 1) return null;
  const lead = decidingLead(contest);
  const finding: Finding = lead ? findingOf(lead.accuracy) : 'same';
  if (finding === 'same') return 'practically-the-same';
  if (finding === 'unsettled') return 'not-enough-data';
  return `${lowerCaseName(methods[recommendedPlace(contest)])}-better`;
}
