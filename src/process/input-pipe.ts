import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, constants, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const POLL_MS = 5;

/**
 * A named pipe as a process's standard input. Unlike an ordinary pipe, it shows when the process first reads from it,
 * which is when its start-up is over.
 */
export interface InputPipe {
  /** The reading end, for the process. */
  fd: number;
  writer: Socket;
  /** Writes the first request. `onUnread` is called every few milliseconds until the process starts to read it. */
  writeFirst(line: string, onUnread: () => void): void;
  /** Must be called before anything else is written. */
  stopWatching(): void;
  close(): void;
}

/** Undefined where none can be made, and on macOS, where a reader that polls would never learn of the input's end. */
export function openInputPipe(): InputPipe | undefined {
  const path = join(tmpdir(), `scoregate-${randomUUID()}`);
  if (process.platform !== 'linux' || spawnSync('mkfifo', ['-m', '600', path]).status !== 0) return undefined;
  // In this order, no call waits for the other end to open.
  const probe = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writerFd = openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
  const fd = openSync(path, constants.O_RDONLY);
  unlinkSync(path);
  const writer = new Socket({ fd: writerFd, readable: false });
  let poll: NodeJS.Timeout | undefined;

  /** Node cannot ask how full a pipe is, so this takes the bytes out and puts them back. */
  function countUnread(buffer: Buffer): number {
    try {
      return writeSync(writerFd, buffer, 0, readSync(probe, buffer));
    } catch {
      return 0; // The pipe is empty.
    }
  }

  return {
    fd,
    writer,
    writeFirst(line, onUnread) {
      const bytes = Buffer.from(line);
      const sent = Buffer.alloc(writeSync(writerFd, bytes));
      // What did not fit is held back, to keep the bytes in order.
      writer.cork();
      writer.write(bytes.subarray(sent.length));
      poll = setInterval(() => {
        if (countUnread(sent) === sent.length) onUnread();
        else this.stopWatching();
      }, POLL_MS);
    },
    stopWatching() {
      clearInterval(poll);
      writer.uncork();
    },
    close() {
      clearInterval(poll);
      writer.destroy();
      closeSync(probe);
      closeSync(fd);
    },
  };
}
