import type { AskAgain } from '../baseline/retests.js';
import type { Run, Suite } from '../core/case.js';
import type { Environment } from '../core/environment.js';
import { ScoregateError } from '../errors.js';
import type { ModelUsage } from '../report/summary.js';
import type { LoadedSuite } from '../suite/load.js';
import type { ApplicationSource, OpenApplication } from './application.js';
import type { RunContext } from './context.js';
import { totalUsage } from './model-usage.js';
import { withoutText } from './privacy.js';
import type { RunResources } from './resources.js';
import { scoreAside } from './score.js';

/** Runs of an application beside the main one: the base's, and retests. */
export class SideRuns {
  readonly #applications: OpenApplication[] = [];
  #own: Promise<OpenApplication> | undefined;

  constructor(
    private readonly loaded: LoadedSuite,
    private readonly showsText: boolean,
    private readonly resources: RunResources,
    private readonly context: RunContext,
  ) {}

  /** Starts the application, and ends it again. */
  async once(source: ApplicationSource, suite: Suite, env?: Environment): Promise<Run> {
    const application = await this.#open(source, env);
    return this.#score(application, suite).finally(() => application.close());
  }

  /** The run's own application stays up from one retest to the next, until `close`. */
  readonly askAgain: AskAgain = async (suite) => {
    const { tree, directory, signal } = this.context;
    try {
      this.#own ??= this.#open({ config: this.loaded.config, tree, directory });
      return await this.#score(await this.#own, suite);
    } catch (error) {
      if (signal.aborted || !(error instanceof ScoregateError)) throw error;
      return { error: error.message };
    }
  };

  async setUp(command: string, directory: string, env: Environment): Promise<void> {
    const { signal, maskDiagnostics } = this.context;
    const { runSetUp } = await import('../process/set-up.js');
    await runSetUp(command, directory, env, signal).catch((error) => {
      if (!(error instanceof ScoregateError)) throw error;
      throw new ScoregateError(maskDiagnostics(error.message));
    });
  }

  async close(): Promise<void> {
    await (await this.#own?.catch(() => undefined))?.close();
  }

  /** What the main run used, and these together. */
  usageWith(main: ModelUsage | null): ModelUsage | null {
    const own = this.#applications.map((application) => application.usage());
    return totalUsage(main ? [main, ...own] : own);
  }

  async #open(source: ApplicationSource, env = this.context.env): Promise<OpenApplication> {
    const { openApplication } = await import('./application.js');
    const application = await openApplication(source, this.showsText, this.resources, { ...this.context, env });
    this.#applications.push(application);
    return application;
  }

  async #score(application: OpenApplication, suite: Suite): Promise<Run> {
    application.check(suite);
    const run = await scoreAside({ ...this.loaded, suite }, application, this.context);
    return this.showsText ? run : withoutText(run);
  }
}
