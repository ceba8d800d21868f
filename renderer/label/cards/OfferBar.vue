<script setup lang="ts">
import type { Card } from '@shared/labelling/queues/cards';
import CategoryName from '../../common/CategoryName.vue';
import type { Offer } from './offers';

/** The row's present label beside what the model, or another file, would give it. `reason` stands in for offers. */
defineProps<{ card: Card; offers: Offer[]; reason: string }>();
const emit = defineEmits<{ choose: [category: string] }>();
</script>

<template>
  <div class="offers row" role="group" aria-label="Suggestions" @mousedown.prevent>
    <template v-if="card.label !== null">
      <span class="muted word">Keep</span>
      <button class="button" :aria-label="`Keep ${card.label}`" @click="emit('choose', card.label)">
        <CategoryName :name="card.label" /> <kbd>Space</kbd>
      </button>
    </template>
    <span v-if="offers.length > 0" class="muted word">{{ card.label === null ? 'Suggested' : 'or change to' }}</span>
    <button
      v-for="({ key, category, note }, at) in offers"
      :key="key"
      class="button"
      :class="{ first: at === 0 }"
      @click="emit('choose', category)"
    >
      <CategoryName :name="category" /> <span class="muted small note clip">{{ note }}</span> <kbd>{{ key }}</kbd>
    </button>
    <span v-if="offers.length === 0 && card.label === null" class="muted clip" :title="reason">{{ reason }}</span>
  </div>
</template>

<style scoped>
.offers {
  flex: none;
  height: 48px;
  padding-inline: var(--space-2);
  border-top: 1px solid var(--line);
  background: var(--sunken);
}

.word,
kbd {
  flex: none;
}

.note {
  flex: none;
  max-width: 120px;
}

.button {
  flex: 0 1 auto;
  padding-inline: var(--space-1) var(--space-half);
}

.first {
  flex-shrink: 0.2;
  border-color: var(--accent);
}
</style>
