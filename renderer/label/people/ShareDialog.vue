<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { MOST_SHARED_ROWS, usualShare } from '@shared/people/shares';
import { listed, plural, quoted } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import ModalDialog from '../../common/ModalDialog.vue';
import NumberField from '../../compare/setup/NumberField.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { usePeople } from './people-store';

/** `columns` are those of the cards. */
defineProps<{ columns: string[] }>();
const people = usePeople();
const act = useAct();
const form = useId();
const names = ref('');
const rows = ref(usualShare.rows);
const overlap = ref(usualShare.overlap);
const sharing = computed(() => ({
  people: names.value.split(/[\n,;]/),
  rows: rows.value,
  overlap: overlap.value,
}));
const { answer: shares, problem } = useAnswer('people.previewShares', () =>
  names.value.trim() === '' ? null : sharing.value,
);
const dealt = computed(() =>
  listed(shares.value?.map(({ person, rows, back }) => `${person} gets ${plural(rows - back, 'row')}`) ?? []),
);

const hasChecks = computed(() =>
  shares.value?.some((share) => share.rows - share.back > rows.value + overlap.value),
);

async function shareOut(): Promise<void> {
  if ((await act('people.shareOut', sharing.value)) === undefined) return;
  people.isSharing = false;
  people.show('shares');
}
</script>

<template>
  <ModalDialog title="Share out" :width="500" @close="people.isSharing = false">
    <p class="muted">
      Each colleague gets an Excel workbook with a drop-down of your categories. They need no Pigeonhole, and
      see no labels or suggestions.
    </p>
    <form :id="form" class="stack loose" @submit.prevent="shareOut">
      <label class="stack">
        <span>Colleagues’ names, one on each line</span>
        <textarea v-model="names" rows="3" autofocus />
      </label>
      <label class="field">
        <NumberField v-model="rows" label="Rows for each" :min="0" :max="MOST_SHARED_ROWS" />
        unlabelled rows for each of them
      </label>
      <label class="field">
        <NumberField v-model="overlap" label="Overlap" :min="0" :max="MOST_SHARED_ROWS" />
        random rows for everyone, to see how well you agree
      </label>
    </form>
    <CalloutNote v-if="problem" tone="warning">{{ problem.message }}</CalloutNote>
    <p v-else-if="shares" role="status">
      {{ dealt }}.
      <template v-if="hasChecks">The extra ones check labels that were given many at a time.</template>
      They will see {{ listed(columns.map(quoted), 4) }}, as on your cards, and any IDs.
    </p>
    <template #actions>
      <button class="button" @click="people.isSharing = false">Cancel</button>
      <button class="button primary" :form="form" :disabled="!shares">Share out</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
label.stack {
  gap: var(--space-half);
}

textarea {
  padding-block: var(--space-half);
  resize: vertical;
}
</style>
