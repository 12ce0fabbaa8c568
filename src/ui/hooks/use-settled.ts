import { useEffect, useState } from 'preact/hooks';

const DOUBLE_TAP_MILLISECONDS = 300;

/**
 * False for a moment after `shown` appears, so that the second half of a double tap on Roll cannot
 * press whatever has taken its place.
 */
export function useSettled(shown: unknown): boolean {
  const [settled, setSettled] = useState<{ on: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ on: shown }), DOUBLE_TAP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);
  return settled !== undefined && settled.on === shown;
}
