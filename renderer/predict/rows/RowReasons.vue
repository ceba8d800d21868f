<script setup lang="ts">
import type { RowReasons } from '@shared/messages/predict';
import type { Rows } from '@shared/prediction/rows';
import type { PredictedRow } from '@shared/prediction/views/predicted-rows';
import { quoted } from '@shared/words/format';
import { useExplain } from '../../explain/explain-store';
import { useNotices } from '../../stores/notices';

/** The line below a row. `sharedNote` is the number of its note above the list, or 0. */
const { of, row } = defineProps<{ of: Rows; row: PredictedRow; reasons?: RowReasons; sharedNote: number }>();
const explain = useExplain();
const notices = useNotices();
const open = () => notices.attempt(() => explain.openRow(of, row.row));
</script>

<template>
  <p class="line small">
    <button class="link" :aria-label="`Open row ${row.number} in What if`" @click="open">What if</button>
    <span v-if="reasons" class="reasons">
      <span class="muted">Why {{ quoted(reasons.category) }}:</span> {{ reasons.reasons.join(' · ') }}
    </span>
    <span v-if="row.note" class="note" :title="row.note">{{
      sharedNote > 0 ? `Note ${sharedNote}` : row.note
    }}</span>
  </p>
</template>

<style scoped>
/* As wide as the window allows, however wide the table is, and in view while it scrolls sideways. */
.line {
  position: sticky;
  left: var(--space-1);
  width: min(100%, 100vw - 330px);
  min-height: 1.5em;
  overflow-wrap: anywhere;
  contain: inline-size;
}

.line > * + * {
  margin-inline-start: var(--space-1);
}

.note {
  color: var(--warning);
}
</style>
