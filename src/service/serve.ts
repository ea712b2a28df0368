export interface ServeOptions {
  host: string;
}
export async function serve(_options: ServeOptions, _env: unknown): Promise<void> {}
