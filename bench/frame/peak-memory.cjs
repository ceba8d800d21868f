// Loaded before the command, so that its last line of output is its peak memory in kilobytes.
process.on('exit', () => console.log(process.resourceUsage().maxRSS));
