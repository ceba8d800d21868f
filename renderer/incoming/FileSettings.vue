<script setup lang="ts">
import { computed } from 'vue';
import type { FileLayout } from '@shared/messages/incoming';
import { quoted } from '@shared/words/format';
import { useAct } from '../engine/use-act';
import { useIncoming } from './incoming-store';
import type { Choosing } from './use-choices';

/** How the file is set beside the project. `foundBy` is the ID column that the preview went by. */
const { layout, choosing, target, foundBy } = defineProps<{
  layout: FileLayout;
  choosing: Choosing;
  target: string | undefined;
  foundBy: string | null | undefined;
}>();
const incoming = useIncoming();
const act = useAct();

const sheet = computed({
  get: () => layout.sheet ?? '',
  set: async (sheet) => incoming.show(choosing.purpose, await act('incoming.chooseSheet', { sheet })),
});
const id = computed({
  get: () => (choosing.choices.id === undefined ? (foundBy ?? null) : choosing.choices.id),
  set: (id) => choosing.choose({ id }),
});
const labelColumn = computed({
  get: () => layout.labelColumn,
  set: (name) => target !== undefined && choosing.answerColumns([[target, name]]),
});
const labelColumns = computed(() => [
  ...(layout.labelColumn === null ? [] : [layout.labelColumn]),
  ...layout.spare,
]);
const dateOrder = computed({
  get: () => choosing.choices.dateOrder ?? layout.unclearDate?.order,
  set: (dateOrder) => choosing.choose({ dateOrder }),
});
</script>

<template>
  <div class="settings form">
    <slot />
    <label v-if="layout.sheetNames.length > 1">
      <span>Sheet</span>
      <select v-model="sheet">
        <option v-for="name in layout.sheetNames" :key="name">{{ name }}</option>
      </select>
    </label>
    <label v-if="layout.shared.length > 0">
      <span>Find rows by</span>
      <select v-model="id">
        <option :value="null">All their cells</option>
        <option v-for="name in layout.shared" :key="name" :value="name">{{ name }}</option>
      </select>
    </label>
    <label v-if="target !== undefined && labelColumns.length > 0">
      <span>Labels are in</span>
      <select v-model="labelColumn">
        <option :value="null">{{ layout.finalCategory ?? 'No column' }}</option>
        <option v-for="name in labelColumns" :key="name" :value="name">
          {{ layout.finalCategory === null ? name : `${layout.finalCategory} and ${name}` }}
        </option>
      </select>
    </label>
    <label v-if="layout.unclearDate">
      <span>{{ quoted(layout.unclearDate.example) }} has the</span>
      <select v-model="dateOrder">
        <option value="day-first">Day first</option>
        <option value="month-first">Month first</option>
      </select>
    </label>
    <template v-if="layout.questions.length > 0 && layout.samples.length > 0">
      <span class="muted">Renamed columns</span>
      <button class="link" @click="choosing.rematch">Match columns</button>
    </template>
  </div>
</template>

<style scoped>
.settings {
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}

.settings:empty {
  display: none;
}
</style>
