// The sheets on this device, as their addresses hold them, the latest first.
// An edit replaces only the very text that it started from, so an old link or a second tab overwrites nothing.

const KEY = "rummispec-sheets";
const MOST_KEPT = 50;

export function shelved() {
  try {
    return (localStorage.getItem(KEY) ?? "").split("\n").filter(Boolean);
  } catch {
    return [];
  }
}

/** Take one sheet off and put one on. Either may be null. False if the browser stores nothing. */
export function shelve(off, on) {
  const others = shelved().filter((text) => text !== off && text !== on);
  try {
    localStorage.setItem(KEY, [on, ...others].filter(Boolean).slice(0, MOST_KEPT).join("\n"));
    return true;
  } catch {
    return false;
  }
}
