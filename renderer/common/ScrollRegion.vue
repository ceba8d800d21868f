<script setup lang="ts">
/** Lets a table that is too large for its place be scrolled, from the keyboard too. */
defineProps<{ label: string }>();
</script>

<template>
  <div class="region" role="region" tabindex="0" :aria-label="label"><slot /></div>
</template>

<style scoped>
.region {
  position: relative;
  overflow: auto;
}
</style>
