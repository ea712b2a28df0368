import type { Readable } from 'node:stream';
import type { Log } from '../core/environment.js';
import { withCommas } from '../core/format.js';
import { clip, ELLIPSIS } from '../core/values.js';
import { MIB } from '../files/limits.js';

export const MAX_LINE_MEBIBYTES = 16;
const MAX_LOG_LINES = 1000;
const MAX_LOG_LINE_LENGTH = 1000;
const TAIL_LENGTH = 800;

/** Searches only the text that has just arrived, so a long line takes linear time. An oversized line is skipped. */
function splitLines(stream: Readable, maxLength: number, onLine: (line: string) => void, onOversized?: () => void) {
  let line: string | null = '';
  function append(text: string): void {
    if (line === null) return;
    line = line.length + text.length > maxLength ? null : line + text;
    if (line === null) onOversized?.();
  }
  stream.setEncoding('utf8').on('end', () => line && onLine(line));
  stream.on('data', (chunk: string) => {
    const texts = chunk.split('\n');
    const rest = texts.pop() ?? '';
    for (const text of texts) {
      append(text);
      if (line !== null) onLine(line);
      line = '';
    }
    append(rest);
  });
}

export function readLines(stream: Readable, onLine: (line: string) => void, onOversized: () => void): void {
  splitLines(stream, MAX_LINE_MEBIBYTES * MIB, onLine, onOversized);
}

/** Skips a line of more than a mebibyte. */
export function readLogLines(stream: Readable, onLine: (line: string) => void): void {
  splitLines(stream, MIB, onLine);
}

/** Gives the end of what the stream has carried so far, for a failure's message. */
export function keepTail(stream: Readable): () => string {
  let recent = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    recent = (recent + text).slice(-TAIL_LENGTH - 1);
  });
  // Drops the word that was cut, because half a secret cannot be recognised and masked.
  return () => (recent.length > TAIL_LENGTH ? recent.replace(/^\S{0,256}/u, ELLIPSIS) : recent).trim();
}

/** Passes the processes' debug output to the log, up to a limit. */
export function boundedLog(name: string, log: Log): (line: string) => void {
  let count = 0;
  return (line) => {
    if (line.trim() === '') return;
    count++;
    if (count <= MAX_LOG_LINES) log.info(`${name}: ${clip(line.trimEnd(), MAX_LOG_LINE_LENGTH)}`);
    if (count === MAX_LOG_LINES + 1) {
      log.info(`the ${name}'s output past ${withCommas(MAX_LOG_LINES)} lines is not shown`);
    }
  };
}
