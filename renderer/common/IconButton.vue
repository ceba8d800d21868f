<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ label: string; icon: Component }>();
</script>

<template>
  <button type="button" class="button quiet icon" :aria-label="label.trim()" :title="label">
    <component :is="icon" aria-hidden="true" />
  </button>
</template>
