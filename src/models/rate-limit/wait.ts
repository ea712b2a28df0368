/** Waits for `begin` to call back, or for an abort. Either way, the clean-up that `begin` gave is run. */
export function waitFor<T = void>(signal: AbortSignal, begin: (done: (value: T) => void) => () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => {
      cleanUp();
      reject(signal.reason);
    };
    const cleanUp = begin((value) => {
      signal.removeEventListener('abort', abort);
      cleanUp();
      resolve(value);
    });
    signal.addEventListener('abort', abort, { once: true });
  });
}

export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return waitFor(signal, (done) => {
    const timer = setTimeout(done, milliseconds);
    return () => clearTimeout(timer);
  });
}
