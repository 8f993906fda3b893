export function Poster() {
  return (
    <svg viewBox="0 0 600 400" width="100%" height="100%" aria-hidden="true">
      <rect width="600" height="400" fill="var(--sky)" />
    </svg>
  );
}
