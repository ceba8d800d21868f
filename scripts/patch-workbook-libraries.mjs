/**
 * Mends hucre's streaming xlsx reader and writer as it is bundled or tested, so that no install script has to have run.
 * A patch that no longer applies stops the build. shared/reading/workbook/xlsx-workbook.ts uses the options added here.
 */

/** file: [the library's code, ours][] */
const patches = {
  '@e965/xlsx/xlsx.mjs': [
    // ods: which sheets are hidden.
    [
      'var WB = {Names:[], WBProps:{}};',
      'var WB = {Names:[], WBProps:{}, Sheets:[]}, hiddenStyles = new Set();',
    ],
    [
      "case 'table-properties': break;",
      `case 'table-properties':
      if (parsexmltag(Rn[0], false).display === "false") hiddenStyles.add(/.*style:name="([^"]*)"/s.exec(str.slice(Math.max(0, Rn.index - 400), Rn.index))?.[1]);
      break;`,
    ],
    [
      'SheetNames.push(sheetag.name);',
      '$&\nWB.Sheets.push({ Hidden: +hiddenStyles.has(sheetag["style-name"] ?? null) });',
    ],
    // ods: a value counts also where the cell has no text to show, and a date is one in any format.
    [
      'var str = xlml_normalize(d);\n\t\tvar state/*:Array<any>*/ = [], tmp;\n\t\tvar tag/*:: = {}*/;',
      String.raw`$&
      str = str.replace(/(<table:table-cell [^<>]*value-type="(?!string)[^<>]*)\/>/g, (_, tag) => tag + "></table:table-cell>");`,
    ],
    ["if(!q.z) q.z = 'm/d/yy'; break;", "q.z = 'm/d/yy'; break;"],
    // Nothing may write to the command's output.
    ['else console.error("ODS number format may be incorrect: " + y["condition"]);', ''],
  ],
  'hucre/dist/zip/stream-writer.mjs': [
    // Node 18 has compression streams, but not of this format. The parts are then stored as they are.
    ['typeof CompressionStream !== "undefined"', 'Boolean(new CompressionStream("deflate-raw"))'],
  ],
  'hucre/dist/xlsx/shared-strings.mjs': [
    [
      'const doc = parseXml(xml);\n\tconst strings = [];',
      `const strings = [];
      const doc = parseXml(xml, (item) => item.local === "si" && strings.push({ text: parseSiElement(item).text }));`,
    ],
    // Rich text may start with a plain part.
    ['const textParts = [];', 'const textParts = [decodeOoxmlEscapes(simpleText ?? "")];'],
  ],
  'hucre/dist/xml/parser.mjs': [
    // `onChild` takes each child of the root in turn, so that a million strings never stand as one tree.
    ['export function parseXml(xml) {', 'export function parseXml(xml, onChild) {'],
    [
      'el.text = texts.join("");\n\t\t\t\t}\n\t\t\t}',
      '$&\nif (onChild && stack.length === 2) onChild(stack[1].children.pop());',
    ],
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
  'hucre/dist/xlsx/stream-reader.mjs': [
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
  'hucre/dist/zip/reader.mjs': [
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

export const patchWorkbookLibraries = () => ({
  name: 'patch-workbook-libraries',
  enforce: 'pre',
  transform(source, id) {
    const file = /.*\/node_modules\/([^?]+)/.exec(id.replaceAll('\\', '/'))?.[1];
    if (!(file in patches)) return null;
    const code = patches[file].reduce((text, [theirs, ours]) => {
      if (text.split(theirs).length !== 2) this.error(`${file} no longer has this just once: ${theirs}`);
      return text.replace(theirs, ours);
    }, source);
    return { code, map: null };
  },
});
