<script setup lang="ts">
import { computed, ref } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import CalloutNote from '../common/CalloutNote.vue';
import { useAnswer } from '../engine/use-answer';
import { useProjectFiles } from '../shell/use-project-files';
import LeftWorkOffer from './LeftWorkOffer.vue';
import { useLeftWork } from './left-work-store';

/** Above every screen: work that is waiting to be recovered, and a journal that cannot be written. */
const { open } = defineProps<{ open: OpenProject }>();
const files = useProjectFiles();
const leftWork = useLeftWork();
const { answer, refresh } = useAnswer('recovery.list', () => ({}), { dependsOn: () => null });
const putOff = ref(false);

/** Whoever came by way of Welcome has seen the offers, and is reminded only of work on this very file. */
const offer = computed(
  () => answer.value?.find(({ name }) => name === open.name) ?? (leftWork.unseen ? answer.value?.[0] : null),
);

function later(): void {
  putOff.value = true;
  leftWork.unseen = false;
}
</script>

<template>
  <div v-if="open.unprotected || (offer && !putOff)" class="bar stack">
    <CalloutNote v-if="open.unprotected" tone="problem">
      {{ open.unprotected }}
      <template #actions><button class="button" @click="files.save">Save now</button></template>
    </CalloutNote>
    <LeftWorkOffer v-if="offer && !putOff" :work="offer" @settled="refresh">
      <button class="button quiet" @click="later">Later</button>
    </LeftWorkOffer>
  </div>
</template>

<style scoped>
.bar {
  flex: none;
  padding: var(--space-1) var(--space-2);
  border-bottom: 1px solid var(--line);
}
</style>
