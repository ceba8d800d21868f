<script setup lang="ts">
import { computed, ref } from 'vue';
import { rowsSentence } from '@shared/compare/fit-words';
import type { Setup } from '@shared/compare/setup';
import type { OpenProject } from '@shared/messages/project';
import { plural, quoted } from '@shared/words/format';
import EmptyState from '../../common/EmptyState.vue';
import BandsDialog from '../../data/BandsDialog.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useNavigation } from '../../stores/navigation';
import ColumnPicker from './ColumnPicker.vue';
import WeightAnswers from './WeightAnswers.vue';

const { open, setup } = defineProps<{ open: OpenProject; setup: Setup }>();
const act = useAct();
const navigation = useNavigation();
const cutting = ref(false);

const isUnsuited = computed(() => setup.obstacle?.code === 'too-many-categories');
const { answer: likelyTargets } = useAnswer('compare.likelyTargets', () =>
  !open.target || isUnsuited.value ? {} : null,
);
const needsLabels = computed(() => ['no-labels', 'one-category'].includes(setup.obstacle?.code ?? ''));
</script>

<template>
  <EmptyState
    v-if="!open.target || isUnsuited"
    title="Which column holds the categories?"
    :message="
      (isUnsuited && setup.obstacle?.message) ||
      'Pigeonhole learns to predict it from the other columns. Pick it here, or from the full list above.'
    "
  >
    <button
      v-for="name in likelyTargets"
      :key="name"
      class="button choice"
      @click="act('project.setTarget', { column: name })"
    >
      <span class="clip">{{ name }}</span>
    </button>
    <p v-if="likelyTargets" class="none-yet">
      <button :class="likelyTargets.length > 0 ? 'link' : 'button primary'" @click="navigation.go('label')">
        None yet: label some rows
      </button>
    </p>
  </EmptyState>
  <EmptyState
    v-else-if="setup.obstacle?.code === 'numeric-target'"
    title="Cut it into bands first"
    :message="setup.obstacle.message"
  >
    <button class="button primary" @click="cutting = true">Cut into bands…</button>
    <button
      class="button"
      @click="act('data.changeRule', { column: open.target.name, rule: { kind: 'category' } })"
    >
      The numbers are codes
    </button>
    <BandsDialog v-if="cutting" :column="open.target.name" @close="cutting = false" />
  </EmptyState>
  <EmptyState
    v-else-if="setup.obstacle?.code === 'unclear-weights'"
    title="What do the weights mean?"
    :message="setup.obstacle.message"
  >
    <WeightAnswers />
  </EmptyState>
  <EmptyState v-else-if="setup.obstacle" title="Nothing can be fitted yet" :message="setup.obstacle.message">
    <button v-if="needsLabels" class="button primary" @click="navigation.go('label')">Label rows</button>
    <button v-else class="button" @click="navigation.go('data')">Go to Data</button>
  </EmptyState>
  <div v-else-if="setup.counts" class="ready stack loose">
    <div>
      <h2 class="lead">
        {{ setup.columns.some(({ ticked }) => ticked) ? 'Press Fit' : 'Tick some columns' }} to learn the
        {{ plural(setup.categories, 'category', 'categories') }} of {{ quoted(open.target.name) }}.
      </h2>
      <p class="muted">{{ rowsSentence(setup.counts) }}</p>
    </div>
    <ColumnPicker class="card" :columns="setup.columns" />
  </div>
</template>

<style scoped>
.choice {
  max-width: 200px;
}

.none-yet {
  flex-basis: 100%;
}

.ready {
  width: min(100%, 560px);
  margin: var(--space-2) auto;
}
</style>
