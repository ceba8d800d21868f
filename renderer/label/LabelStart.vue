<script setup lang="ts">
import { ref } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import CalloutNote from '../common/CalloutNote.vue';
import ColumnSelect from '../compare/setup/ColumnSelect.vue';
import { useAct } from '../engine/use-act';
import NewColumnForm from './categories/NewColumnForm.vue';

/** Shown until there is a column to put labels in. `problem` says why the present target will not do. */
defineProps<{ open: OpenProject; problem?: string }>();
const act = useAct();
const column = ref<string | null>(null);
</script>

<template>
  <div class="content">
    <div class="start stack loose">
      <div class="stack">
        <h2 class="lead">Where should the labels go?</h2>
        <p class="muted">Label some rows, one key each. Pigeonhole learns and suggests the rest.</p>
      </div>
      <CalloutNote v-if="problem" tone="warning">{{ problem }}</CalloutNote>
      <NewColumnForm class="card" :open="open" />
      <form class="card row" @submit.prevent="column !== null && act('project.setTarget', { column })">
        <span>Or continue a column</span>
        <ColumnSelect
          v-model="column"
          class="end"
          aria-label="Column to continue"
          :columns="open.columns"
          prompt="Choose a column"
        />
        <button class="button" :disabled="column === null">Continue</button>
      </form>
    </div>
  </div>
</template>

<style scoped>
.start {
  width: min(100%, 500px);
  margin: auto;
}
</style>
