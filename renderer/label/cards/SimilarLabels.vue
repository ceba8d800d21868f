<script setup lang="ts">
import { useTimeout } from '@vueuse/core';
import type { Card } from '@shared/labelling/queues/cards';
import CategoryName from '../../common/CategoryName.vue';
import { useAnswer } from '../../engine/use-answer';
import { useLabelQueue } from '../queue-store';

/** Under a card's text: how the rows most like it were labelled. It is made anew for each card. */
const { card } = defineProps<{ card: Card }>();
const store = useLabelQueue();
/** A card that is answered at a glance asks for nothing. */
const isRead = useTimeout(150);
const { answer } = useAnswer('label.similar', () => (isRead.value ? { row: card.row } : null));
</script>

<template>
  <section v-if="answer" class="similar small" aria-label="Similar labelled rows">
    <div class="row">
      <h3 v-if="answer.rows.length > 0" class="muted">Most like these labelled rows</h3>
      <button class="link end" @mousedown.prevent @click="store.searchLike(answer.text)">
        More like this row
      </button>
    </div>
    <ul class="plain-list">
      <li v-for="{ row, number, cells, label } in answer.rows" :key="row">
        <span class="clip muted" dir="auto" :title="`Row ${number}: ${cells[0]}`">{{ cells[0] }}</span>
        <CategoryName :name="label" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.similar {
  flex: none;
  margin-top: auto;
}

h3 {
  font-size: inherit;
  font-weight: 500;
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr) fit-content(40%);
  gap: 0 var(--space-2);
}

li {
  display: contents;
}
</style>
