<script setup lang="ts">
import type { Cleaning } from '@shared/export/format';
import { plural } from '@shared/words/format';

/** Whether an export has the cleaning done on Data, and its left-out rows. Undefined is "as typed". */
defineProps<{ optional: boolean; leftOutRows: number }>();
const cleaning = defineModel<Cleaning | undefined>({ required: true });
</script>

<template>
  <div v-if="optional || leftOutRows > 0" class="stack">
    <label v-if="optional" class="field">
      <input
        type="checkbox"
        :checked="Boolean(cleaning)"
        @change="cleaning = cleaning ? undefined : { leftOut: 'omit' }"
      />
      Apply the merges, blanks and bands made on Data
    </label>
    <label v-if="cleaning && leftOutRows > 0" class="field">
      <input
        type="checkbox"
        :checked="cleaning.leftOut === 'mark'"
        @change="cleaning = { leftOut: cleaning.leftOut === 'mark' ? 'omit' : 'mark' }"
      />
      Include {{ plural(leftOutRows, 'left-out row') }}, marked in a column
    </label>
  </div>
</template>
