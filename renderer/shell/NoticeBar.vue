<script setup lang="ts">
import { CircleAlert, CircleCheck, X } from '@lucide/vue';
import IconButton from '../common/IconButton.vue';
import { useNotices } from '../stores/notices';

const notices = useNotices();

function takeAction(): void {
  const action = notices.notice?.action;
  notices.show(null);
  action?.run();
}
</script>

<template>
  <section class="place" aria-label="Messages" aria-live="polite">
    <div v-if="notices.notice" class="notice floating row" :class="notices.notice.tone">
      <component :is="notices.notice.tone === 'problem' ? CircleAlert : CircleCheck" class="sign" />
      <p :role="notices.notice.tone === 'problem' ? 'alert' : undefined">{{ notices.notice.message }}</p>
      <button v-if="notices.notice.action" class="button" @click="takeAction">
        {{ notices.notice.action.label }}
      </button>
      <IconButton label="Dismiss" :icon="X" @click="notices.show(null)" />
    </div>
  </section>
</template>

<style scoped>
.place {
  position: fixed;
  z-index: 20;
  display: flex;
  justify-content: center;
  inset: auto var(--space-2) var(--space-2);
  pointer-events: none;
}

.notice {
  max-width: 640px;
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
  pointer-events: auto;
}

.done .sign {
  color: var(--good);
}

.problem {
  border-color: var(--danger);
}

.problem .sign {
  color: var(--danger);
}
</style>
