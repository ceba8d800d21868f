/**
 * Mends hucre's streaming xlsx reader and writer as it is bundled or tested, so that no install script has to have run.
 * A patch that no longer applies stops the build. shared/reading/workbook/xlsx-workbook.ts uses the options added here.
 */

/** file: [the library's code, ours][] */
const patches = {
  'zip/stream-writer.mjs': [
    // Node 18 has compression streams, but not of this format. The parts are then stored as they are.
    ['typeof CompressionStream !== "undefined"', 'Boolean(new CompressionStream("deflate-raw"))'],
  ],
  'xlsx/shared-strings.mjs': [
    // Rich text may start with a plain part.
    ['const textParts = [];', 'const textParts = [decodeOoxmlEscapes(simpleText ?? "")];'],
  ],
  'xml/parser.mjs': [
    // Nearly every cell has this shape. One match in place of five events halves the time that a sheet takes.
    [
      'function processSaxBuffer(buf, handlers, final) {\n\tlet i = 0;\n\tconst len = buf.length;\n\twhile (i < len) {',
      String.raw`const plainCell = /<c r="([A-Z]+)\d+"(?: s="(\d+)")?(?: t="([nsb])")?(?:\/>|><v>([^<&]*)<\/v><\/c>)/y;
      $&
      plainCell.lastIndex = i;
      const cell = handlers.onPlainCell && plainCell.exec(buf);
      if (cell) {
        i = plainCell.lastIndex;
        handlers.onPlainCell(cell[1], cell[2], cell[3], cell[4]);
        continue;
      }`,
    ],
  ],
  'xlsx/stream-reader.mjs': [
    [
      'parseSaxStream(cancellable, {',
      `$&
      onPlainCell(letters, style = -1, type = "n", text = "") {
        const { col } = parseCellRef(letters);
        const value = resolveStreamCellValue(type, Number(style), text, "", [], sharedStrings, styles, dateSystem);
        s.currentRowCells.push({ col, value });
        s.implicitCol = col + 1;
      },`,
    ],
    // The same for text inside a cell, whose phonetic hints are no part of it.
    [
      'return inlineRichTextParts.join("");',
      'return decodeOoxmlEscapes(inlineText) + inlineRichTextParts.join("");',
    ],
    ['case "is":\n\t\t\tif (s.inCell)', 'case "rPh":\ns.inInlineStr = false;\nbreak;\n$&'],
    // A formula without a cached value is empty, not FALSE or the first shared string.
    ['switch (type) {', 'if (valueText === "" && type !== "inlineStr") return null;\n$&'],
    // Formatted but empty cells, which may run to the last column, cost nothing.
    ['const maxCol = cells.reduce((m, c) => c.col > m', '$& && c.value !== null'],
    ['maxCol >= 0 ? Array.from({ length: maxCol + 1 }, () => null) : []', 'new Array(maxCol + 1).fill(null)'],
    ['values[cell.col] = cell.value;', 'if (cell.value !== null) $&'],
    // `onSheets` is given the worksheets and the date system, in place of any rows.
    ['sheetId,\n', 'state: sheetChild.attrs["state"],\n$&'],
    [
      'parseWorkbookXml(workbookXml, options);',
      `$&
      const worksheets = workbookRels.filter((rel) => matchesRelType(rel.type, REL_WORKSHEET)).map((rel) => rel.id);
      if (options.onSheets) return options.onSheets(sheetInfos.filter(({ rId }) => worksheets.includes(rId)), dateSystem);`,
    ],
    // `onMerge` is given each merged range.
    ['const s = createRowSaxState();', '$&\ns.onMerge = filters.onMerge;'],
    [
      'case "sheetData":\n\t\t\ts.inSheetData = true;',
      'case "mergeCell":\ns.onMerge(attrs["ref"] ?? "");\nbreak;\n$&',
    ],
    ['(wsStream, sharedStrings, parsedStyles, dateSystem, {', '$&\nonMerge: options.onMerge,'],
    // `numberReader` turns a number format into a reader. A Date cannot hold a duration or a code's leading zeros.
    [
      'parsedStyles = parseStyles(stylesXml);',
      `const { cellXfs, numFmts } = parseStyles(stylesXml);
      parsedStyles = cellXfs.map(({ numFmtId }) => options.numberReader(numFmts.get(numFmtId) ?? numFmtId));`,
    ],
    ['styles && styleIndex >= 0 && isDateStyle(styles, styleIndex)', 'styles?.[Math.max(styleIndex, 0)]'],
    ['serialToDate(num, dateSystem === "1904")', 'styles[Math.max(styleIndex, 0)](num)'],
  ],
  'zip/reader.mjs': [
    // Framed as gzip, the sheet has its checksum checked, and unpacks on a Node that lacks "deflate-raw".
    [
      'controller.enqueue(compressedData);\n\t\t\t\t\tcontroller.close();\n\t\t\t\t} });\n\t\t\t\treturn inputStream.pipeThrough(new DecompressionStream("deflate-raw"))',
      `controller.enqueue(Uint8Array.of(31, 139, 8, 0, 0, 0, 0, 0, 0, 255));
      controller.enqueue(compressedData.slice());
      controller.enqueue(new Uint8Array(Uint32Array.of(entry.crc32, entry.uncompressedSize).buffer));
      controller.close();
      } });
      return inputStream.pipeThrough(new DecompressionStream("gzip"))`,
    ],
  ],
};

export const patchHucre = () => ({
  name: 'patch-hucre',
  enforce: 'pre',
  transform(source, id) {
    const file = /\/hucre\/dist\/([^?]+)/.exec(id.replaceAll('\\', '/'))?.[1];
    if (!(file in patches)) return null;
    const code = patches[file].reduce((text, [theirs, ours]) => {
      if (text.split(theirs).length !== 2)
        this.error(`hucre's ${file} no longer has this just once: ${theirs}`);
      return text.replace(theirs, ours);
    }, source);
    return { code, map: null };
  },
});
