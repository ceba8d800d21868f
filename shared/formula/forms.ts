/** The formula that each form stands for, and a definition after its columns or their categories are renamed. */

import { Problem } from '../problem';
import type { Definition, Form } from '../table/computed';
import { spellingKey } from '../table/spellings';
import { comparedTexts, parseFormula } from './parse';
import { joined, literal, piecesOf, reference, withColumnNames } from './pieces';

type Items = Form<'scale' | 'reverse'>;

const switching = (column: string, cases: string[], otherwise: string[] = []): string =>
  `SWITCH(${[reference(column), ...cases, ...otherwise].join(', ')})`;

/** An item's answer as a number. */
export function answerFormula({ steps }: Items, column: string): string {
  const cases = steps?.flatMap((names, at) => names.map((name) => `${literal(name)}, ${at + 1}`));
  return cases ? switching(column, cases) : reference(column);
}

/** The same, turned round if the item is reversed. */
export function itemFormula(form: Items, column: string): string {
  const { low = 0, high = 0 } = form;
  const answer = answerFormula(form, column);
  return form.is === 'reverse' || form.reversed.includes(column) ? `${low + high} - ${answer}` : answer;
}

function scaleFormula(form: Form<'scale'>): string {
  const items = form.columns.map((column) => itemFormula(form, column));
  const total = `${form.total === 'mean' ? 'AVERAGE' : 'SUM'}(${items.join(', ')})`;
  const answered = `COUNTA(${form.columns.map(reference).join(', ')})`;
  return form.least > 1 ? `IF(${answered} >= ${form.least}, ${total}, "")` : total;
}

export function formulaOf(definition: Definition): string {
  if (definition.is === 'formula') return definition.formula;
  const [column] = definition.columns;
  const [first, second] = definition.columns.map(reference);
  switch (definition.is) {
    case 'scale':
      return scaleFormula(definition);
    case 'reverse':
      return itemFormula(definition, column);
    case 'recode': {
      const result = (to: string) => (/^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(to) ? to : literal(to));
      const cases = definition.pairs.map(([from, to]) => `${literal(from)}, ${result(to.trim())}`);
      return switching(column, cases, [first]);
    }
    case 'log':
      return `${definition.base === 'e' ? 'LN' : 'LOG10'}(${first}${definition.plusOne ? ' + 1' : ''})`;
    case 'ratio':
      return `${first} / ${second}`;
    case 'time-between':
      return definition.unit === 'days'
        ? `${second} - ${first}`
        : `DATEDIF(${first}, ${second}, "${definition.unit === 'years' ? 'Y' : 'M'}")`;
  }
}

const knownInputs = new WeakMap<Definition, string[]>();

/** The columns that it names, each once. */
export function inputsOf(definition: Definition): string[] {
  const known = knownInputs.get(definition);
  if (known) return known;
  const named =
    definition.is === 'formula'
      ? piecesOf(definition.formula).flatMap(({ is, content }) => (is === 'column' ? content : []))
      : definition.columns;
  const inputs = [...new Set(named)];
  knownInputs.set(definition, inputs);
  return inputs;
}

export function withRenamedColumns(definition: Definition, nameAfter: (name: string) => string): Definition {
  if (definition.is === 'formula')
    return { ...definition, formula: withColumnNames(definition.formula, nameAfter) };
  const renamed = { ...definition, columns: definition.columns.map(nameAfter) };
  return renamed.is === 'scale' ? { ...renamed, reversed: renamed.reversed.map(nameAfter) } : renamed;
}

/** `levels` are the categories that `column` had. One that is merged into another of them, or deleted, is not followed. */
export function withRenamedCategories(
  definition: Definition,
  column: string,
  levels: readonly string[],
  nameAfter: (name: string) => string,
): Definition {
  if (!inputsOf(definition).includes(column)) return definition;
  const taken = new Set(['', ...levels]);
  const renames = new Map(
    levels.flatMap((name) => (taken.has(nameAfter(name)) ? [] : [[name, nameAfter(name)]])),
  );
  if (renames.size === 0) return definition;
  const byKey = new Map([...renames].map(([from, to]) => [spellingKey(from), to]));
  const after = (name: string) => renames.get(name) ?? byKey.get(spellingKey(name)) ?? name;
  if (definition.is === 'recode')
    return { ...definition, pairs: definition.pairs.map(([from, to]) => [renames.get(from) ?? from, to]) };
  // The other items keep the old name.
  if ('steps' in definition && definition.steps)
    return {
      ...definition,
      steps: definition.steps.map((names) => [...new Set([...names, ...names.map(after)])]),
    };
  if (definition.is !== 'formula') return definition;
  try {
    const pieces = piecesOf(definition.formula);
    for (const compared of comparedTexts(parseFormula(definition.formula)))
      if (compared.column === column) pieces[compared.piece].content = after(compared.text);
    return { ...definition, formula: joined(pieces) };
  } catch (problem) {
    // Only a damaged project holds a formula that cannot be read.
    if (problem instanceof Problem) return definition;
    throw problem;
  }
}
