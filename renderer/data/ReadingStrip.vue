<script setup lang="ts">
import { computed } from 'vue';
import type { HowRead } from '@shared/messages/data';
import { encodingNames } from '@shared/table/encodings';
import { type ReadOptions, separatorNames } from '@shared/table/read-options';
import { programOf } from '@shared/table/sheet';
import { plural, quoted } from '@shared/words/format';
import { useAct } from '../engine/use-act';
import { host } from '../host';
import { useNotices } from '../stores/notices';

const { howRead } = defineProps<{ howRead: HowRead }>();
const act = useAct();
const notices = useNotices();

const NO_HEADER = 'none';

const program = computed(() => programOf(howRead.reading));

const settings = computed(() => {
  const { sheetNames, sheet, headerRow, separator, decimalMark, encoding } = howRead.reading;
  const rows = Array.from({ length: Math.min(1000, (headerRow ?? 0) + 30) }, (_, at) => [
    `${at + 1}`,
    `Row ${at + 1}`,
  ]);
  const all = [
    { field: 'sheet', label: 'Sheet', value: sheet, choices: sheetNames.map((name) => [name, name]) },
    {
      field: 'headerRow',
      label: 'Header',
      value: `${headerRow ?? NO_HEADER}`,
      choices: [[NO_HEADER, 'None'], ...rows],
    },
    { field: 'separator', label: 'Separator', value: separator, choices: Object.entries(separatorNames) },
    {
      field: 'decimalMark',
      label: 'Decimals',
      value: decimalMark,
      choices: [
        ['.', 'Point'],
        [',', 'Comma'],
      ],
    },
    { field: 'encoding', label: 'Encoding', value: encoding, choices: Object.entries(encodingNames) },
  ];
  return all.flatMap(({ value, ...setting }) => {
    const shown = setting.choices.find(([choice]) => choice === value)?.[1];
    return value === null || (program.value && setting.field !== 'encoding')
      ? []
      : { ...setting, value, shown };
  });
});

async function choose(field: string, before: string, event: Event): Promise<void> {
  const select = event.target as HTMLSelectElement;
  const { value } = select;
  // Row numbers mean nothing on another sheet.
  const kept = field === 'sheet' ? {} : howRead.reading.options;
  const chosen = field !== 'headerRow' ? value : value === NO_HEADER ? null : Number(value);
  const options: ReadOptions = { ...kept, [field]: chosen };
  if ((await act('data.reread', { options })) === undefined) select.value = before;
}

async function findSpreadsheet(): Promise<void> {
  const file = await notices.attempt(() => host.chooseFile('sheet'));
  if (file) await act('project.findSpreadsheet', { file });
}
</script>

<template>
  <div class="strip row wrap small" role="group" aria-label="How the file was read">
    <span v-if="program" class="muted">Read as this {{ program }} file describes itself</span>
    <component
      :is="howRead.changeable ? 'label' : 'span'"
      v-for="{ field, label, value, shown, choices } in settings"
      :key="field"
      class="setting"
    >
      <span class="muted">{{ label }}</span>
      <span v-if="howRead.changeable" class="choice">
        <span class="sizer" aria-hidden="true">{{ shown }}</span>
        <select :value="value" @change="choose(field, value, $event)">
          <option v-for="[choice, words] in choices" :key="choice" :value="choice">{{ words }}</option>
        </select>
      </span>
      <span v-else>{{ shown }}</span>
    </component>
    <button
      v-if="!howRead.changeable"
      class="link"
      :title="`This project keeps no copy of ${quoted(howRead.files[0].name)}. Choose that file to read it another way.`"
      @click="findSpreadsheet"
    >
      Choose the file to change this…
    </button>
    <span
      v-if="howRead.files.length > 1"
      class="muted"
      :title="howRead.files.map(({ name, rows }) => `${name}: ${plural(rows, 'row')}`).join('\n')"
    >
      and rows from {{ plural(howRead.files.length - 1, 'later file') }}
    </span>
    <slot />
    <p v-if="howRead.shelved" class="shelved" role="status">
      Your work on {{ plural(howRead.shelved.rows, 'row') }} is kept for when the file is read as before.
      <button class="link" @click="act('data.reread', { options: howRead.shelved.options })">Go back</button>
    </p>
  </div>
</template>

<style scoped>
.strip {
  flex: none;
  gap: 0 12px;
  min-height: 36px;
  padding: var(--space-half) var(--space-2);
  border-bottom: 1px solid var(--line);
}

.shelved {
  width: 100%;
  padding-bottom: var(--space-half);
}

.setting {
  display: inline-flex;
  gap: var(--space-half);
  align-items: center;
}

/* As wide as the chosen option, not the longest. */
.choice {
  position: relative;
}

.sizer {
  display: block;
  max-width: 220px;
  padding-right: 38px;
  overflow: hidden;
  line-height: var(--control-height);
  white-space: nowrap;
  visibility: hidden;
}

select {
  position: absolute;
  width: 100%;
  inset: 0;
  border-color: transparent;
  background-color: var(--page);
}

select:hover {
  border-color: var(--line-strong);
}
</style>
