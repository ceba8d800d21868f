/**
 * Loaded into Electron's main process and each of its threads. Before Node 20, as in the runtime that stands in where
 * Electron cannot be downloaded, CompressionStream lacks the format of a zip. Without the class, hucre writes an xlsx
 * uncompressed.
 */
if (parseInt(process.versions.node) < 20) {
  const threads = module.require('node:worker_threads');
  delete globalThis.CompressionStream;
  threads.Worker = class extends threads.Worker {
    constructor(script, options) {
      super(`require(${JSON.stringify(__filename)}); require(${JSON.stringify(script)})`, {
        ...options,
        eval: true,
      });
    }
  };
}

// Otherwise the app would take its own folder for the file to open.
const own = process.argv.indexOf(__filename);
if (own > 0) process.argv.splice(own - 1, 2);
