// What the page has to tell. The notices stay on the screen wherever the page is scrolled to.

import { element } from "../dom.js";
import { find, newButton, say } from "./common.js";

const notice = find("#sheet-notice");

/** A line of a notice, with a button if `action` is a phrase's key and a function. */
export function line(text, [key, onclick] = []) {
  return element("p", {}, text, ...(onclick ? [" ", newButton(say(key), { onclick })] : []));
}

export const warning = (...parts) => Object.assign(line(...parts), { className: "fault" });

/** Replace the last notice. */
export function tell(...lines) {
  const close = newButton("✕", { className: "close", ariaLabel: say("close"), onclick: () => tell() });
  notice.replaceChildren(...lines, ...(lines.length ? [close] : []));
}
