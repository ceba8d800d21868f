/** Another person's labels for rows that the project has. All are stored, and none replaces a label that is there. */
import { giveLabels, type Label } from '../labelling/give';
import type { FoundRows } from '../matching/find-rows';
import type { Decision } from '../people/disagreements';
import { type Change, type Edit, setCells } from '../project/change';
import { addJudgements, judgedRows } from '../project/edits/judgements';
import { Judgements } from '../project/judgements';
import { labelColumn } from '../project/label-setup';
import { isBlind, isWholesale, origins } from '../project/schemas/labels';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import { categoriesIn } from '../table/picks';
import { quoted } from '../words/format';
import { type Alignment, rememberColumns } from './align';
import { authorOf } from './author';
import type { Choices } from './choices';
import { takePersonsLabels } from './handouts';
import { rememberLabels } from './other-names';
import { placeLabels, REPEATED, UNCLEAR, UNMATCHED } from './place-labels';
import { meantLabel, type TheirLabels, theirLabels } from './their-labels';
import { theirOrigins } from './their-origins';
import { type Verdict, verdicts } from './words';

export interface LabelsPlan {
  labels: TheirLabels;
  /** By the file's row: an index of `verdicts`, or BLANK where it has no label. */
  verdicts: Int8Array;
  /** By the file's row: the project's row, or less than 0. */
  places: Int32Array;
  /** Null where the file only repeats the project's own labels. */
  person: string | null;
  /** By the project's row: the code of a judgement that is not stored yet, or BLANK. */
  judged: Int32Array;
  /** By the project's row: how that judgement came about, as an index of `origins`. */
  origins: Uint8Array;
  /** Rows to which this person gave another label before. */
  revised: number;
}

const unplacedVerdicts = new Map<number, Verdict>([
  [UNMATCHED, 'unmatched'],
  [UNCLEAR, 'unclear'],
  [REPEATED, 'agreeing'],
]);

export function planLabels(
  table: Table,
  alignment: Alignment,
  found: FoundRows,
  choices: Choices,
): LabelsPlan {
  const target = labelColumn(table);
  const labels = theirLabels(table, target, alignment, choices);
  const named = takePersonsLabels(alignment.file, labels.codes, choices.by);
  const places = placeLabels(found, target.codes, labels.codes);
  const meant = meantLabel(table, alignment, labels, found);
  places.forEach((own, row) => {
    if (own >= 0) labels.codes[row] = meant(row, own);
  });

  const judgements = new Judgements(table);
  const person = authorOf(table, judgements, { name: alignment.file.fileName, labels, places }, named);
  function verdictOn(own: number, label: number): Verdict | undefined {
    if (own < 0) return unplacedVerdicts.get(own);
    if (label === target.codes[own]) return 'agreeing';
    if (judgements.wasHeard({ row: own, person, categories: categoriesIn(target, labels.levels[label]) }))
      return 'settled';
    return target.codes[own] === BLANK ? 'new' : 'conflicting';
  }

  const plan: LabelsPlan = {
    labels,
    verdicts: new Int8Array(places.length).fill(BLANK),
    places,
    person,
    judged: new Int32Array(table.rowCount).fill(BLANK),
    origins: new Uint8Array(table.rowCount),
    revised: 0,
  };
  const earlier = person === null ? target.codes : judgements.latestBy(person, labels.levels);
  const originOf = theirOrigins(alignment, named !== '');
  places.forEach((own, row) => {
    const label = labels.codes[row];
    const verdict = verdictOn(own, label);
    if (verdict) plan.verdicts[row] = verdicts.indexOf(verdict);
    if (own < 0 || (earlier[own] === label && verdict !== 'new')) return;
    const origin = originOf(row, verdict === 'new');
    if (earlier[own] !== BLANK) plan.revised++;
    else if (origin === 'corrected' && verdict === 'agreeing') return;
    plan.origins[own] = origins.indexOf(origin);
    plan.judged[own] = label;
  });
  return plan;
}

/** The file's labels as what was agreed on, in place of one more person's opinion. */
export const decisionsIn = (table: Table, { places, labels }: LabelsPlan): Decision[] =>
  [...places].flatMap((own, row): Decision[] =>
    own < 0 ? [] : [[own, categoriesIn(labelColumn(table), labels.levels[labels.codes[row]])]],
  );

export function countVerdicts(plan: LabelsPlan): Record<Verdict, number> {
  const counts = { new: 0, agreeing: 0, conflicting: 0, settled: 0, unmatched: 0, unclear: 0 };
  for (const verdict of plan.verdicts) if (verdict !== BLANK) counts[verdicts[verdict]]++;
  return counts;
}

/** A wholesale label that a colleague has given too, without seeing it, has been checked. */
function confirmWholesale(table: Table, { judged, origins: given }: LabelsPlan): Change[] {
  const { name, codes } = labelColumn(table);
  const cells = [...(table.project.origins.get(name) ?? [])]
    .filter(([row, origin]) => isWholesale(origin) && codes[row] !== BLANK && judged[row] === codes[row])
    .filter(([row]) => isBlind(origins[given[row]]))
    .map(([row]) => [row, 'kept'] as const);
  return cells.length > 0 ? [setCells('marks', name, cells)] : [];
}

export function bringLabels(table: Table, alignment: Alignment, plan: LabelsPlan, choices: Choices): Edit {
  const { fileName } = alignment.file;
  const { labels, person, judged } = plan;
  const description = `bring in the labels of ${quoted(fileName)}`;
  if (person === null || judged.every((code) => code === BLANK)) return { description, changes: [] };

  const given: Label[] = [];
  const [firstLabels, furtherLabels] = [new Int32Array(judged.length).fill(BLANK), judged.slice()];
  plan.places.forEach((own, row) => {
    if (verdicts[plan.verdicts[row]] !== 'new') return;
    given.push([own, labels.levels[judged[own]]]);
    firstLabels[own] = judged[own];
    furtherLabels[own] = BLANK;
  });
  const answers = labels.levels.map((label) => categoriesIn(labelColumn(table), label));
  const column = labelColumn(table).name;
  const sets = [...new Set(plan.origins)].flatMap((place) =>
    [firstLabels, furtherLabels].map((codes) => ({
      column,
      person,
      fileName,
      origin: origins[place],
      answers,
      isFirst: codes === firstLabels,
      ...judgedRows(codes.map((code, row) => (plan.origins[row] === place ? code : BLANK))),
    })),
  );
  // What was labelled wholesale in a colleague's copy is no fairer a test of the model here.
  const wholesale = given
    .map(([row]) => [row, origins[plan.origins[row]]] as const)
    .filter(([, origin]) => isWholesale(origin));
  const changes = [
    ...giveLabels(table, given, 'imported').changes,
    ...(wholesale.length > 0 ? [setCells('origins', column, wholesale)] : []),
    ...confirmWholesale(table, plan),
    ...addJudgements(table.project, sets),
    ...rememberColumns(table, alignment, choices),
  ];
  return { description, changes: [...changes, ...rememberLabels(table, changes, labels, choices)] };
}
