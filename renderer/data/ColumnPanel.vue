<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { computed } from 'vue';
import type { ColumnProfile } from '@shared/grid/column-profile';
import { type ColumnKind, columnKinds } from '@shared/table/column';
import SegmentedChoice from '../common/SegmentedChoice.vue';
import SeveralSwitch from '../common/SeveralSwitch.vue';
import { useAct } from '../engine/use-act';
import { useNavigation } from '../stores/navigation';
import ColumnFilter from './ColumnFilter.vue';
import ColumnReading from './ColumnReading.vue';
import ComputedFacts from './computed/ComputedFacts.vue';
import DeclaredCodes from './DeclaredCodes.vue';
import { useGrid } from './grid-store';
import { kindWords, valueWords } from './kinds';

export type ColumnDialog = 'categories' | 'bands' | 'formula';

const { profile } = defineProps<{ profile: ColumnProfile; isTarget: boolean }>();
const emit = defineEmits<{ dialog: [which: ColumnDialog]; done: [] }>();
const grid = useGrid();
const navigation = useNavigation();
const act = useAct();

const kinds = columnKinds.map((value) => ({ value, label: kindWords[value].label }));
const range = computed(() => {
  if (!profile.range) return '';
  const [min, max, mean] = Object.values(profile.range).map((value) =>
    valueWords(profile.kind, value, profile.style),
  );
  return `From ${min} to ${max}${profile.kind === 'number' ? `, on average ${mean}` : ''}.`;
});

const setKind = (kind: ColumnKind) =>
  act('data.changeRule', { column: profile.name, rule: { kind }, reset: ['bands'] });

function sort(descending: boolean): void {
  grid.view.sort = { column: profile.name, descending };
  emit('done');
}

async function predict(): Promise<void> {
  if ((await act('project.setTarget', { column: profile.name })) !== undefined) navigation.go('compare');
}
</script>

<template>
  <ComputedFacts v-if="profile.rule.computed" :column="profile.name" @edit="emit('dialog', 'formula')" />
  <p v-if="profile.declared?.label">{{ profile.declared.label }}</p>
  <div class="stack">
    <SegmentedChoice
      label="Kind of column"
      :choices="kinds"
      :model-value="profile.kind"
      @update:model-value="setKind"
    />
    <p class="muted small">{{ kindWords[profile.kind].meaning }} {{ range }}</p>
    <SeveralSwitch
      v-if="profile.kind === 'category' && !profile.rule.bands?.length && !profile.declared?.valueLabels"
      :column="profile.name"
      :separator="profile.separator"
    />
    <DeclaredCodes
      v-if="profile.declared"
      :declared="profile.declared"
      :rule="profile.rule"
      :column="profile.name"
    />
  </div>
  <div class="row wrap">
    <button class="button" @click="sort(false)"><ArrowUp aria-hidden="true" /> Sort rising</button>
    <button class="button" @click="sort(true)"><ArrowDown aria-hidden="true" /> Sort falling</button>
  </div>
  <div v-if="profile.kind === 'category' || profile.kind === 'number'" class="row wrap">
    <button v-if="profile.kind === 'category'" class="button" @click="emit('dialog', 'categories')">
      Rename, merge, order…
    </button>
    <button
      v-if="profile.kind === 'number' || profile.rule.bands?.length"
      class="button"
      @click="emit('dialog', 'bands')"
    >
      Cut into bands…
    </button>
    <button v-if="!isTarget" class="button" @click="predict">Predict this column</button>
  </div>
  <ColumnFilter :profile="profile" />
  <ColumnReading v-if="!profile.rule.added && !profile.rule.computed" :profile="profile" />
</template>
