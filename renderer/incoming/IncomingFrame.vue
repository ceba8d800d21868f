<script setup lang="ts">
import type { Preview } from '@shared/incoming/previews';
import { strangersSentence } from '@shared/incoming/words';
import { count, plural } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import ModalDialog from '../common/ModalDialog.vue';
import TaskProgress from '../common/TaskProgress.vue';
import ColumnQuestions from '../predict/ColumnQuestions.vue';
import FileSettings from './FileSettings.vue';
import { useIncoming } from './incoming-store';
import UnknownLabels from './UnknownLabels.vue';
import type { Choosing } from './use-choices';

/** What adding rows and bringing in labels share: first any questions about columns, then a preview and its settings. */
defineProps<{
  title: string;
  target: string | undefined;
  choosing: Choosing;
  preview: Preview | null;
  problem: string | undefined;
}>();
const incoming = useIncoming();
</script>

<template>
  <ModalDialog :title="title" :width="660" @close="incoming.close">
    <template v-if="choosing.layout && choosing.isAsking">
      <div>
        <h3>Which columns are these?</h3>
        <p class="muted">The file has no sure match for them. Your answers are remembered for later files.</p>
      </div>
      <ColumnQuestions
        :matches="choosing.layout.questions"
        :samples="choosing.layout.samples"
        action="Continue"
        @answer="choosing.answerColumns"
      >
        <button type="button" class="button" @click="incoming.close">Cancel</button>
      </ColumnQuestions>
    </template>
    <template v-else>
      <CalloutNote v-if="problem" tone="warning">{{ problem }}</CalloutNote>
      <TaskProgress lane="incoming" />
      <slot />
      <template v-if="preview">
        <UnknownLabels
          v-if="preview.unknownLabels.length > 0"
          :labels="preview.unknownLabels"
          :choosing="choosing"
        />
        <CalloutNote v-if="preview.unchecked > 0">
          The model filled in {{ plural(preview.unchecked, 'row') }} of this export. Its own answers are not
          labels.
          <label class="field">
            <input
              type="checkbox"
              :checked="choosing.choices.checked"
              @change="choosing.choose({ checked: !choosing.choices.checked })"
            />
            A person has checked {{ preview.unchecked === 1 ? 'it' : `all ${count(preview.unchecked)}` }}, so
            count them as labels
          </label>
        </CalloutNote>
        <CalloutNote v-if="preview.strangers > 0" tone="warning">
          {{ strangersSentence(preview) }}
          <button class="link" @click="choosing.choose({ id: preview.id })">They are the same rows</button>
        </CalloutNote>
        <CalloutNote v-for="{ message } in preview.notes" :key="message">{{ message }}</CalloutNote>
      </template>
      <FileSettings
        v-if="choosing.layout"
        :layout="choosing.layout"
        :choosing="choosing"
        :target="target"
        :found-by="preview?.id"
      >
        <slot name="settings" />
      </FileSettings>
    </template>
    <template v-if="!choosing.isAsking" #actions>
      <button class="button" @click="incoming.close">Cancel</button>
      <slot name="action" />
    </template>
  </ModalDialog>
</template>
