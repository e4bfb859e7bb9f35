// "Show the examples" keeps its state from page to page, in both languages.

const KEY = "rummispec-hide-examples";

export function setUpExamplesSwitch(box) {
  const isLinkedTo = document.getElementById(location.hash.slice(1))?.closest(".examples");
  try {
    box.checked = Boolean(isLinkedTo) || sessionStorage.getItem(KEY) !== "true";
  } catch {
    return; // The browser is set to store nothing.
  }
  box.addEventListener("change", () => sessionStorage.setItem(KEY, !box.checked));
}
