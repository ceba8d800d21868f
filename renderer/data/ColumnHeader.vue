<script setup lang="ts">
import { ArrowDown, ArrowUp, ChevronDown, ListFilter, SquareFunction } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { ColumnProfile } from '@shared/grid/column-profile';
import type { ColumnKind } from '@shared/table/column';
import { count, percent } from '@shared/words/format';
import PopoverPanel from '../common/PopoverPanel.vue';
import { useProject } from '../stores/project';
import BandsDialog from './BandsDialog.vue';
import CategoriesDialog from './CategoriesDialog.vue';
import ColumnPanel, { type ColumnDialog } from './ColumnPanel.vue';
import ComputeDialog from './computed/ComputeDialog.vue';
import { useGrid } from './grid-store';
import { kindWords } from './kinds';

const { column, profile } = defineProps<{
  column: { name: string; kind: ColumnKind; label?: string; isComputed?: true };
  profile?: ColumnProfile;
}>();
const grid = useGrid();
const project = useProject();
const panelOpen = ref(false);
const dialog = ref<ColumnDialog | null>(null);

const isTarget = computed(() => project.open?.target?.name === column.name);
const order = computed(() => {
  const { sort } = grid.view;
  return sort?.column === column.name ? (sort.descending ? 'descending' : 'ascending') : undefined;
});
/** Thousands would not fit beside the kind. */
const blanks = computed(() => {
  const rows = profile?.blanks ?? 0;
  const { rowCount = rows, leftOut = 0 } = project.open ?? {};
  return rows < 1000 ? count(rows) : percent(rows / (rowCount - leftOut));
});
const bars = computed(() => {
  const tallest = Math.max(1, ...(profile?.bars ?? []));
  const coloured = isTarget.value && column.kind === 'category';
  return (profile?.bars ?? []).map((rows, at) => ({
    height: rows === 0 ? '0' : `${Math.max(8, (100 * rows) / tallest)}%`,
    background: coloured ? project.colourOf(project.categories[at]?.name ?? '') : undefined,
  }));
});

function openDialog(which: ColumnDialog): void {
  panelOpen.value = false;
  dialog.value = which;
}
</script>

<template>
  <div class="head" role="columnheader" :aria-sort="order">
    <PopoverPanel v-model:open="panelOpen" :label="column.name" :width="372">
      <template #trigger>
        <button class="face" :title="column.name">
          <span class="row top">
            <SquareFunction v-if="column.isComputed" class="active" aria-label="Computed" />
            <strong class="clip">{{ column.name }}</strong>
            <ListFilter
              v-if="grid.view.filters.some((filter) => filter.column === column.name)"
              class="active"
            />
            <component :is="order === 'ascending' ? ArrowUp : ArrowDown" v-if="order" class="active" />
            <ChevronDown v-else class="muted end" />
          </span>
          <span v-if="column.label" class="clip small label" :title="column.label">{{ column.label }}</span>
          <span class="row top small">
            <span class="muted">{{ profile?.separator ? 'Categories' : kindWords[column.kind].label }}</span>
            <span v-if="profile?.blanks" class="blanks clip end">{{ blanks }} blank</span>
          </span>
          <span v-if="bars.length" class="bars" aria-hidden="true">
            <span v-for="(bar, at) in bars" :key="at" :style="bar" />
          </span>
          <span v-else-if="profile?.distinct" class="bars muted small"
            >{{ count(profile.distinct) }} different</span
          >
        </button>
      </template>
      <ColumnPanel
        v-if="profile"
        :profile="profile"
        :is-target="isTarget"
        @dialog="openDialog"
        @done="panelOpen = false"
      />
    </PopoverPanel>
    <Teleport v-if="dialog" to="body">
      <CategoriesDialog v-if="dialog === 'categories'" :column="column.name" @close="dialog = null" />
      <ComputeDialog
        v-else-if="dialog === 'formula' && profile?.rule.computed"
        :editing="{ name: column.name, definition: profile.rule.computed.definition }"
        @close="dialog = null"
      />
      <BandsDialog v-else-if="dialog === 'bands'" :column="column.name" @close="dialog = null" />
    </Teleport>
  </div>
</template>

<style scoped>
.head {
  position: absolute;
  top: 0;
  height: 100%;
  border-right: 1px solid var(--line);
}

.face {
  display: flex;
  flex-direction: column;
  align-items: stretch;
  width: 100%;
  height: 100%;
  padding: 6px var(--space-1);
  outline-offset: -2px;
  text-align: start;
}

.face:hover,
.face[aria-expanded='true'] {
  background: var(--hover);
}

.top {
  gap: var(--space-half);
}

.label {
  flex: none;
  line-height: 16px;
}

.active {
  color: var(--accent);
}

.blanks {
  color: var(--warning);
}

.bars {
  display: flex;
  gap: 1px;
  align-items: end;
  height: 24px;
  min-height: 0;
  margin-top: auto;
}

.bars span {
  flex: 1;
  max-width: 24px;
  border-radius: 1px 1px 0 0;
  background: var(--line-strong);
}
</style>
