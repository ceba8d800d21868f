<script setup lang="ts">
import { computed } from 'vue';
import { reusedIdsAnswer } from '@shared/incoming/choices';
import type { RowsPreview } from '@shared/incoming/previews';
import { reusedIdsSentence } from '@shared/incoming/words';
import CalloutNote from '../common/CalloutNote.vue';
import ExampleRows from './ExampleRows.vue';
import type { Choosing } from './use-choices';

/** Asks whether rows that share little but an ID with the project's are other rows. */
const { choosing } = defineProps<{ preview: RowsPreview; choosing: Choosing }>();
const answer = computed({
  get: () => reusedIdsAnswer(choosing.choices),
  set: (reusedIds) => choosing.choose({ reusedIds }),
});
</script>

<template>
  <div class="stack">
    <CalloutNote :tone="answer ? 'info' : 'warning'">
      {{ reusedIdsSentence(preview.rows.reused, preview.id) }}
      <div class="row wrap answers" role="radiogroup" aria-label="Are they different rows?">
        <label class="field">
          <input v-model="answer" type="radio" name="reused-ids" value="add" />
          Different rows: add them
        </label>
        <label class="field">
          <input v-model="answer" type="radio" name="reused-ids" value="skip" />
          The same rows: skip them
        </label>
      </div>
    </CalloutNote>
    <ExampleRows label="Rows under the same ID">
      <thead>
        <tr>
          <th class="clip id">{{ preview.id }}</th>
          <th>In the project</th>
          <th>In the file</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ id, ours, theirs }, at) in preview.reusedIds" :key="at">
          <td class="clip" :title="id">{{ id }}</td>
          <td class="clip" :title="ours">{{ ours }}</td>
          <td class="clip" :title="theirs">{{ theirs }}</td>
        </tr>
      </tbody>
    </ExampleRows>
  </div>
</template>

<style scoped>
.answers {
  column-gap: var(--space-3);
  margin-top: var(--space-half);
}

.id {
  width: 100px;
}
</style>
