<script setup lang="ts">
import CategoryName from '../../common/CategoryName.vue';

/** What one person says of a row. */
defineProps<{ categories: readonly string[] }>();
</script>

<template>
  <span class="answer">
    <CategoryName v-for="name in categories" :key="name" :name="name" />
    <span v-if="categories.length === 0" class="muted">None</span>
  </span>
</template>

<style scoped>
.answer {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0 var(--space-1);
  min-width: 0;
  max-width: 100%;
}
</style>
