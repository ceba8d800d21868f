<script setup lang="ts">
import type { Failure } from '@shared/problem';
import CalloutNote from '../common/CalloutNote.vue';
import TaskProgress from '../common/TaskProgress.vue';
import { useNavigation } from '../stores/navigation';

/** A panel's progress, in its own lane and in the one that all wait for, or why it has nothing to show. */
defineProps<{ lane?: string; problem: Failure | null }>();
defineEmits<{ again: [] }>();
const navigation = useNavigation();
</script>

<template>
  <TaskProgress lane="overview" />
  <TaskProgress v-if="lane" :lane />
  <CalloutNote v-if="problem?.code === 'cancelled'">
    Stopped before it was finished.
    <template #actions><button class="button" @click="$emit('again')">Start again</button></template>
  </CalloutNote>
  <CalloutNote v-else-if="problem" tone="warning">
    {{ problem.message }}
    <template v-if="problem.code !== 'no-curve'" #actions>
      <button class="button" @click="navigation.go('compare')">Go to Compare</button>
    </template>
  </CalloutNote>
</template>
