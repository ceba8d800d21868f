<script setup lang="ts">
import type { Card } from '@shared/labelling/queues/cards';
import { useProject } from '../../stores/project';
import AnswerNames from '../people/AnswerNames.vue';
import type { Offer } from './offers';

/** The row's present label beside what the model, or another file, would give it. `reason` stands in for offers, and room is kept for `lines` of them. */
defineProps<{ card: Card; offers: Offer[]; reason: string; lines: number }>();
const emit = defineEmits<{ choose: [category: string] }>();
const project = useProject();
</script>

<template>
  <div class="offers" role="group" aria-label="Suggestions" :style="{ '--lines': lines }" @mousedown.prevent>
    <button
      v-if="card.label !== null"
      class="entry row offer"
      :aria-label="`Keep ${card.label}`"
      @click="emit('choose', card.label)"
    >
      <span class="key"><kbd>Space</kbd></span> <span class="muted word">Keep</span>
      <AnswerNames :categories="project.categoriesIn(card.label)" />
    </button>
    <button
      v-for="({ key, category, note, word }, at) in offers"
      :key="key"
      class="entry row offer"
      @click="emit('choose', category)"
    >
      <span class="key"
        ><kbd :class="{ sign: key.length === 1 }">{{ key }}</kbd></span
      >
      <span class="muted word">{{
        word ?? (at > 0 ? 'or' : card.label === null ? 'Suggested' : 'Change to')
      }}</span>
      <AnswerNames :class="{ first: at === 0 }" :categories="project.categoriesIn(category)" />
      <span class="muted small note clip" :title="note">{{ note }}</span>
    </button>
    <p v-if="offers.length === 0 && card.label === null" class="muted reason">{{ reason }}</p>
  </div>
</template>

<style scoped>
.offers {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  min-height: calc(var(--lines) * 26px + 17px);
  padding: var(--space-1);
  border-top: 1px solid var(--line);
  background: var(--sunken);
}

.offer,
.reason {
  min-height: 26px;
  padding: 2px var(--space-1);
}

.key {
  flex: 0 0 48px;
}

/* At the usual size a comma and a full stop look alike. */
.sign {
  font-size: var(--text-lead);
  font-weight: 700;
}

.word {
  flex: 0 0 68px;
}

.first {
  font-weight: 600;
}

.note {
  flex: 1 1 32px;
  min-width: 32px;
}
</style>
