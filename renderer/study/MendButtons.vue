<script setup lang="ts">
import { computed } from 'vue';
import type { Check, Mend } from '@shared/study/checks/result';
import { plural, quoted, shortened } from '@shared/words/format';
import { ask } from '../engine/ask';
import { useAct } from '../engine/use-act';
import { useNavigation } from '../stores/navigation';
import { useStudy } from './study-store';

const MOST_BUTTONS = 3;

const { check } = defineProps<{ check: Check }>();
const act = useAct();
const navigation = useNavigation();
const view = useStudy();

async function addCurve(column: string): Promise<void> {
  const { plan } = await ask('study.setup', {});
  await act('study.changePlan', { curves: [...(plan?.curves ?? []), column] });
}

function buttonOf(mend: Mend): { label: string; click(): unknown } {
  switch (mend.action) {
    case 'add-curve':
      return { label: `Let ${quoted(shortened(mend.column, 24))} curve`, click: () => addCurve(mend.column) };
    case 'remove-column':
      return {
        label: `Untick ${quoted(shortened(mend.column, 24))}`,
        click: () => act('study.place', { columns: [mend.column], block: null }),
      };
    case 'leave-out':
      return {
        label: `Leave out ${mend.rows.length > 1 ? `the ${plural(mend.rows.length, 'row')}` : 'the row'}`,
        click: () => act('study.leaveOut', { rows: mend.rows }),
      };
    case 'drop-order':
      return { label: 'Take as unordered', click: () => act('study.changePlan', { ordered: false }) };
    case 'choose-columns':
      return { label: 'Choose columns', click: () => (view.columnsOpen = true) };
    case 'choose-interaction':
      return { label: 'Add an interaction', click: () => (view.termsOpen = true) };
  }
}

const buttons = computed(() => {
  const rows = (check.name === 'influence' ? [...check.found, ...check.strays] : []).flatMap(
    ({ rows: some, column }) =>
      some.map(({ row, index, value }) => ({
        label: `Go to row ${row}`,
        click: () => navigation.showRow(index, value === null ? undefined : column),
      })),
  );
  return [...rows.slice(0, MOST_BUTTONS), ...check.mends.slice(0, MOST_BUTTONS).map(buttonOf)];
});
</script>

<template>
  <button v-for="({ label, click }, at) in buttons" :key="at" class="button" @click="click">
    {{ label }}
  </button>
</template>
