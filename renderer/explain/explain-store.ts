import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Cell } from '@shared/explanation/what-if-form';
import type { Explained, StartingRow } from '@shared/messages/explain';

/** What a person has picked on Explain, kept while they visit other screens. */
export const useExplain = defineStore('explain', () => {
  const tab = ref('matters');
  const curveColumn = ref<string | null>(null);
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
    if (!model.fields.some(({ name }) => name === curveColumn.value)) curveColumn.value = null;
    startFrom(model, null);
  }

  return { tab, curveColumn, cells, start, startFrom, keepUpWith, follow };
});
