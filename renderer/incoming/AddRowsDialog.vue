<script setup lang="ts">
import { computed, ref } from 'vue';
import { addedSentence } from '@shared/incoming/words';
import type { Offer } from '@shared/messages/incoming';
import type { OpenProject } from '@shared/messages/project';
import { listed, plural, quoted } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { usePredicting } from '../predict/predicting';
import { useNotices } from '../stores/notices';
import CountTile from './CountTile.vue';
import { useIncoming } from './incoming-store';
import IncomingFrame from './IncomingFrame.vue';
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
const toggle = (present: 'skip' | 'add') =>
  choosing.choose({ present: choosing.choices.present === present ? undefined : present });

async function add(): Promise<void> {
  isAdding.value = true;
  const result = await act('incoming.addRows', { choices: choosing.choices });
  if (!result) return void (isAdding.value = false);
  predicting.of = 'sheet';
  notices.done(addedSentence(result.rows));
  if (result.rows.labelsLeft > 0) incoming.show('labels', offer);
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
    <template v-if="rows">
      <div class="row" role="group" aria-label="Rows">
        <CountTile title="To add" :amount="rows.added" />
        <CountTile v-if="open.target" title="With a label" :amount="rows.labelled" />
        <CountTile title="Already here" :amount="rows.skipped" />
        <CountTile title="Rows afterwards" :amount="open.rowCount + rows.added" />
      </div>
      <div class="stack">
        <p v-if="rows.added === 0">The project has every row of this file already.</p>
        <p v-else>The new rows go under the others. Your labels, settings and model stay as they are.</p>
        <label v-if="rows.present > 0" class="field">
          <input type="checkbox" :checked="choosing.choices.present === 'add'" @change="toggle('add')" />
          Also add the {{ plural(rows.present, 'row') }} that the project has already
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
      <CalloutNote v-if="rows.labelsLeft > 0">
        The file has labels for {{ plural(rows.labelsLeft, 'skipped row') }} that you have not labelled.
        <template v-if="rows.added > 0">They are offered once the rows are added.</template>
        <template v-if="rows.added === 0" #actions>
          <button class="button" @click="incoming.show('labels', offer)">Bring in its labels</button>
        </template>
      </CalloutNote>
    </template>
    <template #action>
      <button class="button primary" :disabled="pending || isAdding || !rows?.added" @click="add">
        Add {{ rows?.added ? plural(rows.added, 'row') : 'rows' }}
      </button>
    </template>
  </IncomingFrame>
</template>
