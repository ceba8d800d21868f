<script setup lang="ts">
import { computed, ref } from 'vue';
import { reusedIdsAnswer } from '@shared/incoming/choices';
import { addedSentence, changedCellsWords, labelsLeftSentence, skippedWords } from '@shared/incoming/words';
import type { Offer } from '@shared/messages/incoming';
import type { OpenProject } from '@shared/messages/project';
import { count, listed, plural, quoted } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { usePredicting } from '../predict/predicting';
import { useNotices } from '../stores/notices';
import CountTile from './CountTile.vue';
import { useIncoming } from './incoming-store';
import IncomingFrame from './IncomingFrame.vue';
import ReusedIds from './ReusedIds.vue';
import { useChoices } from './use-choices';

const { offer } = defineProps<{ open: OpenProject; offer: Offer }>();
const incoming = useIncoming();
const predicting = usePredicting();
const notices = useNotices();
const act = useAct();
const choosing = useChoices('rows');
const isAdding = ref(false);
const {
  answer: preview,
  problem,
  pending,
} = useAnswer(
  'incoming.previewRows',
  () => (choosing.layout && !choosing.isAsking ? { choices: choosing.choices } : null),
  // The dialog's own edit would otherwise start a second search of the rows.
  { dependsOn: () => null },
);
const rows = computed(() => preview.value?.rows);
const spare = computed(() => choosing.layout?.spare ?? []);
const labelsLeft = computed(() => rows.value && labelsLeftSentence(rows.value));
const isUndecided = computed(() => Boolean(rows.value?.reused) && !reusedIdsAnswer(choosing.choices));
const action = computed(() => {
  const { added = 0, changed = 0 } = rows.value ?? {};
  const updated = choosing.choices.update ? changed : 0;
  if (isUndecided.value || added + updated === 0) return null;
  if (added === 0) return `Update ${plural(updated, 'row')}`;
  return `Add ${plural(added, 'row')}${updated > 0 ? ` and update ${count(updated)}` : ''}`;
});
const toggle = (present: 'skip' | 'add') =>
  choosing.choose({ present: choosing.choices.present === present ? undefined : present });

async function add(): Promise<void> {
  isAdding.value = true;
  const result = await act('incoming.addRows', { choices: choosing.choices });
  if (!result) return void (isAdding.value = false);
  predicting.of = 'sheet';
  notices.done(addedSentence(result.rows, choosing.choices));
  if (labelsLeftSentence(result.rows)) incoming.show('labels', offer);
  else await incoming.close();
}
</script>

<template>
  <IncomingFrame
    :title="`Add rows from ${quoted(offer.name)}`"
    :target="open.target?.name"
    :choosing="choosing"
    :preview="preview"
    :problem="(choosing.problem ?? problem)?.message"
  >
    <template v-if="preview && rows">
      <div class="row" role="group" aria-label="Rows">
        <CountTile title="To add" :amount="rows.added" />
        <CountTile v-if="open.target" title="With a label" :amount="rows.labelled" />
        <CountTile title="Skipped" :amount="rows.skipped" />
        <CountTile title="Rows afterwards" :amount="open.rowCount + rows.added" />
      </div>
      <ReusedIds v-if="rows.reused > 0" :preview="preview" :choosing="choosing" />
      <div class="stack">
        <p v-if="rows.added > 0">
          The new rows go under the others. Your labels, settings and model stay as they are.
        </p>
        <p v-else-if="!isUndecided">The project has every row of this file already.</p>
        <label v-if="rows.changed > 0" class="field">
          <input
            type="checkbox"
            :checked="choosing.choices.update"
            @change="choosing.choose({ update: !choosing.choices.update })"
          />
          Take the cells that have changed: {{ changedCellsWords(preview.changedCells) }}
        </label>
        <label v-if="rows.present + rows.repeated > 0" class="field">
          <input type="checkbox" :checked="choosing.choices.present === 'add'" @change="toggle('add')" />
          Also add the {{ skippedWords(rows.present, rows.repeated) }}
        </label>
        <label v-if="rows.alike > 0" class="field">
          <input type="checkbox" :checked="choosing.choices.present === 'skip'" @change="toggle('skip')" />
          Skip {{ plural(rows.alike, 'row') }} equal to yours. Equal rows are common in this sheet, so they
          otherwise count as new.
        </label>
        <label v-if="spare.length > 0 && rows.added > 0" class="field">
          <input
            type="checkbox"
            :checked="choosing.choices.keepColumns"
            @change="choosing.choose({ keepColumns: !choosing.choices.keepColumns })"
          />
          Also add {{ spare.length === 1 ? 'the column' : 'the columns' }} {{ listed(spare.map(quoted), 3) }},
          blank in your earlier rows
        </label>
      </div>
      <CalloutNote v-if="labelsLeft">
        {{ labelsLeft }}
        <template v-if="rows.added > 0">They are offered once the rows are added.</template>
        <template v-if="rows.added === 0" #actions>
          <button class="button" @click="incoming.show('labels', offer)">Bring in its labels</button>
        </template>
      </CalloutNote>
    </template>
    <template #action>
      <button class="button primary" :disabled="pending || isAdding || !action" @click="add">
        {{ action ?? 'Add rows' }}
      </button>
    </template>
  </IncomingFrame>
</template>
