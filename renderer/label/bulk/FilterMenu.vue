<script setup lang="ts">
import { ref } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import PopoverPanel from '../../common/PopoverPanel.vue';
import ColumnSelect from '../../compare/setup/ColumnSelect.vue';
import ColumnFilter from '../../data/ColumnFilter.vue';
import { useGrid } from '../../data/grid-store';
import { useAnswer } from '../../engine/use-answer';

defineProps<{ open: OpenProject }>();
const insideWords = defineModel<boolean>('insideWords', { required: true });
const grid = useGrid();
const column = ref<string | null>(null);
const { answer: profiles } = useAnswer('data.profiles', () =>
  column.value === null ? null : { columns: [column.value] },
);
</script>

<template>
  <PopoverPanel label="Filter">
    <div class="stack">
      <label class="stack words">
        <span>Any of these words</span>
        <input v-model="grid.view.anyOf" placeholder="tesco, aldi, corner shop" />
      </label>
      <label class="stack words">
        <span>None of these words</span>
        <input v-model="grid.view.noneOf" placeholder="petrol" />
      </label>
      <label class="field"><input v-model="insideWords" type="checkbox" /> Inside words too</label>
    </div>
    <ColumnSelect
      v-model="column"
      aria-label="Column to filter by"
      :columns="open.columns"
      prompt="Choose a column"
    />
    <template v-for="profile in profiles" :key="profile.name">
      <ColumnFilter :profile="profile" />
      <p v-if="profile.kind === 'text' || profile.kind === 'id'" class="muted">
        Use the search to find words in this column.
      </p>
    </template>
  </PopoverPanel>
</template>

<style scoped>
.words {
  gap: var(--space-half);
}
</style>
