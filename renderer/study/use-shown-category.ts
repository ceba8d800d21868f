import { computed } from 'vue';
import { equationName } from '@shared/study/print/lines';
import type { Section } from '@shared/study/print/section';
import type { Coefficient, StatisticalTable } from '@shared/study/result';
import { useStudy } from './study-store';

/** With more lines or equations than this, one category is shown at a time. */
const [MOST_LINES, MOST_EQUATIONS] = [42, 4];

export function useShownCategory(table: () => StatisticalTable) {
  const view = useStudy();
  /** Empty where all are shown at once. */
  const categories = computed(() => {
    const { coefficients } = table();
    const names = [...new Set(coefficients.flatMap((line) => line.class ?? []))];
    return names.length > MOST_EQUATIONS || (names.length > 1 && coefficients.length > MOST_LINES)
      ? names
      : [];
  });
  const category = computed({
    get: () => categories.value.find((name) => name === view.category) ?? categories.value.at(0),
    set: (name) => (view.category = name ?? null),
  });
  const isShown = (line: Coefficient) => category.value === undefined || line.class === category.value;

  /** Of a table whose rows are grouped by equation. */
  function shownOf(section: Section): Section {
    if (category.value === undefined || section.nameCount < 2) return section;
    const name = equationName(table(), category.value);
    return { ...section, rows: section.rows.filter(([group]) => group === name) };
  }
  return { categories, category, isShown, shownOf };
}
