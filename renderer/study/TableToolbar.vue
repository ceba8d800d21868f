<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { computed } from 'vue';
import { type Convention, defaultChoices, type TableChoices } from '@shared/project/schemas/table-choices';
import { sectionsOf } from '@shared/study/print/sections';
import type { StatisticalTable } from '@shared/study/result';
import PopoverPanel from '../common/PopoverPanel.vue';
import SegmentedChoice from '../common/SegmentedChoice.vue';
import { useAct } from '../engine/use-act';
import { useCopySections } from './use-copy-sections';

/** `stale`: another table is on its way. */
const { table, choices } = defineProps<{ table: StatisticalTable; choices: TableChoices; stale: boolean }>();
const act = useAct();
const copy = useCopySections();
const factors = computed(() => table.columns.filter((column) => column.kind === 'category'));
const choose = (changes: Partial<TableChoices>) => act('study.choose', { ...choices, ...changes });
const valueOf = ({ target }: Event) => (target as HTMLSelectElement).value;

const conventions: { value: Convention; label: string }[] = [
  { value: 'commonest', label: 'Commonest' },
  { value: 'last', label: 'Last (SPSS)' },
  { value: 'first', label: 'First (R)' },
];
/** None is lit once something is chosen by hand, so that one click always sets everything. */
const convention = computed<Convention | ''>({
  get: () => (choices.reference === null && choices.baselines.length === 0 ? choices.convention : ''),
  set: (value) => value && choose({ ...defaultChoices, convention: value }),
});

/** What was chosen shows at once, also while its table is being computed. */
const shown = (wanted: string | null | undefined, among: string[], used: string) =>
  among.find((name) => name === wanted) ?? used;

function setBaseline(column: string, level: string): void {
  void choose({ baselines: [...new Map(choices.baselines).set(column, level)] });
}
</script>

<template>
  <div class="row wrap">
    <label class="field">
      Against
      <select
        aria-label="Reference category"
        :value="shown(choices.reference, table.classes, table.reference)"
        @change="choose({ reference: valueOf($event) })"
      >
        <option v-for="name in table.classes" :key="name" :value="name">{{ name }}</option>
      </select>
    </label>
    <PopoverPanel v-if="factors.length > 0" label="Baselines" :width="360">
      <p class="muted">Each column’s other values are set against this one.</p>
      <div class="baselines form">
        <label v-for="{ name, levels, baseline } in factors" :key="name">
          <span class="clip" :title="name">{{ name }}</span>
          <select
            :aria-label="name"
            :value="shown(new Map(choices.baselines).get(name), levels, baseline)"
            @change="setBaseline(name, valueOf($event))"
          >
            <option v-for="level in levels" :key="level" :value="level">{{ level }}</option>
          </select>
        </label>
      </div>
    </PopoverPanel>
    <SegmentedChoice
      v-model="convention"
      label="Set the reference and every baseline"
      :choices="conventions"
    />
    <button class="button primary end" :disabled="stale" @click="copy(sectionsOf(table), table.notes)">
      <Copy aria-hidden="true" /> Copy all tables
    </button>
  </div>
</template>

<style scoped>
.field select {
  max-width: 160px;
}

.baselines {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  max-height: 320px;
  padding: var(--space-half);
  overflow: auto;
}
</style>
