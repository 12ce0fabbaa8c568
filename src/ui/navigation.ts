import { signal } from '@preact/signals';

/** The route in the address, such as "/armies/3f?reorder". Hash routes work from any sub-path. */
export const address = signal(currentAddress());

const LONGEST_TRAIL = 20;

function currentAddress(): string {
  return location.hash.slice(1) || '/';
}

/** The addresses that the Back button leads through, oldest first. */
function trail(): string[] {
  return (history.state as { trail?: string[] } | null)?.trail ?? [];
}

export function go(to: string): void {
  history.pushState({ trail: [...trail(), currentAddress()].slice(-LONGEST_TRAIL) }, '', `#${to}`);
  address.value = currentAddress();
}

/** Goes on without leaving this screen behind for Back, as after finishing a form. */
export function replace(to: string): void {
  history.replaceState({ trail: trail() }, '', `#${to}`);
  address.value = currentAddress();
}

/** Set while waiting for the browser to go back. */
let fallback: number | undefined;
const GO_BACK_MILLISECONDS = 2000;

/** Returns to a screen: through history if it is there, so that Back never goes in circles. */
export function goBack(to: string): void {
  if (fallback !== undefined || currentAddress() === to) return;
  const position = trail().lastIndexOf(to);
  if (position < 0) return replace(to);
  // A restored tab can remember its trail and have no history to go back through.
  fallback = window.setTimeout(() => {
    fallback = undefined;
    replace(to);
  }, GO_BACK_MILLISECONDS);
  history.go(position - trail().length);
}

/** The screen that led here, for screens that are reached from several places. */
export function cameFrom(otherwise: string): string {
  return trail().at(-1) ?? otherwise;
}

export function startNavigation(): void {
  const follow = (): void => {
    clearTimeout(fallback);
    fallback = undefined;
    address.value = currentAddress();
  };
  addEventListener('popstate', follow);
  addEventListener('hashchange', follow);
  addEventListener('click', (event) => {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || !href?.startsWith('#/')) return;
    event.preventDefault();
    go(href.slice(1));
  });
}
