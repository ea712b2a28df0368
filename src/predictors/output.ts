import type { Readable } from 'node:stream';
import type { Log } from '../core/environment.js';
import { withCommas } from '../core/format.js';
import { clip, ELLIPSIS } from '../core/values.js';
import { MIB } from '../files/limits.js';

export const MAX_LINE_MEBIBYTES = 16;
const MAX_LOG_LINES = 1000;
const MAX_LOG_LINE_LENGTH = 1000;
const TAIL_LENGTH = 800;

export interface LineReader {
  /** The end of what the stream has carried so far, for a failure's message. */
  tail(): string;
}

/** Hands over each line, an unfinished last one too. Of a line past the limit, it hands over nothing. */
export function readLines(stream: Readable, onLine: (line: string) => void, onOversized?: () => void): LineReader {
  let line = '';
  let bytes = 0;
  let recent = '';
  const oversized = () => bytes > MAX_LINE_MEBIBYTES * MIB;
  const endLine = () => {
    if (!oversized()) onLine(line);
    [line, bytes] = ['', 0];
  };
  stream.setEncoding('utf8').on('end', endLine);
  stream.on('data', (text: string) => {
    recent = (recent + text).slice(-TAIL_LENGTH - 1);
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) endLine();
      bytes += Buffer.byteLength(piece);
      if (oversized()) onOversized?.();
      else line += piece;
    }
  });
  // The word that the cut split goes whole: half a secret could no longer be recognised and cleared.
  return { tail: () => (recent.length > TAIL_LENGTH ? recent.replace(/^\S{0,256}/u, ELLIPSIS) : recent).trim() };
}

/** Passes a predictor's other output to the log, up to a limit. */
export function boundedLog(log: Log): (line: string) => void {
  let count = 0;
  return (line) => {
    if (line.trim() === '') return;
    count++;
    if (count <= MAX_LOG_LINES) log.info(`predictor: ${clip(line.trimEnd(), MAX_LOG_LINE_LENGTH)}`);
    if (count === MAX_LOG_LINES + 1)
      log.info(`the predictor's output past ${withCommas(MAX_LOG_LINES)} lines is not shown`);
  };
}
