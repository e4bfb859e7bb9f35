// Commands that a reader copies.

/** A shell's line with those that a backslash joins to it, or Python's with those that follow "...". */
const COMMAND = /^\$ (.*\\\n)*.*|^>>> .*(\n\.\.\. .*)*/gm;
const PROMPT = /^(\$|>>>|\.\.\.) /gm;
const COMMENT = / {2,}# .*/g;

/** The site does not know where it is served, so only the browser can give pip the wheel's address. */
export function pointAtWheel(install) {
  const address = install.querySelector("a[download]").href.replaceAll("$", "%24").replaceAll("!", "%21");
  const code = install.querySelector("code");
  code.replaceChildren(code.querySelector(".gp"), `pip install "${address}"`);
}

/** Material's button copies a block's `data-copy`, if it has one. */
export function copyOnlyCommands(block) {
  const commands = block.querySelector("code").textContent.match(COMMAND);
  if (commands) block.dataset.copy = commands.join("\n").replace(PROMPT, "").replace(COMMENT, "");
}
