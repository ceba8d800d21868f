<script setup lang="ts">
import { computed } from 'vue';
import { MOST_CARD_COLUMNS } from '@shared/messages/label';
import type { OpenProject } from '@shared/messages/project';
import PopoverPanel from '../../common/PopoverPanel.vue';
import { useAct } from '../../engine/use-act';

const { open, shown } = defineProps<{ open: OpenProject; shown: string[] }>();
const act = useAct();
const ticked = computed({ get: () => shown, set: (columns) => act('label.showColumns', { columns }) });
const isFixed = (name: string) => shown.length === (shown.includes(name) ? 1 : MOST_CARD_COLUMNS);
</script>

<template>
  <PopoverPanel label="Columns on the card" align="end" :width="280">
    <div class="columns stack">
      <label
        v-for="{ name } in open.columns.filter(({ name }) => name !== open.target?.name)"
        :key="name"
        class="row"
      >
        <input v-model="ticked" type="checkbox" :value="name" :disabled="isFixed(name)" />
        <span class="clip" :title="name">{{ name }}</span>
      </label>
    </div>
    <p class="muted small">The columns that the model learns from are chosen on Compare.</p>
  </PopoverPanel>
</template>

<style scoped>
.columns {
  max-height: 320px;
  margin: calc(-1 * var(--space-half));
  padding: var(--space-half);
  overflow: auto;
}
</style>
