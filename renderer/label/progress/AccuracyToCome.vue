<script setup lang="ts">
import type { AwaitedCheck } from '@shared/messages/label';
import { plural } from '@shared/words/format';
import { useLabelQueue } from '../queue-store';
import RandomCheckButton from '../RandomCheckButton.vue';

defineProps<{ check: AwaitedCheck }>();
const store = useLabelQueue();
</script>

<template>
  <section class="stack" aria-label="Accuracy">
    <h2>Accuracy</h2>
    <p>It shows after {{ plural(check.toGo, 'more random row') }}.</p>
    <p class="muted small">
      Only rows picked at random can tell how often the suggestions are right.
      {{ store.queue.kind === 'useful' ? 'They are mixed in with your cards.' : '' }}
      <RandomCheckButton v-if="store.queue.kind !== 'random'" class="link" />
    </p>
  </section>
</template>
