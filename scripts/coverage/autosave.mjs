import { SAVE_INTERVAL_MS, saveCounts } from './counts.mjs';

process.on('exit', saveCounts);
// Tests kill services, and a killed process or thread has no exit event.
setInterval(saveCounts, SAVE_INTERVAL_MS).unref();
