import { escaped } from '../words/html';

const style = `
@page { margin: 18mm 16mm; }
body { max-width: 800px; margin: 32px auto; padding: 0 16px; color: #1b1e27; background: #fff;
  font: 10pt/1.5 system-ui, 'Segoe UI', sans-serif; font-variant-numeric: tabular-nums;
  print-color-adjust: exact; -webkit-print-color-adjust: exact; }
h1 { margin: 0; font-size: 18pt; line-height: 1.25; }
h2 { margin: 24pt 0 6pt; padding-bottom: 3pt; border-bottom: 1px solid #c4c8d2; font-size: 13pt; break-after: avoid; }
h1, p, td, th { overflow-wrap: break-word; }
p { margin: 5pt 0; }
p:has(> b) { margin-top: 12pt; break-after: avoid; }
table { width: 100%; }
td:first-child { max-width: 200pt; }
table:has(> thead th:nth-child(8)):not(figure *) { font-size: 7.5pt !important; }
tr, figure, table:not(:has(tr:nth-child(13))) { break-inside: avoid; }
.lead { font-size: 12pt; font-weight: 600; break-after: avoid; }
.note { color: #5b6170; font-size: 9pt; }
.warning { padding: 5pt 8pt; border-radius: 4pt; background: #fdf4df; }
.matrices { display: flex; flex-wrap: wrap; gap: 0 20pt; }
figure { flex: 1 1 40%; min-width: 0; margin: 10pt 0; }
figure.numbered, figure.shaded { flex-basis: 100%; }
figcaption { margin-bottom: 4pt; font-weight: 600; }
figure table { border-collapse: collapse; table-layout: fixed; font-size: 8.5pt; }
figure th { overflow: hidden; color: #5b6170; font-weight: 400; text-overflow: ellipsis; white-space: nowrap; }
figure tr > :first-child { width: 28%; padding-right: 5pt; text-align: right; }
figure td { padding: 5pt 0; border: 1px solid #fff; text-align: center; }
.numbered table { font-size: 6.5pt; }
.numbered td { padding: 1pt 0; }
.numbered tr > :first-child { width: 18%; }
.shaded table { font-size: 5.5pt; line-height: 1.1; }
.shaded td { padding: 0; border-width: 0; }
.shaded thead th { overflow: visible; }
.curve { flex-grow: 0; flex-basis: calc(50% - 10pt); }
.combination th { white-space: normal; }
figure p { font-size: 9pt; }
@media print { body { max-width: none; margin: 0; padding: 0; } }
`;

/** A page that needs nothing beside it, and may load or run nothing. */
export const htmlPage = (title: string, blocks: string[]): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${style}</style>
</head>
<body><main>
<h1>${escaped(title)}</h1>
${blocks.join('\n')}
</main></body>
</html>
`;
