<script setup lang="ts">
/** Says what a panel needs before it can work. The button that leads there goes in the default slot. */
defineProps<{ title: string; message: string }>();
</script>

<template>
  <div class="empty stack">
    <h2 class="lead">{{ title }}</h2>
    <p class="muted">{{ message }}</p>
    <div v-if="$slots.default" class="actions row wrap"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 480px;
  margin: auto;
  padding: var(--space-4) var(--space-2);
  text-align: center;
}

.actions {
  justify-content: center;
  margin-top: var(--space-1);
}
</style>
