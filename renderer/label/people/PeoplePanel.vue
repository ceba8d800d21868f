<script setup lang="ts">
import { computed } from 'vue';
import type { LabelOverview } from '@shared/messages/label';
import type { OpenProject } from '@shared/messages/project';
import { count } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import TabSet from '../../common/TabSet.vue';
import { useLabelQueue } from '../queue-store';
import AgreementTab from './AgreementTab.vue';
import DisagreementsTab from './DisagreementsTab.vue';
import { type PeopleTab, usePeople } from './people-store';
import SharesTab from './SharesTab.vue';

const { waiting } = defineProps<{ open: OpenProject; waiting: LabelOverview['waiting'] }>();
const people = usePeople();
const queue = useLabelQueue();
const tabs = computed((): { id: PeopleTab; title: string }[] => [
  { id: 'agreement', title: 'Agreement' },
  { id: 'disagreements', title: `Disagreements${waiting.conflicts ? ` (${count(waiting.conflicts)})` : ''}` },
  { id: 'shares', title: 'Shares' },
]);
</script>

<template>
  <TabSet v-model="people.tab" label="People" :tabs="tabs">
    <CalloutNote v-if="waiting.overlap > 0">
      To be compared with the others, label the rows that everyone gets before you look at their labels. You
      have {{ count(waiting.overlap) }} left.
      <template #actions>
        <button class="button" @click="queue.open({ kind: 'overlap' })">Label the overlap</button>
      </template>
    </CalloutNote>
    <AgreementTab v-if="people.tab === 'agreement'" />
    <DisagreementsTab v-else-if="people.tab === 'disagreements'" />
    <SharesTab v-else :open="open" />
  </TabSet>
</template>
