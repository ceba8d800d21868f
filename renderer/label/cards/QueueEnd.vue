<script setup lang="ts">
import { computed } from 'vue';
import type { LabelOverview } from '@shared/messages/label';
import EmptyState from '../../common/EmptyState.vue';
import { useNavigation } from '../../stores/navigation';
import { useProject } from '../../stores/project';
import { usePeople } from '../people/people-store';
import { useLabelQueue } from '../queue-store';
import { queueWords } from '../queue-words';

/** Says why there is no card, and what is worth doing next. */
const { waiting } = defineProps<{
  waiting: LabelOverview['waiting'];
  hasPeople: boolean;
  problem?: string;
}>();
const store = useLabelQueue();
const people = usePeople();
const project = useProject();
const navigation = useNavigation();
const others = computed(() => {
  const { rowCount = 0, leftOut = 0, target } = project.open ?? {};
  const labelled = target?.labelled ?? 0;
  const worth = {
    useful: labelled + leftOut + waiting['set-aside'] < rowCount,
    'set-aside': waiting['set-aside'] > 0,
    mistakes: labelled > 0,
  };
  return (['useful', 'set-aside', 'mistakes'] as const).filter(
    (kind) => worth[kind] && kind !== store.queue.kind,
  );
});
</script>

<template>
  <EmptyState
    :title="problem ? 'No rows to show' : 'Nothing left in this queue'"
    :message="problem ?? queueWords[store.queue.kind].done"
  >
    <button
      v-if="hasPeople && ['conflicts', 'overlap'].includes(store.queue.kind)"
      class="button"
      @click="people.show('agreement')"
    >
      See the agreement
    </button>
    <button v-for="kind in others" :key="kind" class="button" @click="store.open({ kind })">
      {{ queueWords[kind].title }}
    </button>
    <button v-if="!problem" class="button" @click="navigation.go('compare')">Go to Compare</button>
  </EmptyState>
</template>
