import { defineStore } from 'pinia';
import { ref } from 'vue';
import { type ExportFormat, plainCsv } from '@shared/export/format';
import { fixed } from '@shared/words/format';

type Choice = 'commas' | 'semicolons' | 'workbook';

export const formatChoices: Record<Choice, { label: string; hint: string; format: ExportFormat }> = {
  commas: { label: 'CSV', hint: 'Commas between cells, and numbers such as 0.5', format: plainCsv },
  semicolons: {
    label: 'CSV with semicolons',
    hint: 'For an Excel that writes numbers as 0,5',
    format: { type: 'csv', separator: ';', decimalMark: ',' },
  },
  workbook: {
    label: 'Excel workbook',
    hint: 'An .xlsx file, which opens alike everywhere',
    format: { type: 'xlsx' },
  },
};

/** The format last chosen. At first it is the CSV that this computer's Excel opens with a double click. */
export const useExportChoice = defineStore('export-choice', () => ({
  chosen: ref<Choice>(fixed(0.5, 1).includes(',') ? 'semicolons' : 'commas'),
}));
