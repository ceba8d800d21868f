<script setup lang="ts">
import { computed, ref } from 'vue';
import type { LabelsPreview } from '@shared/incoming/previews';
import { type Verdict, verdicts, verdictWords } from '@shared/incoming/words';
import { count } from '@shared/words/format';
import CategoryName from '../common/CategoryName.vue';
import CountTile from './CountTile.vue';
import ExampleRows from './ExampleRows.vue';

/** How the file's labels stand to ours. A count shows its first rows when clicked, and at once unless `blind`. */
const { preview, blind } = defineProps<{ preview: LabelsPreview; blind: boolean }>();
const clicked = ref<Verdict | null>(null);
const tiles = computed(() =>
  verdicts.filter(
    (verdict) => (verdict !== 'unclear' && verdict !== 'settled') || preview.labels[verdict] > 0,
  ),
);
const shown = computed(() =>
  (blind && !clicked.value ? [] : [clicked.value ?? 'conflicting', ...verdicts]).find(
    (verdict) => preview.labels[verdict] > 0,
  ),
);
</script>

<template>
  <div class="row" role="group" aria-label="Labels">
    <button
      v-for="verdict in tiles"
      :key="verdict"
      class="choice"
      :aria-pressed="verdict === shown"
      :disabled="preview.labels[verdict] === 0"
      @click="clicked = verdict"
    >
      <CountTile
        :title="verdictWords[verdict].title"
        :amount="preview.labels[verdict]"
        :warns="verdict === 'conflicting' || verdict === 'unclear'"
      />
    </button>
  </div>
  <p v-if="verdicts.every((verdict) => preview.labels[verdict] === 0)">The file has no labels to bring in.</p>
  <p v-else-if="!shown" class="muted">
    The labels are not listed, since you have yet to label the overlap yourself.
  </p>
  <div v-else class="stack">
    <p>
      {{ verdictWords[shown].about }}
      <slot v-if="shown === 'unmatched'" name="unmatched" />
    </p>
    <ExampleRows :label="`${verdictWords[shown].title} labels`">
      <thead>
        <tr>
          <th class="number place">Row</th>
          <th>In the file</th>
          <th class="label">Here</th>
          <th class="label">The file’s</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ row, cells, ours, theirs } in preview.examples[shown]" :key="row">
          <td class="number muted">{{ row }}</td>
          <td class="clip" :title="cells">{{ cells }}</td>
          <td><CategoryName v-if="ours !== null" :name="ours" /><span v-else class="muted">–</span></td>
          <td><CategoryName :name="theirs" /></td>
        </tr>
        <tr v-if="preview.labels[shown] > preview.examples[shown].length">
          <td />
          <td class="muted" colspan="3">
            and {{ count(preview.labels[shown] - preview.examples[shown].length) }} more
          </td>
        </tr>
      </tbody>
    </ExampleRows>
  </div>
</template>

<style scoped>
.choice {
  display: flex;
  flex: 1;
  border-radius: var(--radius-large);
}

.choice:hover:enabled {
  background: var(--hover);
}

.choice[aria-pressed='true']:enabled {
  background: var(--accent-soft);
  --line: var(--accent);
}

.place {
  width: 68px;
}

.label {
  width: 120px;
}
</style>
