<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { MEANING_LANE } from '@shared/messages/meaning';
import { useAct } from '../engine/use-act';
import { useProject } from '../stores/project';
import IconButton from './IconButton.vue';
import ProgressBar from './ProgressBar.vue';

/** Progress and Cancel for whatever runs in a lane of jobs. Quick work is over before this fades in. */
const { lane } = defineProps<{ lane: string; compact?: boolean }>();
const project = useProject();
const act = useAct();
const task = computed(() => project.taskIn(lane));
const cancel = () => act('tasks.cancel', { lane });
</script>

<template>
  <div v-if="task" class="task" :class="{ small: compact }">
    <div class="row">
      <span class="clip" :title="task.title">{{ task.title }}</span>
      <IconButton v-if="compact" class="end" :label="`Stop: ${task.title}`" :icon="X" @click="cancel" />
      <template v-else>
        <span class="muted clip">{{ task.detail }}</span>
        <button class="button end" @click="cancel">Cancel</button>
      </template>
    </div>
    <ProgressBar :label="task.title" :fraction="task.fraction" />
    <span v-if="compact && lane === MEANING_LANE" class="muted clip">{{ task.detail }}</span>
  </div>
</template>

<style scoped>
.task {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-half);
  animation: appear 0.1s 0.25s backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
