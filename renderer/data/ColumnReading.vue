<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ColumnProfile } from '@shared/grid/column-profile';
import { listed, quoted } from '@shared/words/format';
import { useAct } from '../engine/use-act';

type Field = 'decimalMark' | 'dateOrder' | 'markersAreBlank' | 'keepSpellings';
type Choice = [value: string | boolean, label: string];

const { profile } = defineProps<{ profile: ColumnProfile }>();
const act = useAct();

const settings: { kind: string; field: Field; label: string; guess: string; choices: Choice[] }[] = [
  {
    kind: 'number',
    field: 'decimalMark',
    label: 'Decimals',
    guess: 'As detected',
    choices: [
      ['.', 'Point: 1,234.5'],
      [',', 'Comma: 1.234,5'],
    ],
  },
  {
    kind: 'date',
    field: 'dateOrder',
    label: 'Order',
    guess: 'As detected',
    choices: [
      ['day-first', 'Day first'],
      ['month-first', 'Month first'],
    ],
  },
  {
    kind: 'category',
    field: 'markersAreBlank',
    label: 'NA, - and ?',
    guess: 'As detected',
    choices: [
      [true, 'Count as blank'],
      [false, 'Are values'],
    ],
  },
  {
    kind: 'category',
    field: 'keepSpellings',
    label: 'Yes, yes, YES',
    guess: 'Are one value',
    choices: [[true, 'Are different values']],
  },
];
/** Labels have one spelling, and their codes no decimal mark. */
const isSettled = computed(() => profile.declared?.valueLabels !== undefined);
const shown = computed(() => settings.filter(({ kind }) => kind === profile.kind && !isSettled.value));

function choose(field: Field, choices: Choice[], event: Event): void {
  const choice = choices[(event.target as HTMLSelectElement).selectedIndex - 1];
  void act('data.changeRule', {
    column: profile.name,
    rule: choice ? { [field]: choice[0] } : {},
    reset: [field],
  });
}

/** Of the codes that were just typed, those that no cell holds. */
const unused = ref<string[]>([]);

async function setBlankCodes(event: Event): Promise<void> {
  const typed = (event.target as HTMLInputElement).value;
  unused.value = (await act('data.setBlankCodes', { column: profile.name, typed })) ?? [];
}
</script>

<template>
  <div class="form">
    <label v-for="{ field, label, guess, choices } in shown" :key="field">
      <span>{{ label }}</span>
      <select :value="String(profile.rule[field] ?? '')" @change="choose(field, choices, $event)">
        <option value="">{{ guess }}</option>
        <option v-for="[value, words] in choices" :key="words" :value="String(value)">{{ words }}</option>
      </select>
    </label>
    <label>
      <span>Also blank</span>
      <input
        placeholder="Such as 999; unknown"
        :value="profile.rule.blankCodes?.join('; ')"
        @change="setBlankCodes"
      />
    </label>
  </div>
  <p v-if="unused.length > 0" class="unused small" role="status">
    No cell says {{ listed(unused.map(quoted), 3, 'or') }}.
  </p>
</template>

<style scoped>
select {
  max-width: none;
}

.unused {
  color: var(--warning);
}
</style>
