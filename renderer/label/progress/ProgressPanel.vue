<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import { count } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import { useAnswer } from '../../engine/use-answer';
import { useProject } from '../../stores/project';
import AccuracyNow from './AccuracyNow.vue';
import AccuracyToCome from './AccuracyToCome.vue';

/** More than a quick hand gives between two measurements. */
const FEW_LABELS = 50;

const { open } = defineProps<{ open: OpenProject }>();
const project = useProject();
// Measuring takes many fits, so it waits for a pause and leaves the processor to the suggestions.
const settled = refDebounced(
  computed(() => open.revision),
  1200,
  { maxWait: 10_000 },
);
const canMeasure = computed(() => project.categories.filter(({ rows }) => rows > 0).length >= 2);
const { answer, problem, pending } = useAnswer('label.progress', () => (canMeasure.value ? {} : null), {
  dependsOn: () => settled.value,
});
const curve = computed(() => (answer.value && 'points' in answer.value ? answer.value : null));
const awaited = computed(() => (answer.value && 'toGo' in answer.value ? answer.value : null));
const updating = computed(() => pending.value || settled.value !== open.revision);
/** After a file's labels or a bulk step, the last figure says nothing about those that there are now. */
const isOutgrown = computed(() => {
  const [then, now] = [curve.value?.points.at(-1)?.labels ?? 0, open.target?.labelled ?? 0];
  return updating.value && Math.abs(now - then) > Math.max(FEW_LABELS, then / 4);
});
const most = computed(() => Math.max(1, ...project.categories.map(({ rows }) => rows)));
</script>

<template>
  <aside class="stack loose" aria-label="Progress" tabindex="0">
    <AccuracyNow v-if="curve && !isOutgrown" :progress="curve" :updating="updating" />
    <AccuracyToCome v-else-if="awaited" :check="awaited" />
    <section v-else>
      <h2>Accuracy</h2>
      <p class="muted">
        {{
          problem?.message ??
          (pending || isOutgrown
            ? 'Measuring…'
            : 'Once some random rows are labelled, in two categories or more, this shows how often the suggestions are right and whether more labelling pays.')
        }}
      </p>
    </section>
    <section v-if="project.categories.length > 0" class="stack">
      <h2 class="row">
        Labels <span class="muted end">{{ count(open.target?.labelled ?? 0) }}</span>
      </h2>
      <ul class="plain-list stack counts" aria-label="Labels by category">
        <li v-for="{ name, rows } in project.categories" :key="name">
          <div class="row">
            <CategoryName :name="name" /> <span class="end rows">{{ count(rows) }}</span>
          </div>
          <div
            class="bar"
            :style="{ width: `${(100 * rows) / most}%`, background: project.colourOf(name) }"
          />
        </li>
      </ul>
    </section>
  </aside>
</template>

<style scoped>
aside {
  position: relative;
  padding: var(--space-2);
  overflow: auto;
  border-inline-start: 1px solid var(--line);
  outline-offset: -2px;
}

.counts {
  gap: 6px;
}

.rows {
  flex: none;
}

.bar {
  height: 3px;
  border-radius: 2px;
}
</style>
