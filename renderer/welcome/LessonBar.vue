<script setup lang="ts">
import { ArrowRight, X } from '@lucide/vue';
import IconButton from '../common/IconButton.vue';
import { useProjectFiles } from '../shell/use-project-files';
import { useLesson } from './lesson-store';

const walk = useLesson();
const files = useProjectFiles();
</script>

<template>
  <section v-if="walk.lesson" class="bar row" aria-label="Guide to the example">
    <span class="badge">{{ walk.place + 1 }} of {{ walk.stops.length }}</span>
    <p v-if="walk.here >= 0" aria-live="polite">{{ walk.stops[walk.here].words }}</p>
    <p v-else>Look around as you like.</p>
    <button v-if="walk.here < 0" class="button" @click="walk.goTo(walk.place)">Back to the guide</button>
    <button v-else-if="walk.here < walk.stops.length - 1" class="button" @click="walk.goTo(walk.here + 1)">
      Go on <ArrowRight aria-hidden="true" />
    </button>
    <button v-else class="button" @click="files.close">Other examples</button>
    <IconButton label="Hide the guide" :icon="X" @click="walk.lesson = null" />
  </section>
</template>

<style scoped>
.bar {
  flex: none;
  min-height: 48px;
  padding: var(--space-half) var(--space-1) var(--space-half) var(--space-2);
  border-bottom: 1px solid var(--line);
  background: var(--accent-soft);
}

.badge {
  background: var(--surface);
}

p {
  flex: 1;
}

/* Zoomed in, the guide must leave room for what it speaks of. */
@media (height < 420px) {
  .bar {
    min-height: 0;
    font-size: var(--text-small);
    line-height: 1.2;
  }

  .badge {
    display: none;
  }
}
</style>
