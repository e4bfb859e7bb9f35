// What the build tells the sheet's scripts, and two small tools.

export const root = document.querySelector("#score-sheet-form");
export const { words, marks, profiles, rulings, limits } = JSON.parse(root.dataset.facts);

export const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export const nameOf = (sheet, seat) => sheet.names[seat].trim() || say("player", { number: seat + 1 });
