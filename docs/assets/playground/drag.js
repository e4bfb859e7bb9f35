// Dragging a tile with a finger, a pen or a mouse. A copy follows the pointer, so nothing else moves until the drop.
// A finger or a pen must first rest on the tile. A swipe is left to the browser, which scrolls.

import { element } from "../dom.js";

/** In pixels: a shorter move is a tap, and this near the screen's top or bottom the page scrolls. */
const [SLACK, EDGE] = [8, 60];
/** Pixels a millisecond, with the pointer at the very edge. */
const SPEED = 0.7;
const HOLD_MS = 300;

const swallow = (event) => event.stopPropagation();

export function allowDragging(form, trays, drop) {
  let drag;

  /** Where the tile would go from here. */
  function gapAt({ clientX, clientY }) {
    const gap = trays.under(document.elementFromPoint(clientX, clientY), clientX, 0.5)?.gap;
    return gap && trays.mayGo(drag.tile.place, gap.field) ? gap : undefined;
  }

  /** Once a frame, so that the page goes on scrolling under a pointer that rests at the edge. */
  function follow(held, before) {
    requestAnimationFrame((now) => {
      if (drag !== held) return;
      const { clientX: x, clientY: y } = held.pointer;
      const depth = (Math.min(0, y - EDGE) + Math.max(0, y + EDGE - innerHeight)) / EDGE;
      scrollBy(0, depth * SPEED * (now - (before ?? now)));
      held.copy.style.translate = `${x}px ${y}px`;
      const gap = gapAt(held.pointer);
      const caret = gap && gap.field !== "rack" ? trays.button(gap) : undefined;
      for (const one of form.querySelectorAll(".caret")) one.classList.toggle("caret", one === caret);
      caret?.classList.toggle("caret", true);
      follow(held, now);
    });
  }

  /** By the events' own times, since a busy page gets them late. */
  const isHeld = ({ timeStamp }) => timeStamp >= drag.heldFrom;

  function finish(event) {
    const { tile, copy, timer } = drag ?? {};
    clearTimeout(timer);
    tile?.classList.remove("ready");
    const gap = copy && event.type === "pointerup" && gapAt(event);
    drag = undefined;
    if (!copy) return;
    // A mouse ends its drag with a click, which is no tap.
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    copy.remove();
    form.classList.remove("dragging");
    drop(tile.place, gap);
  }

  form.addEventListener("pointerdown", ({ target, clientX, clientY, isPrimary, button, pointerType, timeStamp }) => {
    const tile = target.closest(".tile:not(.spent)");
    if (!tile || !isPrimary || button !== 0) return;
    const isMouse = pointerType === "mouse";
    drag = { tile, x: clientX, y: clientY, heldFrom: timeStamp + (isMouse ? 0 : HOLD_MS) };
    if (!isMouse) drag.timer = setTimeout(() => tile.classList.add("ready"), HOLD_MS);
  });

  // A held tile neither scrolls the page nor opens the browser's menu.
  for (const type of ["touchmove", "contextmenu"]) {
    form.addEventListener(type, (event) => drag && isHeld(event) && event.preventDefault(), { passive: false });
  }

  addEventListener("pointermove", (event) => {
    const { clientX: x, clientY: y } = event;
    if (!drag || !event.isPrimary || (!drag.copy && Math.hypot(x - drag.x, y - drag.y) < SLACK)) return;
    if (!isHeld(event)) return finish(event);
    drag.pointer = event;
    if (drag.copy) return;
    clearTimeout(drag.timer);
    drag.tile.classList.remove("ready");
    drag.copy = form.appendChild(element("span", { className: "dragged rk-tiles" }, drag.tile.cloneNode(true)));
    drag.tile.classList.add("lifted");
    form.classList.add("dragging");
    trays.aim(drag.tile.place);
    follow(drag);
  });

  addEventListener("pointerup", finish);
  addEventListener("pointercancel", finish);
}
