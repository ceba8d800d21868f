<script setup lang="ts">
/** Nothing shows where there is no choice. */
defineProps<{ categories: string[] }>();
const category = defineModel<string | undefined>({ required: true });
</script>

<template>
  <label v-if="categories.length > 1" class="field">
    Category
    <select v-model="category" aria-label="Category to show">
      <option v-for="name in categories" :key="name" :value="name">{{ name }}</option>
    </select>
  </label>
</template>
