<script setup lang="ts">
import { computed } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import { count, plural } from '@shared/words/format';
import { useAct } from '../engine/use-act';
import { useGrid } from './grid-store';

/** Under the grid, where what comes and goes with the selection cannot push the rows about. */
const { total } = defineProps<{ open: OpenProject; total: number; outdated: boolean }>();
const grid = useGrid();
const act = useAct();

/** The rows of the selected cells, or all that a search or filter found. */
const rows = computed(() => {
  if (grid.range) return { from: grid.range.top, to: grid.range.bottom };
  return grid.narrowed && total > 0 ? { from: 0, to: total - 1 } : null;
});

function leaveOut(out: boolean): void {
  if (!rows.value) return;
  void act('data.leaveOut', { view: grid.heldView, ...rows.value, out });
}
</script>

<template>
  <div class="status row">
    <span class="muted" role="status">
      <template v-if="grid.narrowed">{{ count(total) }} of {{ plural(open.rowCount, 'row') }}</template>
      <template v-else
        >{{ plural(open.rowCount, 'row') }}, {{ plural(open.columns.length, 'column') }}</template
      >
    </span>
    <button v-if="outdated" class="link" title="Rows stay in place while you edit them" @click="grid.reapply">
      {{ grid.narrowed ? 'Filter again' : 'Sort again' }}
    </button>
    <span v-if="rows" class="row end">
      <button
        v-if="grid.view.only !== 'left-out'"
        class="button"
        :disabled="grid.behind"
        @click="leaveOut(true)"
      >
        Leave out {{ plural(rows.to - rows.from + 1, 'row') }}
      </button>
      <button
        v-if="open.leftOut && grid.view.only !== 'used'"
        class="button"
        :disabled="grid.behind"
        @click="leaveOut(false)"
      >
        Bring back
      </button>
    </span>
  </div>
</template>

<style scoped>
.status {
  flex: none;
  gap: var(--space-2);
  height: 40px;
  padding-inline: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
