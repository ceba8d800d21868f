<script setup lang="ts">
import type { Preview } from '@shared/messages/project';
import TaskProgress from '../common/TaskProgress.vue';

defineProps<{ preview: Preview }>();
</script>

<template>
  <main class="screen loading">
    <h1 class="unseen">Reading {{ preview.name }}</h1>
    <div class="toolbar"><TaskProgress class="progress" lane="read" /></div>
    <div class="first-rows">
      <table class="table" aria-label="The first rows">
        <thead>
          <tr>
            <th class="number place">Row</th>
            <th v-for="column in preview.columns" :key="column" class="clip name">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ number, cells } in preview.rows" :key="number">
            <th class="number muted" scope="row">{{ number }}</th>
            <td v-for="(text, index) in cells" :key="index" class="clip">{{ text }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </main>
</template>

<style scoped>
.loading {
  height: 100%;
}

.progress {
  flex: 1;
}

.first-rows {
  overflow: hidden;
}

table {
  table-layout: fixed;
}

.place {
  width: 56px;
}

.name {
  width: 128px;
}
</style>
