<script setup lang="ts">
import { computed } from 'vue';
import { MOST_FOLDS, type Test } from '@shared/project/schemas/fit-settings';
import type { Setup } from '@shared/compare/setup';
import type { OpenProject } from '@shared/messages/project';
import { quoted } from '@shared/words/format';
import { useAct } from '../../engine/use-act';
import { host } from '../../host';
import { useNotices } from '../../stores/notices';
import ColumnSelect from './ColumnSelect.vue';
import NumberField from './NumberField.vue';

/** Rows of a `.form`: how rows are held out. */
const { open, setup } = defineProps<{ open: OpenProject; setup: Setup }>();
const act = useAct();
const notices = useNotices();
const test = computed({
  get: () => setup.settings.test,
  set: (value) => act('compare.changeSettings', { test: value }),
});
const dates = computed(() => open.columns.filter(({ kind }) => kind === 'date'));

const ways = computed(() => {
  const all: [string, Test, boolean][] = [
    ['Every row in turn (folds)', { kind: 'folds', folds: 5 }, true],
    ['One random split', { kind: 'split', share: 0.3 }, true],
    [
      'The newest rows',
      { kind: 'newest', column: dates.value.at(0)?.name ?? '', share: 0.2 },
      dates.value.length > 0,
    ],
    [`The rows of ${quoted(setup.lastFile ?? '')}`, { kind: 'last-file' }, setup.lastFile !== null],
    ['A separate file', { kind: 'file' }, true],
    ['Nothing: just fit', { kind: 'none' }, true],
  ];
  return all.filter(([, way, possible]) => possible || way.kind === test.value.kind);
});
const kind = computed({
  get: () => test.value.kind,
  set: (chosen) => (test.value = ways.value.find(([, way]) => way.kind === chosen)?.[1] ?? test.value),
});

const changeTest = (changes: object) => (test.value = { ...test.value, ...changes });

async function chooseFile(): Promise<void> {
  const file = await notices.attempt(() => host.chooseFile('sheet'));
  if (file) await act('compare.chooseTestFile', { file });
}
</script>

<template>
  <label>
    <span>Test on</span>
    <select v-model="kind" aria-label="Test on">
      <option v-for="[label, way] in ways" :key="way.kind" :value="way.kind">{{ label }}</option>
    </select>
  </label>
  <label v-if="test.kind === 'folds'">
    <span>Folds</span>
    <NumberField
      label="Folds"
      :model-value="test.folds"
      :min="2"
      :max="MOST_FOLDS"
      @update:model-value="changeTest({ folds: $event })"
    />
  </label>
  <label v-if="test.kind === 'newest'">
    <span>Newest by</span>
    <ColumnSelect
      :model-value="test.column"
      :columns="dates"
      prompt="Choose a date"
      @update:model-value="changeTest({ column: $event })"
    />
  </label>
  <label v-if="'share' in test">
    <span>Hold out</span>
    <span class="row">
      <NumberField
        label="Percent to hold out"
        :model-value="Math.round(100 * test.share)"
        :min="5"
        :max="95"
        @update:model-value="changeTest({ share: $event / 100 })"
      />
      % of the rows
    </span>
  </label>
  <template v-if="test.kind === 'file'">
    <span class="muted">Test file</span>
    <span class="row">
      <span v-if="setup.testFile" class="clip" :title="setup.testFile">{{ setup.testFile }}</span>
      <button class="button" @click="chooseFile">{{ setup.testFile ? 'Change…' : 'Choose a file…' }}</button>
    </span>
  </template>
</template>
