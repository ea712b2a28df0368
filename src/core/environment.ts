export interface Log {
  info(message: string): void;
  warning(message: string): void;
}

export type Environment = Readonly<Record<string, string | undefined>>;
