<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { computed, ref } from 'vue';
import { broughtSentence } from '@shared/incoming/words';
import type { Offer } from '@shared/messages/incoming';
import type { OpenProject } from '@shared/messages/project';
import { plural, quoted } from '@shared/words/format';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { usePeople } from '../label/people/people-store';
import { useLabelQueue } from '../label/queue-store';
import { useNotices } from '../stores/notices';
import { useIncoming } from './incoming-store';
import IncomingFrame from './IncomingFrame.vue';
import LabelVerdicts from './LabelVerdicts.vue';
import RowsFirst from './RowsFirst.vue';
import { useChoices } from './use-choices';

const { offer } = defineProps<{ open: OpenProject; offer: Offer }>();
const incoming = useIncoming();
const queue = useLabelQueue();
const people = usePeople();
const notices = useNotices();
const act = useAct();
const choosing = useChoices('labels');
const isBringing = ref(false);
const {
  answer: preview,
  problem,
  pending,
} = useAnswer(
  'incoming.previewLabels',
  () => (choosing.layout && !choosing.isAsking ? { choices: choosing.choices } : null),
  // The dialog's own edit would otherwise start a second search of the rows.
  { dependsOn: () => null },
);
const { answer: overview } = useAnswer('label.overview', () => (offer.isShare ? {} : null));
const by = ref('');
// Each preview goes through all the rows, so it waits for a pause in the typing.
watchDebounced(by, (name) => choosing.choose({ by: name }), { debounce: 400 });
const action = computed(() => {
  const stored = preview.value?.stored ?? 0;
  if (offer.isShare && stored > 0) return `Bring in ${plural(stored, 'label')}`;
  const { new: fresh = 0, conflicting = 0 } = preview.value?.labels ?? {};
  if (fresh > 0) return `Bring in ${plural(fresh, 'label')}${conflicting > 0 ? ' and review conflicts' : ''}`;
  if (conflicting > 0) return `Review ${plural(conflicting, 'conflict')}`;
  return stored > 0 ? `Store ${plural(stored, 'label')}` : null;
});

async function bring(): Promise<void> {
  isBringing.value = true;
  const result = await act('incoming.bringLabels', { choices: { ...choosing.choices, by: by.value } });
  if (!result) return void (isBringing.value = false);
  // Settling waits for the others' workbooks, and for the person's own blind labels.
  if (offer.isShare) people.show('agreement');
  else if (result.labels.conflicting > 0) queue.open({ kind: 'conflicts' });
  notices.done(broughtSentence(result));
  await incoming.close();
}
</script>

<template>
  <IncomingFrame
    :title="`Bring in labels from ${quoted(offer.name)}`"
    :target="open.target?.name"
    :choosing="choosing"
    :preview="preview"
    :problem="(choosing.problem ?? problem)?.message"
  >
    <LabelVerdicts
      v-if="preview"
      :preview="preview"
      :blind="offer.isShare && overview?.waiting.overlap !== 0"
    >
      <template #unmatched>
        <button v-if="offer.hasInputs" class="link" @click="incoming.show('rows', offer)">Add rows</button>
        <RowsFirst v-else-if="!offer.isShare" />
      </template>
    </LabelVerdicts>
    <template #settings>
      <label>
        <span>Labelled by</span>
        <input v-model="by" class="person" type="text" :placeholder="preview?.by ?? offer.name" />
      </label>
    </template>
    <template #action>
      <button class="button primary" :disabled="pending || isBringing || !action" @click="bring">
        {{ action ?? 'Bring in labels' }}
      </button>
    </template>
  </IncomingFrame>
</template>

<style scoped>
.person {
  width: 240px;
}
</style>
