/** The order that categories' own names show: numbers, ranges such as 18-24, and the steps of rating scales. */

import { spellingKey } from './spellings';

/** Two words may be any pair, and no rating scale has more steps than this. */
const [FEWEST_STEPS, MOST_STEPS] = [3, 30];

/** Each rises. Words of one step are joined by a bar. */
const ladders = [
  'never, almost never|hardly ever|very rarely, rarely|seldom, occasionally, sometimes|some of the time, about half the time, fairly often, often|frequently, usually|most of the time, very often|very frequently, almost always, always|all of the time|all the time',
  'never, less often, yearly|annually|once a year, a few times a year|quarterly, less than once a month|less than monthly, monthly|once a month, a few times a month|several times a month, less than once a week, weekly|once a week, a few times a week|several times a week, almost daily|almost every day, daily|every day|once a day, several times a day',
  'not at all, several days, more than half the days, nearly every day',
  'none|not at all, very little, a little|a little bit|slightly, some|somewhat, moderately|a moderate amount, quite a bit|quite a lot, a lot|much|very, very much|a great deal, extremely|completely',
  'terrible|awful, very poor|very bad, poor|bad, below average, fair|average|okay|ok|neutral|acceptable|satisfactory, above average, good, very good|great, excellent, outstanding',
  'none|no|absent|normal, minimal, mild|slight|minor, moderate, moderately severe, severe|major|serious, very severe, extreme|critical',
  'none, very low|lowest, low|lower, lower middle, medium|med|mid|middle|moderate|normal|average, upper middle, high|upper|higher, very high|highest, urgent|critical',
  'xs|very small, s|small, m|medium|med, l|large|big, xl|very large|extra large, xxl',
  'much worse, worse, somewhat worse|slightly worse, same|the same|about the same|no change|unchanged, somewhat better|slightly better, better, much better',
  'definitely not|definitely no, probably not|probably no, maybe|might or might not|possibly, probably|probably yes, definitely|definitely yes',
  'beginner|novice|basic, intermediate, advanced, expert',
  'underweight, normal|normal weight|healthy, overweight, obese',
  'none|no schooling, primary|elementary|less than high school, secondary|high school, some college, associate, tertiary|college|university|bachelor|bachelors, master|masters|graduate|postgraduate, doctorate|phd',
  'first, second, third, fourth, fifth',
  'i, ii, iii, iv, v, vi, vii',
  'nie, selten, manchmal|gelegentlich, oft|häufig, sehr oft|sehr häufig, immer',
  'stimme überhaupt nicht zu|stimme gar nicht zu|trifft gar nicht zu|trifft überhaupt nicht zu, stimme nicht zu|trifft nicht zu, stimme eher nicht zu|trifft eher nicht zu, teils teils|weder noch|neutral, stimme eher zu|trifft eher zu, stimme zu|trifft zu, stimme voll zu|stimme voll und ganz zu|trifft voll zu|trifft voll und ganz zu',
  'niedrig|gering|bajo|baja|faible, mittel|medio|media|moyen, hoch|alto|alta|élevé',
  'nunca, casi nunca|rara vez, a veces, a menudo|frecuentemente, casi siempre, siempre',
  'totalmente en desacuerdo|muy en desacuerdo, en desacuerdo, ni de acuerdo ni en desacuerdo|neutral, de acuerdo, muy de acuerdo|totalmente de acuerdo',
  'jamais, rarement, parfois, souvent, très souvent, toujours',
  'pas du tout daccord, pas daccord, plutôt pas daccord, ni daccord ni pas daccord|neutre, plutôt daccord, daccord, tout à fait daccord',
].map(stepsOf);

/** What may stand before or after a quality, as in "very satisfied". The bare quality is the empty step. */
const degrees = stepsOf(
  'not at all, not, not very|not too|not so, slightly|a little|mildly, somewhat|tend to|rather, moderately|fairly, quite|pretty|mostly, , very|strongly|highly, extremely|completely|totally|very strongly',
);

const opposites = new Map([
  ['bad', 'good'],
  ['poor', 'good'],
  ['negative', 'positive'],
  ['difficult', 'easy'],
  ['hard', 'easy'],
  ['oppose', 'support'],
  ['false', 'true'],
]);

/** Answers that stand beside a scale. */
const noAnswer =
  /^(?:dont know|do not know|not sure|unsure|unknown|no answer|no opinion|refused|not applicable|other|prefer not to (?:say|answer)|n a|na)$/;

function stepsOf(ladder: string): Map<string, number> {
  return new Map(ladder.split(', ').flatMap((step, rank) => step.split('|').map((word) => [word, rank])));
}

const wordsOf = (name: string): string =>
  spellingKey(name)
    .replace(/['’]/g, '')
    .replace(/[\s_/,.-]+/g, ' ')
    .trim();

function gradedQuality(words: string): { quality: string; degree: number } {
  const [degree, rank] = [...degrees]
    .filter(([word]) => word === '' || words.startsWith(`${word} `) || words.endsWith(` ${word}`))
    .reduce((longest, other) => (other[0].length > longest[0].length ? other : longest));
  const quality = words.startsWith(degree) ? words.slice(degree.length) : words.slice(0, -degree.length);
  return { quality: quality.trim(), degree: rank };
}

/** Degrees of one quality, or of it and its opposite around a neutral step. */
function ranksByDegree(names: readonly string[]): number[] {
  const isNeutral = (words: string) => /^(?:neutral|undecided|neither(?: .*)?)$/.test(words);
  const graded = names.map((words) => (isNeutral(words) ? null : gradedQuality(words)));
  const qualities = [...new Set(graded.flatMap((step) => step?.quality ?? []))];
  const isOpposite = (low: string, high: string) =>
    opposites.get(low) === high || ['dis', 'un', 'in', 'im', 'ir'].some((prefix) => prefix + high === low);
  const paired = qualities.find((one) => qualities.some((other) => isOpposite(one, other)));
  if (qualities.length !== (paired === undefined ? 1 : 2)) return [];
  // Nobody may have agreed. "Strongly disagree" still lies below "disagree", and "not satisfied" below "neutral".
  const low = paired ?? qualities.find((quality) => graded.includes(null) && /^(?:dis|un)/.test(quality));
  const middle = low === undefined ? (degrees.get('slightly') ?? 0) + 0.5 : 0;
  return graded.map((step) => (step ? (step.quality === low ? -1 : 1) * (step.degree + 1) : middle));
}

const daysIn: Record<string, number> = {
  min: 1 / 1440,
  hour: 1 / 24,
  day: 1,
  week: 7,
  month: 30,
  year: 365,
};
const below = /^(?:<|≤|under|below|less than|fewer than|up to)|(?:or|and) (?:less|fewer|under|below|younger)/;
const above = /^(?:>|over|above|more than)/;
const amount =
  /^(?:[<>≤≥]=?|under|below|less than|fewer than|up to|over|above|more than|stage|grade|level|tier)? ?\p{Sc}? ?(-?\d+(?:[.,]\d+)*)(k\b)?/u;

/** "under 18", "18-24", "$5,000 or more", "3 - Good", "6 months" and "2nd" go by their first number. */
function rankByAmount(name: string): number {
  const text = spellingKey(name);
  if (/^(?:none|never)$/.test(text)) return -Infinity;
  const [, digits, thousands] = amount.exec(text) ?? [];
  if (digits === undefined) return NaN;
  const value = Number(digits.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(',', '.'));
  const unit = /\b(min|hour|day|week|month|year)/.exec(text)?.[1];
  const inThousands = thousands !== undefined || /^\D*\d{1,3} ?(?:-|–|to) ?\p{Sc}?\d+k\b/u.test(text);
  const size = value * (inThousands ? 1000 : 1) * (unit ? daysIn[unit] : 1);
  return size + (below.test(text) ? -1e-6 : above.test(text) ? 1e-6 : 0);
}

/** The names from lowest to highest, or null unless every one has a step of its own on one scale. */
export function evidentOrder(names: readonly string[]): string[] | null {
  const arePlain = names.every((name) => /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(name));
  if (arePlain) return names.length < 2 ? null : [...names].sort((a, b) => Number(a) - Number(b));
  if (names.length < FEWEST_STEPS || names.length > MOST_STEPS) return null;
  const words = names.map(wordsOf);
  const ranks = [
    ...ladders.map((steps) => words.map((word) => steps.get(word) ?? NaN)),
    ranksByDegree(words),
    names.map(rankByAmount),
  ].find((found) => new Set(found).size === names.length && !found.some(Number.isNaN));
  return ranks ? [...names.keys()].sort((a, b) => ranks[a] - ranks[b]).map((at) => names[at]) : null;
}

/** A scale's steps in their order, then answers such as "Don't know". Null where the names are no scale. */
export function inScaleOrder(names: readonly string[]): string[] | null {
  if (names.length > MOST_STEPS) return null;
  const beside = names.filter((name) => noAnswer.test(wordsOf(name)));
  const steps = evidentOrder(names.filter((name) => !beside.includes(name)));
  return steps && [...steps, ...beside];
}
