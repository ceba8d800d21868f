<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Rows } from '@shared/prediction/rows';
import { plural } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useLabelQueue } from '../queue-store';
import ThemeExamples from './ThemeExamples.vue';

/** Groups of rows that fit no category. They come late, so they take one line until asked for. The slot says what to do. */
const { of } = defineProps<{ of: Rows; canAdopt?: boolean }>();
const act = useAct();
const { answer: themes, problem, pending } = useAnswer('themes.new', () => ({ of }));
const isOpen = ref(false);
const standing = computed(() => {
  if (problem.value)
    return problem.value.code === 'cancelled'
      ? 'The search for new categories was stopped.'
      : problem.value.message;
  return themes.value
    ? 'No group of rows stands apart from the labelled ones.'
    : 'Looking for rows that fit no category…';
});
const store = useLabelQueue();

async function adopt(name: string): Promise<void> {
  const id = await act('themes.adopt', { name });
  if (id !== undefined) store.showThemes(id);
}
</script>

<template>
  <section v-if="themes?.length" class="stack" aria-label="Possible new categories" :aria-busy="pending">
    <CalloutNote>
      <strong>{{ plural(themes.length, 'possible new category', 'possible new categories') }}</strong>
      <template #actions>
        <button class="button" :aria-expanded="isOpen" @click="isOpen = !isOpen">
          {{ isOpen ? 'Hide' : 'Show' }}
        </button>
      </template>
    </CalloutNote>
    <p v-if="isOpen" class="muted">
      These rows are like one another, and unlike the rows that have labels. <slot />
    </p>
    <ul v-if="isOpen" class="plain-list groups">
      <li v-for="theme in themes" :key="theme.name" class="card stack" :aria-label="theme.name">
        <div class="row">
          <h3 class="clip" :title="theme.name">{{ theme.name }}</h3>
          <span class="muted small end size">{{ plural(theme.size, 'row') }}</span>
          <button v-if="canAdopt" class="button" :disabled="pending" @click="adopt(theme.name)">
            Make a category
          </button>
        </div>
        <ThemeExamples :theme="theme" />
      </li>
    </ul>
  </section>
  <CalloutNote v-else-if="canAdopt" class="standing">{{ standing }}</CalloutNote>
</template>

<style scoped>
.callout.standing {
  min-height: 40px;
  background: var(--sunken);
  color: var(--text-muted);
}

.groups {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr));
  gap: var(--space-1);
  align-items: start;
}

.card {
  padding: var(--space-1) 12px;
}

.size {
  flex: none;
}
</style>
