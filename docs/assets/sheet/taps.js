// A tap on a button puts something else under the finger. The second tap of a double tap must not land on that.

const DOUBLE_TAP_MS = 500;

const { classList } = document.body;
let timer;

export function ignoreSecondTap() {
  classList.add("after-tap");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("after-tap"), DOUBLE_TAP_MS);
}

// Nor may it take the focus away.
addEventListener("mousedown", (event) => classList.contains("after-tap") && event.preventDefault());
