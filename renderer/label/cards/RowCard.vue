<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '@shared/labelling/queues/cards';
import type { OpenProject } from '@shared/messages/project';
import { plural } from '@shared/words/format';
import { useNavigation } from '../../stores/navigation';
import { useLabelQueue } from '../queue-store';
import SimilarLabels from './SimilarLabels.vue';

/** One row, set for reading: its texts large, and its other cells as a list of facts. */
const { card, open } = defineProps<{ card: Card; open: OpenProject }>();
const navigation = useNavigation();
const store = useLabelQueue();
const markWords = { skipped: 'Skipped', unsure: 'Unsure', kept: 'Kept' };
const textColumns = computed(
  () => new Set(open.columns.filter(({ kind }) => kind === 'text').map(({ name }) => name)),
);
const fields = computed(() =>
  card.columns.map((name, at) => ({
    name,
    text: card.cells[at],
    isProse: textColumns.value.has(name) || card.columns.length === 1,
  })),
);
</script>

<template>
  <article class="stack" aria-label="Card">
    <header class="row small">
      <button class="link" title="Show this row in the sheet" @click="navigation.showRow(card.row)">
        Row {{ card.number }}
      </button>
      <span v-if="card.file" class="muted clip">of {{ card.file }}</span>
      <span v-if="card.origin === 'random'" class="badge">Random check</span>
      <span v-if="card.mark" class="badge">{{ markWords[card.mark] }}</span>
      <label v-if="card.identical > 0 && card.origin !== 'corrected'" class="field end">
        <input v-model="store.withIdentical" type="checkbox" />
        Label {{ plural(card.identical, 'identical row') }} too <kbd aria-hidden="true">=</kbd>
      </label>
    </header>
    <div
      :key="card.row"
      class="body"
      tabindex="0"
      role="region"
      aria-label="The row’s cells"
      aria-live="polite"
    >
      <dl>
        <div
          v-for="{ name, text, isProse } in fields"
          :key="name"
          :class="{ prose: isProse, wide: text.length > 16 || name.length > 18 }"
        >
          <dt class="muted small">{{ name }}</dt>
          <dd v-if="text.trim()" dir="auto">{{ text }}</dd>
          <dd v-else class="muted">(blank)</dd>
        </div>
      </dl>
      <SimilarLabels v-if="card.origin !== 'random' && textColumns.size > 0" :card="card" />
    </div>
  </article>
</template>

<style scoped>
article {
  flex: 1;
  min-height: 0;
  padding: 12px var(--space-2);
}

header {
  min-height: 20px;
}

.body {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-1);
  overflow: auto;
}

dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(116px, 1fr));
  gap: var(--space-1) var(--space-2);
}

dt,
dd {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.wide {
  grid-column: span 2;
}

.prose {
  grid-column: 1 / -1;
}

.prose dd {
  max-width: 70ch;
  font-size: var(--text-lead);
  line-height: 1.45;
}
</style>
