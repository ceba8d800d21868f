<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import { FEWEST_TEXTS } from '@shared/themes/request';
import CalloutNote from '../common/CalloutNote.vue';
import ColumnSelect from '../compare/setup/ColumnSelect.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import NewColumnForm from './categories/NewColumnForm.vue';
import TickGroupOffer from './categories/TickGroupOffer.vue';
import ThemesPanel from './themes/ThemesPanel.vue';

/** Shown until there is a column to put labels in. `problem` says why the present target will not do. */
const { open, problem } = defineProps<{ open: OpenProject; problem?: string }>();
const act = useAct();
const { answer: tickGroups } = useAnswer('label.tickGroups', () => ({}));
const column = ref<string | null>(null);
const form = useTemplateRef<InstanceType<typeof NewColumnForm>>('form');
const hasThemes = computed(
  () => !problem && open.rowCount >= FEWEST_TEXTS && open.columns.some(({ kind }) => kind === 'text'),
);
</script>

<template>
  <div class="both" :class="{ split: hasThemes }">
    <div v-if="hasThemes" class="content"><ThemesPanel :open="open" :new-column="form?.column" /></div>
    <div class="content own">
      <div class="start stack loose">
        <div class="stack">
          <h2 class="lead">
            {{ hasThemes ? 'Or name your own categories' : 'Where should the labels go?' }}
          </h2>
          <p class="muted">Label some rows, one key each. Pigeonhole learns and suggests the rest.</p>
        </div>
        <CalloutNote v-if="problem" tone="warning">{{ problem }}</CalloutNote>
        <CalloutNote v-for="group in tickGroups" :key="group.columns[0][0]"
          ><TickGroupOffer :group
        /></CalloutNote>
        <NewColumnForm ref="form" class="card" :open="open" />
        <form class="card row wrap" @submit.prevent="column !== null && act('project.setTarget', { column })">
          <span>Or continue a column</span>
          <ColumnSelect
            v-model="column"
            class="end"
            aria-label="Column to continue"
            :columns="open.columns"
            :prompt="hasThemes ? 'Choose one' : 'Choose a column'"
          />
          <button class="button" :disabled="column === null">Continue</button>
        </form>
      </div>
    </div>
  </div>
</template>

<style scoped>
.both {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.split {
  grid-template-columns: minmax(0, 1fr) clamp(290px, 26%, 360px);
}

.split > .own {
  border-inline-start: 1px solid var(--line);
}

.split .start {
  margin-block: 0;
}

.split form > span {
  flex-basis: 100%;
}

.split select {
  flex: 1 1 0;
}

@media (width < 800px) {
  .split {
    grid-template: auto auto / minmax(0, 1fr);
    overflow: auto;
  }

  .split > .content {
    min-height: auto;
    overflow: visible;
  }
}

.start {
  width: min(100%, 500px);
  margin: auto;
}
</style>
