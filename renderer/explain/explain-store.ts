import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Cell } from '@shared/explanation/what-if-form';
import type { Explained, StartingRow } from '@shared/messages/explain';
import type { Rows } from '@shared/prediction/rows';
import { ask } from '../engine/ask';
import { useNavigation } from '../stores/navigation';

/** What a person has picked on Explain, kept while they visit other screens. */
export const useExplain = defineStore('explain', () => {
  const navigation = useNavigation();
  const tab = ref('matters');
  /** The title of the input whose curve is shown. */
  const curve = ref<string | null>(null);
  /** The row on What if, and the sheet's row that it began as. */
  const cells = shallowRef<Cell[]>([]);
  const start = shallowRef<StartingRow | null>(null);
  let modelKey = '';

  function startFrom({ fields }: Explained, row: StartingRow | null): void {
    start.value = row;
    cells.value = row?.cells ?? fields.map(({ typical }) => typical);
  }

  /** The sheet's row as it is now. A cell that the person has changed here stays changed. */
  function keepUpWith(row: StartingRow): void {
    const before = start.value;
    if (before?.file !== row.file || before.number !== row.number) return;
    cells.value = cells.value.map((cell, at) => (cell === before.cells[at] ? row.cells[at] : cell));
    start.value = row;
  }

  /** Another model may have other columns. */
  function follow(model: Explained): void {
    if (model.key === modelKey) return;
    modelKey = model.key;
    if (tab.value === 'combinations' && !model.hasCombinations) tab.value = 'matters';
    startFrom(model, null);
  }

  /** Shows a row of Predict's list on What if. */
  async function openRow(of: Rows, row: number): Promise<void> {
    const [model, found] = await Promise.all([
      ask('explain.model', {}),
      ask('explain.predictedRow', { of, row }),
    ]);
    if (!model) return;
    follow(model);
    startFrom(model, found);
    tab.value = 'what-if';
    navigation.go('explain');
  }

  return { tab, curve, cells, start, startFrom, keepUpWith, follow, openRow };
});
