/** Sending a call takes a good part of this, so more processes would not make such calls quicker. */
const QUICK_SECONDS = 0.001;
/** Allows for a first call that warms the function up. */
const PATIENCE_SECONDS = 0.03;

/** Tells whether a function takes long enough to be worth more processes. `onSlow` is called once it does. */
export class CallPace {
  isSlow = false;
  #spareSeconds = PATIENCE_SECONDS;
  #silence: NodeJS.Timeout | undefined;

  constructor(private readonly onSlow: () => void) {}

  /** Calls are waiting for a process, so the next answer should come soon. */
  expectAnswer(): void {
    if (this.#silence) return;
    // An answer that came while this process was busy is read before an immediate runs.
    const check = () => setImmediate(() => this.#silence === timer && this.#markSlow());
    const timer = setTimeout(check, PATIENCE_SECONDS * 1000).unref();
    this.#silence = timer;
  }

  record(seconds: number): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    this.#spareSeconds = Math.min(PATIENCE_SECONDS, this.#spareSeconds + QUICK_SECONDS - seconds);
    if (this.#spareSeconds < 0) this.#markSlow();
  }

  #markSlow(): void {
    this.isSlow = true;
    this.onSlow();
  }
}
