import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

type Steady = (key: string, shown: unknown, draw: () => JSX.Element) => JSX.Element;

/**
 * Gives back the same element for as long as what it shows, as plain data, is the same. Preact
 * skips an element that it has seen before, so a long list pays only for the rows that changed.
 */
export function useSteady(): Steady {
  const [drawn] = useState(() => new Map<string, { signature: string; element: JSX.Element }>());
  return (key, shown, draw) => {
    const signature = JSON.stringify(shown);
    const known = drawn.get(key);
    if (known?.signature === signature) return known.element;
    const element = draw();
    drawn.set(key, { signature, element });
    return element;
  };
}
