<script setup lang="ts">
import { computed, ref } from 'vue';
import type { LabelOverview } from '@shared/messages/label';
import { count } from '@shared/words/format';
import PopoverPanel from '../../common/PopoverPanel.vue';
import { useProject } from '../../stores/project';
import CategorySelect from '../categories/CategorySelect.vue';
import { useLabelQueue } from '../queue-store';
import { queueTitle, queueWords } from '../queue-words';

const { waiting } = defineProps<{ waiting: LabelOverview['waiting'] }>();
const store = useLabelQueue();
const project = useProject();
const sought = ref<string | null>(null);
const counts = computed(() => new Map(Object.entries(waiting)));
const kinds = computed(() => [
  ...(['overlap', 'conflicts', 'sent'] as const).filter((kind) => waiting[kind] > 0),
  ...(['useful', 'random', 'mistakes', 'set-aside', 'sheet'] as const),
]);
</script>

<template>
  <PopoverPanel :label="queueTitle(store.queue)" :width="400">
    <div class="queues">
      <button
        v-for="kind in kinds"
        :key="kind"
        class="entry queue"
        :aria-current="kind === store.queue.kind"
        @click="store.open({ kind })"
      >
        <span class="row">
          <strong>{{ queueWords[kind].title }}</strong>
          <span v-if="counts.get(kind)" class="badge">{{ count(counts.get(kind) ?? 0) }}</span>
        </span>
        <span class="muted small">{{ queueWords[kind].about }}</span>
      </button>
      <form
        v-if="project.categories.length > 0"
        class="queue"
        @submit.prevent="sought !== null && store.open({ kind: 'more', category: sought })"
      >
        <strong>{{ queueWords.more.title }}</strong>
        <span class="row">
          <CategorySelect v-model="sought" aria-label="Category to find more of" prompt="Choose a category" />
          <button class="button" :disabled="sought === null">Find more</button>
        </span>
      </form>
    </div>
  </PopoverPanel>
</template>

<style scoped>
.queues {
  display: grid;
  margin: calc(-1 * var(--space-1));
}

.queue {
  display: grid;
}

form.queue {
  gap: var(--space-half);
  padding: 6px var(--space-1);
}

.queue[aria-current='true'] strong {
  color: var(--accent);
}
</style>
