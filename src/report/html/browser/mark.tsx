export function Mark({ outcome }: { outcome: string }) {
  return <span class={`mark ${outcome}`} role="img" aria-label={outcome} />;
}
