import { withRenamedColumns } from '../../formula/forms';
import type { ColumnRule } from '../../table/rule';
import { type Change, setEntries, setValue } from '../change';
import { searchParts } from '../parts';
import type { Project } from '../project';
import { renamedInRules } from '../schemas/category-rules';
import { renamedInPlan } from '../schemas/study-plan';

/** Entries that move each fact to its column's new name. */
function moved<Fact>(facts: ReadonlyMap<string, Fact>, nameAfter: (name: string) => string) {
  const entries = new Map<string, Fact | null>([...facts.keys()].map((name) => [name, null]));
  for (const [name, fact] of facts) entries.set(nameAfter(name), fact);
  return [...entries];
}

/** Every choice that names a column follows it to its new name. */
export function followNames(project: Project, nameAfter: (name: string) => string): Change[] {
  const { target, fitSettings, tableChoices, studyPlan } = project;
  const { ticked, weight, group, test } = fitSettings;
  const setups = [...project.labelSetups].map(
    ([name, setup]) => [name, { ...setup, cardColumns: setup.cardColumns?.map(nameAfter) ?? null }] as const,
  );
  const rules = [...project.columnRules].map(([name, rule]): [string, ColumnRule] => {
    const { computed } = rule;
    if (!computed) return [name, rule];
    return [
      name,
      { ...rule, computed: { ...computed, definition: withRenamedColumns(computed.definition, nameAfter) } },
    ];
  });
  const searches = searchParts.map((part) => {
    const renamed = [...project[part]].map(
      ([name, rules]) => [name, renamedInRules(rules, nameAfter)] as const,
    );
    return setEntries(part, moved(new Map(renamed), nameAfter));
  });
  return [
    setValue('target', target && nameAfter(target)),
    setEntries('columnRules', moved(new Map(rules), nameAfter)),
    setEntries('columnAnswers', moved(project.columnAnswers, nameAfter)),
    ...searches,
    setEntries('labelSetups', moved(new Map(setups), nameAfter)),
    setValue('fitSettings', {
      ...fitSettings,
      ticked: ticked && { target: nameAfter(ticked.target), columns: ticked.columns.map(nameAfter) },
      weight: weight && nameAfter(weight),
      group: group && nameAfter(group),
      test: 'column' in test ? { ...test, column: nameAfter(test.column) } : test,
    }),
    setValue('studyPlan', studyPlan && renamedInPlan(studyPlan, nameAfter)),
    setValue('tableChoices', {
      ...tableChoices,
      baselines: tableChoices.baselines.map(([column, value]) => [nameAfter(column), value]),
    }),
  ];
}
