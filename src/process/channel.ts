import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { valueAt } from '../core/values.js';
import { readLines } from './output.js';

export interface Listener {
  onConnect(socket: Socket): void;
  onLine(line: string): void;
  onOversized(): void;
}

export type Channels = Awaited<ReturnType<typeof openChannels>>;

/**
 * Lets processes talk to this one over loopback, which leaves their standard streams to the user's code. Unlike an
 * extra file descriptor, it passes through any wrapper such as `conda run`, on any system.
 */
export async function openChannels() {
  const expected = new Map<unknown, Listener>();
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    let listener: Listener | undefined;
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
    function identify(line: string): void {
      const token = valueAt(line, 'token');
      listener = expected.get(token);
      expected.delete(token);
      if (listener) listener.onConnect(socket);
      else socket.destroy();
    }
    readLines(
      socket,
      (line) => (listener ? listener.onLine(line) : identify(line)),
      () => (listener ? listener.onOversized() : socket.destroy()),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    /** Gives what one process needs to connect. Its first line must be `{"token": …}`. */
    expect(listener: Listener): { port: number; token: string } {
      const token = randomUUID();
      expected.set(token, listener);
      return { port, token };
    },
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
