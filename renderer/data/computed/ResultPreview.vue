<script setup lang="ts">
import { computed } from 'vue';
import type { Preview } from '@shared/project/computed/preview';
import { listed, quoted } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import AlphaLine from './AlphaLine.vue';

const { preview } = defineProps<{ preview: Preview; name: string }>();
const emit = defineEmits<{ reverse: [reversed: string[]] }>();

const against = computed(() => preview.reliability?.against ?? []);

function turnRound(): void {
  const { definition } = preview;
  if (definition.is !== 'scale') return;
  emit(
    'reverse',
    definition.columns.filter((name) => definition.reversed.includes(name) !== against.value.includes(name)),
  );
}
</script>

<template>
  <AlphaLine v-if="preview.reliability" :reliability="preview.reliability" />
  <CalloutNote v-if="against.length > 0" tone="warning">
    {{ listed(against.map(quoted)) }} {{ against.length > 1 ? 'run' : 'runs' }} against the other items.
    <template #actions>
      <button class="button" @click="turnRound">Reverse {{ against.length > 1 ? 'them' : 'it' }}</button>
    </template>
  </CalloutNote>
  <CalloutNote v-for="warning in preview.warnings" :key="warning" tone="warning">{{ warning }}</CalloutNote>
  <table class="table small">
    <thead>
      <tr>
        <th class="row-number">Row</th>
        <th v-for="column in preview.columns" :key="column" :title="column">{{ column }}</th>
        <th class="result" :title="name">{{ name || 'Result' }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ number, cells, result }, place) in preview.rows" :key="place">
        <td class="muted">{{ number }}</td>
        <td v-for="(cell, at) in cells" :key="at" :title="cell">{{ cell }}</td>
        <td class="result" :title="result">{{ result }}</td>
      </tr>
    </tbody>
  </table>
  <p role="status">{{ preview.summary }}</p>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
}

.table :is(th, td) {
  padding-inline: var(--space-half);
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.row-number {
  width: 40px;
}

.result {
  width: 104px;
  font-weight: 600;
}
</style>
