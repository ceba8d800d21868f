<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <div class="words">
    <h2 class="lead">{{ title }}</h2>
    <p><slot /></p>
  </div>
</template>

<style scoped>
.words {
  display: grid;
  gap: var(--space-half);
  max-width: 860px;
}
</style>
