<script setup lang="ts">
import { FileText } from '@lucide/vue';
import { ref } from 'vue';
import { unwrap } from '@shared/problem';
import { type ReportOptions, ROWS_IN_REPORT } from '@shared/report/options';
import { quoted } from '@shared/words/format';
import ModalDialog from '../common/ModalDialog.vue';
import { ask } from '../engine/ask';
import { nameAfter, writeFile } from '../engine/write-file';
import { host } from '../host';
import { useNotices } from '../stores/notices';

/** `name` is that of the file whose rows the report's totals count. */
const { of, name } = defineProps<{ of: ReportOptions['of']; name: string; disabled: boolean }>();
const notices = useNotices();
const asking = ref(false);
const withRows = ref(false);
const withTable = ref(false);

async function saveHtml(options: ReportOptions): Promise<void> {
  const file = await writeFile(nameAfter(name, ' report.html'), (file) =>
    ask('report.save', { ...options, file }),
  );
  if (file) notices.done(`Saved ${quoted(file.name)}.`);
}

async function savePdf(options: ReportOptions): Promise<void> {
  const saved = unwrap(await host.savePdf(nameAfter(name, ' report.pdf'), await ask('report.html', options)));
  if (saved) notices.done('The report is ready.');
}

function save(how: (options: ReportOptions) => Promise<void>): void {
  asking.value = false;
  void notices.attempt(() => how({ of, withRows: withRows.value, withTable: withTable.value }));
}

function begin(): void {
  withRows.value = false;
  asking.value = true;
}
</script>

<template>
  <button class="button" :disabled @click="begin"><FileText aria-hidden="true" /> Report…</button>
  <ModalDialog v-if="asking" title="A report for a colleague" @close="asking = false">
    <p>
      One file with the verdict, the matrices, what the model goes by, the totals and a methods paragraph to
      cite. It names your columns and their categories.
    </p>
    <label class="field"><input v-model="withTable" type="checkbox" /> Include Study’s odds ratios</label>
    <label class="field"
      ><input v-model="withRows" type="checkbox" /> Include the first {{ ROWS_IN_REPORT }} rows</label
    >
    <template #actions>
      <button class="button" @click="save(saveHtml)">Save as a web page</button>
      <button class="button primary" autofocus @click="save(savePdf)">Save as PDF</button>
    </template>
  </ModalDialog>
</template>
