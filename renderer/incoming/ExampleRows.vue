<script setup lang="ts">
/** A table of a few rows that scrolls under its header. */
defineProps<{ label: string }>();
</script>

<template>
  <div class="rows" tabindex="0" role="region" :aria-label="label">
    <table class="table">
      <slot />
    </table>
  </div>
</template>

<style scoped>
.rows {
  height: 164px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

table {
  table-layout: fixed;
}

:slotted(th) {
  position: sticky;
  top: 0;
  background: var(--surface);
}
</style>
