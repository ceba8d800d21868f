<script setup lang="ts">
import { useLabelQueue } from './queue-store';

const queue = useLabelQueue();
</script>

<template>
  <button @click="queue.open({ kind: 'random' })">Start a random check</button>
</template>
