// Preloaded into each measured process, to hand its peak memory and CPU time to the benchmark.
const { writeSync } = require("node:fs");

process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
